#pragma once

#include "core/grid/teach/small_maps.h"

namespace pathscope {

/// The smallest map found on which a search misses the optimum or never arrives.
struct Hunt {
  static constexpr int kMostMaps = 20'000;
  static constexpr int kLargestOwnSide = 128;

  int maps_tried = 0;
  std::optional<GridProblem> found;
  /// What goes wrong on the map found, or that none was.
  std::string sentence;
};

/// Among seeded random maps. Fails if the algorithm refuses the settings.
Task<Result<Hunt>> hunt_among_random_maps(GridSettings settings, std::uint64_t seed);
/// Only shrinks this map. Fails if it is too large, or the search does not miss on it.
Task<Result<Hunt>> hunt_within(GridSettings settings, GridProblem problem);

}  // namespace pathscope
