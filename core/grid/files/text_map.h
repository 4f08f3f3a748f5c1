#pragma once

#include <string>

#include "core/grid/grid.h"

namespace pathscope {

/// Pathscope's own text, as scenes and examples hold it: `.` free, `#` a wall, `2` to `9` weights, `S` and `G`. Nothing
/// is guessed, so 1 is always a wall and a short row is an error.
Result<Map> read_text_map(std::string_view bytes);
/// The weight of a cell under S or G cannot be written, and reads back as 1.
std::string write_text_map(const GridProblem& problem);
/// The same symbols, between commas.
std::string write_csv_map(const GridProblem& problem);

}  // namespace pathscope
