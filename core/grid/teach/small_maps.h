#pragma once

#include "core/base/random.h"
#include "core/grid/search/grid_algorithms.h"

namespace pathscope {

/// Scattered walls, with S and G on two different free cells. There must be two cells at least.
GridProblem random_map(Random& random, int width, int height, int wall_percent, bool weights);

/// How a search did on a map that has a path.
struct Attempt {
  Outcome outcome = Outcome::Running;
  Cost cost = 0;
  Cost optimum = 0;

  bool misses() const { return outcome != Outcome::Found || cost > optimum; }
};
/// Nothing if the map has no path, or the algorithm refuses it.
Task<std::optional<Attempt>> attempt_on(GridProblem problem, GridSettings settings);

}  // namespace pathscope
