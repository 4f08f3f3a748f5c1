#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "core/base/catalogue.h"

namespace pathscope {

std::string_view trim(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lowered;
}

std::string narrowed(std::string_view text) {
  // The block from U+FF01 to U+FF5E repeats ASCII's from '!' to '~'.
  constexpr char32_t kOffset = U'！' - U'!';
  if (text.find('\xEF') == std::string_view::npos && text.find("\u3000") == std::string_view::npos)
    return std::string(text);
  std::u32string characters = utf8::utf8to32(valid_utf8(text));
  for (char32_t& c : characters) c = c == U'\u3000' ? U' ' : c >= U'！' && c <= U'～' ? c - kOffset : c;
  return utf8::utf32to8(characters);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t first = text.find_first_not_of(separators); first != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, first);
    parts.push_back(text.substr(first, end - first));
    first = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string decimal(double number, int digits) { return fmt::format("{:.{}f}", number, digits); }

bool is_question(std::string_view text) { return trim(text).ends_with('?') || trim(text).ends_with("？"); }

std::string valid_utf8(std::string_view text) { return utf8::replace_invalid(text); }

std::string printable(std::string_view text) {
  std::u32string characters = utf8::utf8to32(valid_utf8(text));
  for (char32_t& c : characters) {
    if (c < ' ') c = ' ';
    if ((c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFEU) == 0xFFFE) c = 0xFFFD;
  }
  return utf8::utf32to8(characters);
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kMostBytes = 40;
  std::string shown = valid_utf8(text.substr(0, 2 * kMostBytes));
  const bool cut = shown.size() > kMostBytes;
  shown = shown.substr(0, kMostBytes);
  shown = shown.substr(0, utf8::find_invalid(shown));  // The cut may have fallen inside a character.
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return fmt::format("'{}{}'", shown, cut ? "..." : "");
}

Result<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  const std::string plain = narrowed(text);
  text = trim(plain);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
    return refuse("{text} is not a whole number from {least} to {most}",
                  {{"text", excerpt(text)}, {"least", least}, {"most", most}});
  }
  return value;
}

Result<double> parse_number(std::string_view text, double least, double most) {
  std::string digits(trim(narrowed(text)));
  // In Chinese the key for a point types this.
  constexpr std::string_view kStop = "。";
  if (const std::size_t stop = digits.find(kStop); stop != std::string::npos)
    digits = fmt::format("{}.{}", digits.substr(0, stop), digits.substr(stop + kStop.size()));
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  const bool in_range = value >= least && value <= most;  // False for NaN.
  if (digits.empty() || end != digits.c_str() + digits.size() || !in_range) {
    return refuse("{text} is not a number from {least} to {most}",
                  {{"text", excerpt(digits)}, {"least", fmt::format("{}", least)}, {"most", fmt::format("{}", most)}});
  }
  return value;
}

Result<std::size_t> parse_choice(std::string_view text, std::span<const std::string_view> choices) {
  const std::string wanted = lower_case(trim(narrowed(text)));
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (lower_case(choices[i]) == wanted) return i;
  }
  return refuse("{text} is not one of {choices}",
                {{"text", excerpt(text)}, {"choices", fmt::to_string(fmt::join(choices, ", "))}});
}

}  // namespace pathscope
