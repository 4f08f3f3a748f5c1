#pragma once

#include <optional>
#include <string>

#include "core/grid/search/grid_runs.h"
#include "core/search/node_set.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// How far S can get when there is no path to G. It depends on the map and the rules of movement, and not on the
/// algorithm, which may have seen only part of it.
struct Reachable {
  NodeSet region;
  /// A cheapest way from S to the region's cell that is nearest to G in a straight line. Of several such cells, it
  /// goes to the one that is cheapest to reach.
  std::vector<NodeId> way;
  PathPlaces places;  ///< Of the way, if it is long.
  Cost cost = 0;
  std::string sentence;

  Cell nearest() const { return cell_of(way.back()); }
};

/// Gives nothing if G can be reached. `finished` is a run on this problem with these settings, and is not kept.
Task<std::optional<Reachable>> find_reachable(SharedProblem problem, const GridSettings& settings, const Run& finished);

}  // namespace pathscope
