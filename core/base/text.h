#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace pathscope {

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

/// With plain ASCII for the full-width letters, digits, signs and spaces that a Chinese or Japanese keyboard types.
std::string narrowed(std::string_view text);

/// Cuts at every separator, keeping empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Cuts at runs of any of the separators, dropping empty parts.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t");
std::string join(std::span<const std::string> parts, std::string_view separator);

/// With exactly so many digits after the point.
std::string decimal(double number, int digits);
/// Whether it ends in a question mark, the full-width one included.
bool is_question(std::string_view text);
/// With anything that is not UTF-8 replaced by U+FFFD.
std::string valid_utf8(std::string_view text);
/// The same, with spaces for control characters and U+FFFD for Unicode's noncharacters, which XML and Cairo refuse.
std::string printable(std::string_view text);
/// A user's text, cut short and with control characters removed, so that an error stays one line.
std::string excerpt(std::string_view text);

Result<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most);
Result<double> parse_number(std::string_view text, double least, double most);
/// The position of `text` among `choices`, in either letter case.
Result<std::size_t> parse_choice(std::string_view text, std::span<const std::string_view> choices);

}  // namespace pathscope
