#pragma once

#include "core/formats/text_file.h"
#include "core/grid/reading/symbol_table.h"

// The lines around a map in text that are not its rows: titles, sizes, coordinates, comments and fences.
namespace pathscope {

/// The symbols that are seldom in a title.
inline constexpr std::string_view kPlainestSymbols = ".0#@Xx123456789SsGg";

/// The characters that rows are made of: the plainest symbols, and whatever else fills most of these lines.
std::string alphabet_of(std::span<const TextLine> lines);

/// The numbers in a line that has a few and nothing else, such as "5 7", "5x7", "(1, 1)" or "# 3 3".
std::optional<std::vector<std::int64_t>> numbers_in(std::string_view line);
/// Whether the numbers are a map's sides, in either order, or the side of a square one.
bool is_size(std::span<const std::int64_t> numbers, std::size_t width, std::size_t height);
/// Whether a line only opens or closes a block of text, as ``` and """ do.
bool is_fence(std::string_view line);

/// "line 1, '5 7', is not a row"
std::string not_a_row(const TextLine& line);

/// The rows of a map that has a character a cell. What is left out goes into `remarks`, unless it is plainly a title or
/// the map's own size.
std::span<const TextLine> without_headings(std::span<const TextLine> lines, std::string_view alphabet,
                                           Remarks& remarks);

}  // namespace pathscope
