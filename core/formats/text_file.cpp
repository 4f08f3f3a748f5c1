#include "core/formats/text_file.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/base/text.h"

namespace pathscope {
namespace {

/// Characters are stepped over and counted with this, since utfcpp's functions for that need valid text and some
/// callers have bytes that are yet to be checked.
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

Result<void> check_text(const TextLine& line) {
  const std::string_view text = line.text;
  // Without an early exit this is quick enough to try on every line.
  unsigned char highest = 0;
  for (const char byte : text) highest = std::max(highest, static_cast<unsigned char>(byte - 1));
  if (highest < 0x7F) return {};
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
    return refuse("{place}: this is binary data or UTF-16; save it as UTF-8 text",
                  {{"place", line.place_of(text.data() + zero)}});
  const std::size_t good = utf8::find_invalid(text);
  if (good == std::string_view::npos) return {};
  return refuse("{place}: this is another encoding or binary data; save it as UTF-8 text",
                {{"place", line.place_of(text.data() + good)}});
}

}  // namespace

std::size_t TextLine::column_of(const char* place) const { return 1 + character_count({text.data(), place}); }

std::string TextLine::place_of(const char* place) const {
  return tr("line {line}, column {column}", {{"line", number}, {"column", column_of(place)}});
}

Json parse_shallow_json(std::string_view bytes) {
  return Json::parse(without_mark(bytes), [](int depth, auto, auto&) { return depth < 16; }, false);
}

std::string_view without_mark(std::string_view bytes) {
  return bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

Result<std::vector<TextLine>> text_lines(std::string_view bytes, std::size_t most_lines, Spaces spaces,
                                         std::size_t most_rows) {
  bytes = without_mark(bytes);
  std::vector<TextLine> lines;
  for (std::size_t number = 1; !bytes.empty(); ++number) {
    const std::string_view reach = bytes.substr(0, kLongestLine + 1);
    const TextLine line{number,
                        {reach.begin(), std::ranges::find_if(reach, [](char c) { return c == '\n' || c == '\r'; })}};
    if (!line.text.empty()) {
      if (line.text.size() > kLongestLine && line.text.find('\0') == std::string_view::npos)
        return refuse("line {line}: it is longer than the limit of 1 MiB", {{"line", number}});
      if (const Result<void> checked = check_text(line); !checked) return error_of(checked);
      if (spaces == Spaces::AreKept || !trim(line.text).empty()) lines.push_back(line);
      if (lines.size() > most_lines)
        return refuse("line {line}: more rows than the limit of {limit}",
                      {{"line", number}, {"limit", most_rows > 0 ? most_rows : most_lines}});
    }
    bytes.remove_prefix(line.text.size());
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
  }
  return lines;
}

std::string_view character_at(std::string_view text, std::size_t offset) {
  std::size_t length = 1;
  while (offset + length < text.size() && continues_character(text[offset + length])) ++length;
  return text.substr(offset, length);
}

std::size_t character_count(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, std::not_fn(continues_character)));
}

Strangeness strangeness(std::string_view text, std::string_view symbols) {
  std::size_t others = 0;
  std::size_t visible = 0;
  std::string_view first_other;
  bool varied = false;
  for (std::size_t i = 0; i < text.size(); i += character_at(text, i).size()) {
    const std::string_view character = character_at(text, i);
    if (character == " " || character == "\t") continue;
    ++visible;
    if (symbols.find(character) != std::string_view::npos) continue;
    if (others++ == 0) first_other = character;
    varied = varied || character != first_other;
  }
  return {varied, 2 * others > visible};
}

void drop_titles(std::vector<TextLine>& lines, std::string_view symbols) {
  std::size_t titles = 0;
  for (; titles < kMostTitles && titles + 1 < lines.size(); ++titles) {
    const std::string_view text = trim(lines[titles].text);
    const Strangeness strange = strangeness(text, symbols);
    if (!strange.varied || (!strange.mostly && text.size() == trim(lines[titles + 1].text).size())) break;
  }
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(titles));
}

}  // namespace pathscope
