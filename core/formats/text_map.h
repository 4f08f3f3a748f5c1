#pragma once

#include <string>

#include "core/formats/text_file.h"
#include "core/grid/grid.h"

namespace pathscope {

/// `.` or `0` free, `#`, `@`, `X` or `1` a wall, `2` to `9` weights, `S` and `G`.
inline constexpr std::string_view kMapSymbols = ".0#@Xx123456789SsGg";

/// A row a line, a symbol a cell.
Result<Map> read_text_map(std::string_view bytes);
/// The weight of a cell under S or G cannot be written, and reads back as 1.
std::string write_text_map(const GridProblem& problem);

// What every format that draws a map in text shares.

Result<std::vector<TextLine>> map_lines(std::string_view bytes, Spaces spaces = Spaces::AreBlank);
/// All free; refused if it would be empty or too large.
Result<Map> blank_map(std::size_t width, std::size_t height);
/// An error gives the cause, to which the caller adds the place.
Result<void> place_symbol(Map& map, Cell cell, char symbol);
std::string unknown_symbol(std::string_view symbol);
/// `last` is whether the file ends with this row.
std::string ragged_row(std::size_t cells, std::size_t width, bool last);

}  // namespace pathscope
