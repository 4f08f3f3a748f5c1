#pragma once

#include <vector>

#include "core/grid/cell.h"

namespace pathscope {

inline constexpr std::size_t kLongestAnswer = 2000;

/// An expansion order as students type it: "(1,2) (2,2)", a cell a line, numbered or not, or CSV with or without a
/// header. Lines of words above the cells, such as a name, are passed over, as are a cost or a path below them.
Result<std::vector<Cell>> read_answer(std::string_view bytes);

}  // namespace pathscope
