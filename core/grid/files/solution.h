#pragma once

#include <string>

#include "core/base/json.h"
#include "core/grid/search/grid_algorithms.h"
#include "core/grid/search/reachable.h"

namespace pathscope {

Json to_json(Cell cell);
Json to_json(const std::vector<Cell>& cells);
/// The algorithm and the settings that it heeds, by their flags' names, with the coordinates unless they are x,y.
Json to_json(const GridSettings& settings);

/// A finished run on a grid, for programs.
Json solution_json(const Run& run, const GridSettings& settings);
/// The same for people: the map with the search drawn on it, and the figures.
std::string solution_text(const Run& run, const GridProblem& problem, const GridSettings& settings,
                          const std::optional<Reachable>& reachable = {});

}  // namespace pathscope
