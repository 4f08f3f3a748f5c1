#include "core/picture/line_breaks.h"

#include <linebreak.h>

#include <algorithm>
#include <string>

namespace pathscope {
namespace {

/// In bytes. No more than this is looked at for one line, however long the text is.
constexpr std::size_t kLongestWrappedLine = 1000;

/// The bytes that follow the first of a UTF-8 character begin with the bits 10.
bool is_inside_a_character(std::string_view text, std::size_t at) {
  return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
}

std::size_t past_spaces(std::string_view text, std::size_t at) {
  return std::min(text.size(), text.find_first_not_of(' ', at));
}

/// Where Unicode allows a break that would read badly: inside a flag such as --goal-test, before the sign of SRS+, and
/// before a small kana or a long vowel's mark, which the library's oldest version cannot be told to avoid.
bool holds_together(std::string_view text, std::size_t at) {
  constexpr std::string_view kBoundKana = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー";
  const std::string_view next = text.substr(at, 3);
  return text[at - 1] == '-' || (text[at - 1] != ' ' && next.starts_with('+')) ||
         (next.size() == 3 && kBoundKana.find(next) != std::string_view::npos);
}

/// Where the next line begins, if no more than `fitting` bytes can stay on this one.
std::size_t last_break(std::string_view text, std::size_t fitting) {
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  // Whether a line may end depends on the few characters that follow.
  const std::size_t furthest = past_spaces(text, fitting);
  std::string after_byte(std::min(text.size(), furthest + 16), LINEBREAK_NOBREAK);
  set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), after_byte.size(), nullptr, after_byte.data());
  for (std::size_t end = furthest; end > 0; --end) {
    const char verdict = after_byte[end - 1];
    if (verdict == LINEBREAK_MUSTBREAK || (verdict == LINEBREAK_ALLOWBREAK && !holds_together(text, end))) return end;
  }
  std::size_t end = std::max<std::size_t>(furthest, 1);
  while (is_inside_a_character(text, end)) ++end;
  return end;
}

}  // namespace

std::string_view start_that_fits(std::string_view text, float width, const LineWidth& width_of) {
  const auto first = [&](std::size_t bytes) {
    while (bytes > 0 && is_inside_a_character(text, bytes)) --bytes;
    return text.substr(0, bytes);
  };
  std::size_t fits = 0;
  std::size_t too_many = std::min(text.size(), kLongestWrappedLine) + 1;
  for (std::size_t tried = too_many - 1; tried > fits; tried = (fits + too_many) / 2)
    (width_of(first(tried)) <= width ? fits : too_many) = tried;
  return first(fits);
}

std::vector<std::string_view> wrap_lines(std::string_view text, float width, const LineWidth& width_of,
                                         std::size_t most_lines) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < most_lines) {
    const std::string_view paragraph = text.substr(0, text.substr(0, 2 * kLongestWrappedLine).find('\n'));
    const std::size_t fitting = start_that_fits(paragraph, width, width_of).size();
    const std::size_t end = fitting == paragraph.size() ? fitting : last_break(paragraph, fitting);
    const std::string_view line = text.substr(0, end);
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    text.remove_prefix(end);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace pathscope
