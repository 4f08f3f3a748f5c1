#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pathscope {

/// Cuts a program's source into just what finding a literal needs, for Python, JavaScript, C, Java and Lua alike.
class SourceTokens {
 public:
  enum class Kind : std::uint8_t { Open, Close, Comma, Word, String, Other, End };
  struct Token {
    Kind kind = Kind::End;
    std::string_view text;  ///< A string's is without its quotes.
    std::size_t line = 0;
    std::size_t column = 0;

    std::string place() const;
  };

  explicit SourceTokens(std::string_view source) : source_(source) {}

  /// Passes over spaces and comments.
  Token next();
  std::size_t offset() const { return at_; }

 private:
  void skip_to(std::size_t end);
  void skip_blanks();
  /// Where the comment that begins here ends; here, if none does.
  std::size_t comment_end() const;
  /// The quote that closes the string that begins here, if one does on this line.
  std::size_t closing_quote() const;

  std::string_view source_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  std::size_t line_start_ = 0;
  /// A quote that was found not to close before this offset, so that a long line is not searched for it again.
  mutable std::size_t unclosed_until_ = 0;
  mutable char unclosed_ = 0;
};

}  // namespace pathscope
