#include "core/tetris/files/fumen_text.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/base/catalogue.h"
#include "core/base/text.h"
#include "core/formats/text_file.h"

namespace pathscope::fumen {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kMarkSize = 5;

bool is_among(char c, std::string_view characters) { return characters.find(c) != kNowhere; }

/// The number that follows `lead` at `at`, if it has exactly `digits` hexadecimal digits.
std::optional<unsigned> hex_after(std::string_view text, std::size_t at, std::string_view lead, std::size_t digits) {
  if (at + lead.size() + digits > text.size() || text.substr(at, lead.size()) != lead) return std::nullopt;
  const char* const first = text.data() + at + lead.size();
  unsigned value = 0;
  return std::from_chars(first, first + digits, value, 16).ptr == first + digits ? std::optional(value) : std::nullopt;
}

/// A link inside a link is encoded twice, so "%2540" is "@" too.
std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    plain += c;
    if (plain.size() < 3) continue;
    if (const std::optional<unsigned> code = hex_after(plain, plain.size() - 3, "%", 2))
      plain.replace(plain.size() - 3, 3, 1, static_cast<char>(*code));
  }
  return plain;
}

std::size_t find_mark(std::string_view text) {
  for (std::size_t at = text.find('@', kMarkSize - 1); at != kNowhere; at = text.find('@', at + 1)) {
    const std::string_view mark = text.substr(at + 1 - kMarkSize, kMarkSize - 1);
    if (is_among(mark[0], "vmdVMD") && mark.find_first_not_of("0123456789", 1) == kNowhere) return at + 1 - kMarkSize;
  }
  return kNowhere;
}

/// solution-finder's field files put a fumen out of use with a # at the start of its line.
std::size_t find_mark_in_use(std::string_view text) {
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    if (const std::size_t mark = find_mark(line); mark != kNowhere && !trim(without_mark(line)).starts_with('#'))
      return begin + mark;
  }
  return find_mark(text);
}

std::string digits_of(std::string_view data, bool spaces_are_plus) {
  std::string digits;
  for (const char c : data) {
    if (c == ' ' && spaces_are_plus) digits += '+';
    if (is_among(c, kDigits)) digits += c;
  }
  return digits;
}

}  // namespace

bool has_mark(std::string_view text) {
  constexpr std::size_t kLongestPreamble = 65'536;
  text = text.substr(0, kLongestPreamble);
  // A picture's bytes may spell a mark by chance.
  // Decoding a large map, only to find no mark in it, would take more than a frame.
  if (text.find('@') == kNowhere && text.find('%') == kNowhere) return false;
  return text.find('\0') == kNowhere && find_mark(percent_decoded(text)) != kNowhere;
}

Result<Pasted> extract(std::string_view text) {
  constexpr std::size_t kLongestFumen = std::size_t{4} << 20U;
  if (text.size() > kLongestFumen)
    return refuse("the fumen is longer than the limit of {limit} MiB", {{"limit", kLongestFumen >> 20U}});
  const std::string plain = percent_decoded(text);
  const std::size_t mark = find_mark_in_use(plain);
  if (mark == kNowhere) return refuse("this is not a fumen: it has no version mark such as v115@");
  const std::string version = plain.substr(mark + 1, 3);
  if (version != "115" && version != "110")
    return refuse("fumen version {version} is not supported; only 115 and 110 are", {{"version", version}});

  // It ends with the URL's parameter, or with the quotes or brackets around it, and may close a sentence.
  std::string_view data = std::string_view(plain).substr(mark + kMarkSize);
  data = data.substr(0, data.find_first_of("&#\"'`)]<>"));
  data = trim(data);
  if (data.ends_with("...") || data.ends_with("\u2026"))
    return refuse("the fumen is truncated: it ends in an ellipsis");
  data = data.substr(0, data.find_last_not_of(".,;") + 1);
  if (find_mark(data) != kNowhere) return refuse("there is more than one fumen here; give one at a time");
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (is_among(data[i], kDigits) || is_among(data[i], "? \t\r\n")) continue;
    if (data[i] == '%' && i + 3 > data.size()) return refuse("the fumen is truncated: it ends inside a % escape");
    return refuse("character {i} after the @ is {text}, which no fumen has",
                  {{"i", i + 1}, {"text", excerpt(character_at(data, i))}});
  }

  std::string by_lines;  // Spaces at the ends of lines are most likely only spaces.
  for (const std::string_view line : words(data, "\r\n")) by_lines += digits_of(trim(line), true);
  std::vector readings{by_lines, digits_of(data, true), digits_of(data, false)};
  readings.erase(std::unique(readings.begin(), readings.end()), readings.end());
  return Pasted{version == "115" ? 115 : 110, std::move(readings)};
}

std::string unescaped(std::string_view comment) {
  std::string text;
  for (std::size_t at = 0; at < comment.size();) {
    const std::optional<unsigned> wide = hex_after(comment, at, "%u", 4);
    const std::optional<unsigned> narrow = hex_after(comment, at, "%", 2);
    unsigned code = wide.value_or(narrow.value_or(static_cast<unsigned char>(comment[at])));
    at += wide ? 6U : narrow ? 3U : 1U;
    // UTF-16 writes what is beyond 16 bits as a pair.
    if (const unsigned low = hex_after(comment, at, "%u", 4).value_or(0); code >> 10U == 0x36 && low >> 10U == 0x37) {
      code = 0x10000 + ((code & 0x3FFU) << 10U | (low & 0x3FFU));
      at += 6;
    }
    utf8::append(code >> 11U == 0x1B ? 0xFFFD : code < ' ' || code == 0x7F ? ' ' : code, std::back_inserter(text));
  }
  return text;
}

std::string escaped(std::string_view comment) {
  std::string text;
  for (const char c : comment) {
    const bool plain = is_among(c, kDigits) || is_among(c, "@*_-.");
    text += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return text;
}

}  // namespace pathscope::fumen
