#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid/search/grid_algorithms.h"

namespace pathscope::bench {

struct Query {
  Cell start;
  Cell goal;
  std::optional<double> length;  ///< The published one.
};

struct BenchMap {
  std::string name;
  Grid grid;
  std::vector<Query> queries;
};

/// The Moving AI maps under PATHSCOPE_DATA, each with at most so many of its queries, evenly spaced. Without those,
/// generated maps with random queries.
std::vector<BenchMap> bench_maps(std::size_t most_queries);

/// Noise with G walled in, so that a search from S covers all the ground.
SharedProblem sealed_problem(int side, int wall_percent);

/// The same, except that a search from both ends would run out at G at once. That gets a wall from top to bottom
/// too, with S and G in the middles of its two sides.
SharedProblem flood_problem(int side, int wall_percent, std::string_view algorithm);

}  // namespace pathscope::bench
