#pragma once

#include <optional>

#include "core/formats/text_file.h"

// The headers of Moving AI's files, which are lines such as "height 12", below any titles.
namespace pathscope {

/// The first few lines that are not blank.
std::vector<std::string_view> top_lines(std::string_view bytes);
/// The value in a line such as "height 12".
std::optional<std::string_view> value_of(std::string_view line, std::string_view key);
/// The lines from the header on, where `header` is the number of titles above it.
Result<std::vector<TextLine>> lines_from(std::optional<std::size_t> header, std::string_view bytes, std::size_t most);

}  // namespace pathscope
