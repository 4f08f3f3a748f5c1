#pragma once

#include <string>
#include <vector>

#include "core/timeline/grid_algorithms.h"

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

/// Noise with G walled in, so that every search covers all the ground.
SharedProblem sealed_problem(int side, int wall_percent);

}  // namespace pathscope::bench
