#pragma once

#include "core/grid/figure/grid_look.h"
#include "core/grid/search/grid_algorithms.h"
#include "core/picture/painter.h"

namespace pathscope {

/// Draws a run on a map, or a race's runs side by side.
std::shared_ptr<Painter> grid_painter(SharedProblem problem, std::vector<GridSettings> racers, GridLook look);

/// For print: only the map with its coordinates, and a finished run on it if one is given.
Figure bare_map_picture(const GridProblem& problem, const Run* run, Coordinates coordinates = Coordinates::Xy);

}  // namespace pathscope
