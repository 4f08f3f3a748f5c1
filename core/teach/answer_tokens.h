#pragma once

#include <string>
#include <vector>

#include "core/teach/answer_context.h"

namespace pathscope {

/// A piece of a line of an answer.
struct AnswerToken {
  enum class Kind : std::uint8_t {
    Word,
    Sign,      ///< One punctuation mark. An arrow is '>', and every bracket is round.
    Whole,     ///< A whole number that is no part of a name.
    Decimal,   ///< "3.83"
    Figure,    ///< A number that is plainly something else: "f=3.83", a date, a student number.
    Name,      ///< A node's, in brackets or with its parts labelled.
    BareName,  ///< "3,4" or "3 4".
    Slip,      ///< Meant for a name, but not one: "(2,x)".
  };

  Kind kind = Kind::Word;
  std::string text;     ///< As typed, but for its punctuation.
  bool spaced = false;  ///< After a space.
  int value = 0;        ///< Of a Whole.
  std::string name;     ///< Of a Name or a BareName, as the space writes it.

  bool is(char sign) const { return kind == Kind::Sign && text.front() == sign; }
  bool is_name() const { return kind == Kind::Name || kind == Kind::BareName; }
  bool is_meant_for_name() const { return is_name() || kind == Kind::Slip; }
  bool is_number() const { return kind == Kind::Whole || kind == Kind::Decimal; }
};
using AnswerTokens = std::vector<AnswerToken>;

/// With plain punctuation in place of what word processors and East Asian keyboards give.
std::string plain_punctuation(std::string_view line);
/// Whether a word is among those of a list such as "path route", in either letter case.
bool is_among(std::string_view word, std::string_view list);

/// Cuts a line with plain punctuation into tokens, and finds its figures and the names that cannot be mistaken.
AnswerTokens answer_tokens(std::string_view line, const AnswerContext& context);
/// Finds the names that have no brackets, or only one. `step` is about the number that would begin a numbered row.
AnswerTokens with_bare_names(const AnswerTokens& tokens, const AnswerContext& context, std::size_t step);

}  // namespace pathscope
