#pragma once

#include <span>
#include <string>

#include "core/formats/text_file.h"
#include "core/grid/grid.h"

namespace pathscope {

/// What stands between a map's cells: a comma, a semicolon, a tab, or a space for any run of spaces. Nothing if the
/// lines read better as a plain text map. It goes by the last lines, which no title is among.
std::optional<char> find_separator(std::span<const TextLine> lines);

/// The symbols of a text map, as a spreadsheet saves them. An empty cell is free.
Result<Map> read_table_map(std::string_view bytes, char separator);
std::string write_csv_map(const GridProblem& problem);

}  // namespace pathscope
