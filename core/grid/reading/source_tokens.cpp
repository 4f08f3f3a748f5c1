#include "core/grid/reading/source_tokens.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

constexpr bool is_word_character(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.' ||
         c == '-' || c == '+' || static_cast<signed char>(c) < 0;
}

}  // namespace

std::string SourceTokens::Token::place() const {
  return tr("line {line}, column {column}", {{"line", line}, {"column", column}});
}

void SourceTokens::skip_to(std::size_t end) {
  for (; at_ < end; ++at_) {
    if (!is_line_end(source_[at_]) || source_.substr(at_, 2) == "\r\n") continue;
    ++line_;
    line_start_ = at_ + 1;
  }
}

std::size_t SourceTokens::comment_end() const {
  const std::string_view rest = source_.substr(at_);
  if (rest.front() != '#' && rest.front() != '/' && rest.front() != '-') return at_;
  if (rest.starts_with("/*")) return std::min(source_.find("*/", at_ + 2), source_.size() - 2) + 2;
  // Java prints a row of characters as [#, ., #].
  const bool hash = rest.front() == '#' && !rest.starts_with("#,") && !rest.starts_with("#]");
  if (!hash && !rest.starts_with("//") && !rest.starts_with("--")) return at_;
  return at_ + static_cast<std::size_t>(std::ranges::find_if(rest, is_line_end) - rest.begin());
}

void SourceTokens::skip_blanks() {
  while (at_ < source_.size()) {
    const char c = source_[at_];
    const std::size_t end = c == ' ' || c == '\t' || is_line_end(c)               ? at_ + 1
                            : c == '\xC2' && source_.substr(at_ + 1, 1) == "\xA0" ? at_ + 2
                                                                                  : comment_end();
    if (end == at_) return;
    skip_to(end);
  }
}

std::size_t SourceTokens::closing_quote() const {
  std::size_t i = at_ + 1;
  if (source_[at_] == unclosed_ && at_ < unclosed_until_) return std::string_view::npos;
  for (; i < source_.size() && !is_line_end(source_[i]); i += source_[i] == '\\' ? 2 : 1) {
    if (source_[i] == source_[at_]) return i;
  }
  unclosed_ = source_[at_];
  unclosed_until_ = i;
  return std::string_view::npos;
}

SourceTokens::Token SourceTokens::next() {
  skip_blanks();
  Token token{Kind::End, source_.substr(at_, 1), line_, at_ - line_start_ + 1};
  if (at_ == source_.size()) return token;
  const char c = source_[at_];
  if (const std::size_t close = c == '"' || c == '\'' ? closing_quote() : std::string_view::npos;
      close != std::string_view::npos) {
    token.kind = Kind::String;
    token.text = source_.substr(at_ + 1, close - at_ - 1);
    skip_to(close + 1);
    return token;
  }
  switch (c) {
    case '[':
    case '{':
    case '(': token.kind = Kind::Open; break;
    case ']':
    case '}':
    case ')': token.kind = Kind::Close; break;
    case ',': token.kind = Kind::Comma; break;
    case '#':
    case '@': token.kind = Kind::Word; break;
    default: token.kind = is_word_character(c) ? Kind::Word : Kind::Other;
  }
  std::size_t end = at_ + 1;
  while (is_word_character(c) && end < source_.size() && is_word_character(source_[end])) ++end;
  token.text = source_.substr(at_, end - at_);
  at_ = end;
  return token;
}

}  // namespace pathscope
