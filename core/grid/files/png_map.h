#pragma once

#include <string>

#include "core/grid/grid.h"

namespace pathscope {

/// Walls black, and all else white.
std::string write_png_map(const Grid& grid);

}  // namespace pathscope
