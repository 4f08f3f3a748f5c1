#pragma once

#include <string>

#include "core/grid/grid.h"

namespace pathscope {

/// A pixel a cell. Darker than half grey, when laid on white, is a wall.
Result<Map> read_png_map(std::string_view bytes);
/// Walls black, and all else white.
std::string write_png_map(const Grid& grid);

}  // namespace pathscope
