#pragma once

#include <string>

#include "core/grid/grid.h"

namespace pathscope {

/// A row a line: `.` or `0` free, `#`, `@`, `X` or `1` a wall, `2` to `9` weights, `S` and `G`.
Result<Map> read_text_map(std::string_view bytes);
/// The weight of a cell under S or G cannot be written, and reads back as 1.
std::string write_text_map(const GridProblem& problem);

}  // namespace pathscope
