#pragma once

#include <string_view>
#include <vector>

#include "core/grid/cell.h"

namespace pathscope {

/// Room for a spreadsheet's empty columns beside the widest map.
inline constexpr std::size_t kMostTableCells = 4 * kMaxSide;

/// A line's cells, without their padding and quotes, and no more of them than `most`. A space as the separator stands
/// for any run of spaces.
std::vector<std::string_view> table_cells(std::string_view line, char separator,
                                          std::size_t most = kMostTableCells + 1);

bool is_number(std::string_view cell);

}  // namespace pathscope
