#include "core/teach/answer_tokens.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

#include "core/formats/text_file.h"
#include "core/teach/answer_words.h"

namespace pathscope {
namespace {

using TokenKind = AnswerToken::Kind;
using TokenSpan = std::span<const AnswerToken>;

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kLostCharacter = "\uFFFD";
/// No part of a name is longer, so a longer number is a student's own.
constexpr std::size_t kMostDigits = 4;

bool is_digit_at(std::string_view text, std::size_t i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; }
bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_word_byte(char c) { return is_ascii_letter(c) || static_cast<unsigned char>(c) >= 0x80; }
std::size_t after_digits(std::string_view text, std::size_t i) {
  return std::min(text.size(), text.find_first_not_of(kDigits, i));
}

/// The length of the date or time that begins the text, such as 2025-03-14, 14.3.2025 or 9:30; 0 if none does.
std::size_t date_length(std::string_view text) {
  const std::size_t first = after_digits(text, 0);
  if (!is_digit_at(text, first + 1) || std::string_view("-/.:").find(text[first]) == std::string_view::npos) return 0;
  std::size_t end = after_digits(text, first + 1);
  const bool time = text[first] == ':' && end == first + 3 && !text.substr(end).starts_with(',');
  if (!is_digit_at(text, end + 1) || text[end] != text[first]) return time ? end : 0;
  end = after_digits(text, end + 1);
  return text.substr(end).starts_with(',') && is_digit_at(text, end + 1) && end < 8 ? 0 : end;
}

AnswerToken number_at(std::string_view text, bool negative) {
  if (const std::size_t date = date_length(text); date > 0)
    return {TokenKind::Figure, std::string(text.substr(0, date))};
  const std::size_t end = after_digits(text, negative ? 1 : 0);
  if (is_digit_at(text, end + 1) && text[end] == '.')
    return {TokenKind::Decimal, std::string(text.substr(0, after_digits(text, end + 1)))};
  const std::string digits(text.substr(0, end));
  if (end > kMostDigits) return {TokenKind::Figure, digits};
  return {.kind = TokenKind::Whole, .text = digits, .value = static_cast<int>(*parse_integer(digits, -9999, 9999))};
}

AnswerToken word_at(std::string_view text) {
  auto end = static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_byte) - text.begin());
  // The digits of "CS101" and "hw3" belong to the word, but not those of "G4,1".
  const std::size_t digits = after_digits(text, end);
  const bool pair = text.substr(digits).starts_with(',') && is_digit_at(text, digits + 1);
  if (is_ascii_letter(text[end - 1]) && !pair) end = digits;
  return {TokenKind::Word, std::string(text.substr(0, end))};
}

AnswerTokens cut_into_tokens(std::string_view line, bool negative_numbers) {
  AnswerTokens tokens;
  bool spaced = true;
  while (!line.empty()) {
    // A byte of another encoding that stands alone was a bullet, a dash or a wide comma.
    const bool lost = line.starts_with(kLostCharacter) &&
                      (line.size() == kLostCharacter.size() || !is_ascii_letter(line[kLostCharacter.size()]));
    if (lost || static_cast<unsigned char>(line.front()) <= ' ') {
      line.remove_prefix(lost ? kLostCharacter.size() : 1);
      spaced = true;
      continue;
    }
    const bool in_name = !tokens.empty() && (tokens.back().is('(') || tokens.back().is(','));
    const bool may_begin_name = negative_numbers && (spaced || tokens.back().kind == TokenKind::Sign);
    const bool negative = line.front() == '-' && is_digit_at(line, 1) && (in_name || may_begin_name);
    tokens.push_back(negative || is_digit_at(line, 0) ? number_at(line, negative)
                     : is_word_byte(line.front())     ? word_at(line)
                                                      : AnswerToken{TokenKind::Sign, std::string(1, line.front())});
    tokens.back().spaced = std::exchange(spaced, false);
    line.remove_prefix(tokens.back().text.size());
  }
  return tokens;
}

/// Past the end there is a line break, so that looking ahead needs no test.
const AnswerToken& token_at(TokenSpan tokens, std::size_t i) {
  static const AnswerToken stop{TokenKind::Sign, "\n", true};
  return i < tokens.size() ? tokens[i] : stop;
}
bool is_whole_at(TokenSpan tokens, std::size_t i) { return token_at(tokens, i).kind == TokenKind::Whole; }
bool is_word_at(TokenSpan tokens, std::size_t i, std::string_view list) {
  return token_at(tokens, i).kind == TokenKind::Word && is_among(tokens[i].text, list);
}
bool is_part_at(TokenSpan tokens, std::size_t i, const AnswerContext& context) {
  return is_whole_at(tokens, i) || (token_at(tokens, i).kind == TokenKind::Word && context.is_choice(tokens[i].text));
}
std::size_t after_signs(TokenSpan tokens, std::size_t i, std::string_view signs) {
  while (token_at(tokens, i).kind == TokenKind::Sign && signs.find(token_at(tokens, i).text) != std::string_view::npos)
    ++i;
  return i;
}

/// The first `length` tokens of some, as one.
struct Phrase {
  std::size_t length = 0;
  TokenKind kind = TokenKind::Figure;
  std::string name;
};

AnswerToken joined(TokenSpan tokens, const Phrase& match) {
  AnswerToken token{.kind = match.kind, .spaced = tokens.front().spaced, .name = match.name};
  for (const AnswerToken& part : tokens.first(match.length))
    token.text += (part.spaced && !token.text.empty() ? " " : "") + part.text;
  return token;
}

std::optional<Phrase> labelled_parts(TokenSpan tokens, const Labelling& labelling, const AnswerContext& context) {
  std::vector<std::string> parts(labelling.labels.size());
  std::size_t end = 0;
  for (std::size_t found = 0; found < parts.size(); ++found) {
    const std::size_t at = found == 0 ? 0 : after_signs(tokens, end, ",;\"'");
    const auto label =
        std::ranges::find_if(labelling.labels, [&](std::string_view list) { return is_word_at(tokens, at, list); });
    if (label == labelling.labels.end()) return std::nullopt;
    const std::size_t value = after_signs(tokens, at + 1, "=:\"'");
    std::string& part = parts[static_cast<std::size_t>(label - labelling.labels.begin())];
    if (!part.empty() || !is_part_at(tokens, value, context)) return std::nullopt;
    part = tokens[value].text;
    end = value + 1;
  }
  const std::optional<std::string> name = context.name_from(parts, labelling);
  return name ? Phrase{end, TokenKind::Name, *name} : Phrase{end, TokenKind::Slip};
}

/// "x=1, y=2", "row 2 col 1" or JSON's "x": 1, "y": 2.
std::optional<Phrase> labelled_parts(TokenSpan tokens, const AnswerContext& context) {
  for (const Labelling& labelling : context.naming().labellings) {
    if (std::optional<Phrase> match = labelled_parts(tokens, labelling, context)) return match;
  }
  return std::nullopt;
}

/// "f = 1 + 2,83", "costs 5", "Problem 2": a word that says that the number after it is no name.
std::optional<Phrase> named_figure(TokenSpan tokens) {
  // These words are looked for in what students type, and are not translated.
  constexpr std::string_view kNamers =
      "f g h cost costs length total distance depth limit problem problems exercise exercises question q task group "
      "homework hw page id no number seed january february march april may june july august september october "
      "november december jan feb mar apr jun jul aug sep sept oct nov dec";
  if (!is_word_at(tokens, 0, kNamers)) return std::nullopt;
  std::size_t end = 1;
  if (token_at(tokens, 1).is('(') && is_word_at(tokens, 2, "n x") && token_at(tokens, 3).is(')')) end = 4;
  while (is_word_at(tokens, end, "of the path is was")) ++end;
  end = after_signs(tokens, end, "=:#~\"'.");
  if (!token_at(tokens, end).is_number()) return std::nullopt;
  const bool pair = token_at(tokens, end + 1).is(',') && is_whole_at(tokens, end + 2);
  if (tokens.front().text == "G" && pair) return std::nullopt;  // The goal, and not a cost.
  while (true) {
    const bool decimal_comma = is_whole_at(tokens, end) && token_at(tokens, end + 1).is(',') &&
                               is_whole_at(tokens, end + 2) && !tokens[end + 2].spaced;
    end += decimal_comma ? 3 : 1;
    const std::size_t next = after_signs(tokens, end, "+*=");
    if (next == end || !token_at(tokens, next).is_number()) return Phrase{end};
    end = next;
  }
}

/// "(3,4)", "(3; 4)" or "(3 4)". A word may follow the parts if the space reads it too, as in "(4,1,R hv)".
std::optional<Phrase> bracketed_name(TokenSpan tokens, const AnswerContext& context) {
  std::vector<std::string> parts;
  std::size_t end = 1;
  while (parts.size() < context.part_count()) {
    end = after_signs(tokens, end, parts.empty() ? "\"'" : ",;|\"'");
    if (!is_part_at(tokens, end, context)) return std::nullopt;
    parts.push_back(tokens[end++].text);
  }
  if (const std::size_t word = after_signs(tokens, end, ",\"'"); token_at(tokens, word).kind == TokenKind::Word) {
    parts.back() += " " + tokens[word].text;
    end = word + 1;
  }
  end = after_signs(tokens, end, "\"'");
  const std::optional<std::string> name = token_at(tokens, end).is(')') ? context.name_from(parts) : std::nullopt;
  return name ? std::optional(Phrase{end + 1, TokenKind::Name, *name}) : std::nullopt;
}

/// A name in brackets, or what was meant for one.
std::optional<Phrase> bracketed(TokenSpan tokens, const AnswerContext& context) {
  if (!tokens.front().is('(')) return std::nullopt;
  if (std::optional<Phrase> name = bracketed_name(tokens, context)) return name;

  // "(2,x)", "(2,)", "(1,2.5)" or "(1,2,3)". A bracket with a word or a figure in it is a remark.
  std::size_t end = 1;
  std::size_t wholes = 0;
  std::size_t others = 0;
  std::size_t commas = 0;
  for (; !token_at(tokens, end).is(')'); ++end) {
    const AnswerToken& token = token_at(tokens, end);
    const bool letter = token.kind == TokenKind::Word && token.text.size() == 1;
    if (!token.is(',') && !token.is('?') && !letter && !token.is_number()) return std::nullopt;
    ++(token.is(',') ? commas : token.kind == TokenKind::Whole ? wholes : others);
  }
  const std::size_t parts = context.part_count();
  const bool one_mistyped = commas + 1 == parts && wholes > 0 && wholes < parts;
  const bool one_too_many = commas == parts && wholes == parts + 1 && others == 0;
  if (one_mistyped || one_too_many) return Phrase{end + 1, TokenKind::Slip};
  return std::nullopt;
}

/// How many parts of names begin the tokens with a comma between each two. In "1,2, 3,4" that is two.
std::size_t parts_in_list(TokenSpan tokens, const AnswerContext& context) {
  std::size_t count = 1;
  for (; token_at(tokens, 2 * count - 1).is(',') && is_part_at(tokens, 2 * count, context); ++count) {
    const bool tight_next =
        token_at(tokens, 2 * count + 1).is(',') && is_whole_at(tokens, 2 * count + 2) && !tokens[2 * count + 2].spaced;
    if (tokens[2 * count].spaced && (count > 1 ? !tokens[2].spaced : tight_next)) break;
  }
  return count;
}

/// The places of the parts that begin the tokens with only spaces, semicolons or bars between.
std::vector<std::size_t> parts_in_row(TokenSpan tokens, const AnswerContext& context) {
  std::vector<std::size_t> places{0};
  for (std::size_t next = after_signs(tokens, 1, ";|\""); is_part_at(tokens, next, context);
       next = after_signs(tokens, next + 1, ";|\"")) {
    if (parts_in_list(tokens.subspan(next), context) > 1) break;
    places.push_back(next);
  }
  return places;
}

/// Appends what the numbers that begin the tokens stand for, and returns how many tokens that took.
std::size_t read_numbers(TokenSpan tokens, bool spaces_separate, const AnswerContext& context, std::size_t step,
                         AnswerTokens& read) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0, count = parts_in_list(tokens, context); i < count; ++i) places.push_back(2 * i);
  if (places.size() == 1 && spaces_separate) places = parts_in_row(tokens, context);
  const std::size_t length = places.back() + 1;
  if (places.size() == 1) {
    // "1,o" or "1,".
    const AnswerToken& after = token_at(tokens, 2);
    const bool letter =
        after.kind == TokenKind::Word && after.text.size() == 1 && !after.spaced && !is_among(after.text, "s g");
    const bool slip = token_at(tokens, 1).is(',') && (letter || (tokens.size() == 2 && spaces_separate));
    const std::size_t taken = slip ? std::min<std::size_t>(3, tokens.size()) : 1;
    read.push_back(slip ? joined(tokens, {taken, TokenKind::Slip}) : tokens.front());
    return taken;
  }
  // One number too many may be the step's own.
  const std::size_t count = context.part_count();
  const std::size_t spare = places.size() % count;
  if (spare > 1 || (spare == 1 && std::abs(tokens.front().value - static_cast<int>(step)) > 1)) {
    read.push_back(joined(tokens, {length, TokenKind::Slip}));
    return length;
  }
  for (std::size_t first = spare; first < places.size(); first += count) {
    std::vector<std::string> parts;
    for (const std::size_t place : std::span(places).subspan(first, count)) parts.push_back(tokens[place].text);
    const std::optional<std::string> name = context.name_from(parts);
    read.push_back(
        joined(tokens.subspan(places[first]), {places[first + count - 1] - places[first] + 1,
                                               name ? TokenKind::BareName : TokenKind::Slip, name.value_or("")}));
  }
  return length;
}

}  // namespace

std::string plain_punctuation(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, char>, 13> kForms{
      {{"[{（［【｛⟨", '('},
       {"]}）］】｝⟩", ')'},
       {"，、", ','},
       {"；", ';'},
       {"：", ':'},
       {"。．", '.'},
       {"＝≈", '='},
       {"？", '?'},
       {"！", '!'},
       {"→⇒⟶➔➜↓", '>'},
       {"“”„", '"'},
       {"‐‑–—−－", '-'},
       {"\u00A0\u2002\u2003\u2009\u200B\u202F\u3000\uFEFF"
        "\uF0B7•◦▪●○■·‣…✓✔‘’",
        ' '}}};
  constexpr std::string_view kWideDigits = "０１２３４５６７８９";
  std::string text;
  for (std::size_t i = 0; i < line.size(); i += character_at(line, i).size()) {
    const std::string_view character = character_at(line, i);
    const auto* form = std::ranges::find_if(
        kForms, [&](const auto& forms) { return forms.first.find(character) != std::string_view::npos; });
    if (const std::size_t wide = kWideDigits.find(character); wide != std::string_view::npos) {
      text += kDigits[wide / character.size()];
    } else {
      text += form != kForms.end() ? std::string_view(&form->second, 1) : character;
    }
  }
  return text;
}

bool is_among(std::string_view word, std::string_view list) {
  const std::string wanted = lower_case(word);
  for (std::size_t at = list.find(wanted); !wanted.empty() && at != std::string_view::npos;
       at = list.find(wanted, at + 1)) {
    const std::size_t end = at + wanted.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

AnswerTokens answer_tokens(std::string_view line, const AnswerContext& context) {
  if (context.has_proper_names()) return proper_name_tokens(line, context);
  const AnswerTokens cut = cut_into_tokens(line, context.naming().negative_numbers);
  AnswerTokens tokens;
  for (TokenSpan rest = cut; !rest.empty();) {
    std::optional<Phrase> match = bracketed(rest, context);
    if (!match) match = labelled_parts(rest, context);
    if (!match) match = named_figure(rest);
    // A number alone in brackets or in quotes is that number.
    const bool alone = token_at(rest, 1).is_number();
    const bool bracket = alone && rest.front().is('(') && token_at(rest, 2).is(')');
    const bool quote = (alone || is_part_at(rest, 1, context)) && rest.front().is('"') && token_at(rest, 2).is('"');
    tokens.push_back(match ? joined(rest, *match) : rest[bracket || quote ? 1 : 0]);
    // The closing bracket stays, so that "(1) 0,1" still reads as a numbered step.
    rest = rest.subspan(match ? match->length : quote ? 3 : bracket ? 2 : 1);
  }
  return tokens;
}

AnswerTokens with_bare_names(const AnswerTokens& tokens, const AnswerContext& context, std::size_t step) {
  if (context.has_proper_names()) return tokens;
  // "3 4" is a name only where nothing on the line is written as a plainer one.
  const bool spaces_separate = std::ranges::count(tokens, TokenKind::Name, &AnswerToken::kind) == 0;
  AnswerTokens read;
  for (TokenSpan rest = tokens; !rest.empty();) {
    if (rest.front().kind != TokenKind::Whole) {
      read.push_back(rest.front());
      rest = rest.subspan(1);
      continue;
    }
    const bool opened = !read.empty() && read.back().is('(');
    rest = rest.subspan(read_numbers(rest, spaces_separate || opened, context, step, read));
  }
  return read;
}

}  // namespace pathscope
