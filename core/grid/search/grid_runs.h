#pragma once

#include "core/explain/best_first_narrator.h"
#include "core/grid/grid_domain.h"
#include "core/grid/jump_map.h"
#include "core/grid/search/grid_settings.h"
#include "core/grid/waypoint_graph.h"
#include "core/timeline/baseline.h"

namespace pathscope {

using SharedProblem = std::shared_ptr<const GridProblem>;

/// What an algorithm works out about a map once, whatever S and G are.
struct MapIndex {
  std::shared_ptr<const JumpMap> jumps;
  std::shared_ptr<const WaypointGraph> graph;
};

/// What a run on a grid is made from. The settings have their defaults filled in.
struct RunInputs {
  SharedProblem problem;
  GridSettings settings;
  MapIndex index;

  GridDomain domain(Estimate estimate) const { return {problem, settings.movement(), estimate, settings.order}; }
  Vocabulary words() const;
  SearchRules rules() const;
  /// By g + h.
  Ranking ranking() const;
  std::shared_ptr<const Baseline> baseline(SearchTraits traits) const;
};

// Each of these has a file of its own, with its pseudocode and sentences.
std::unique_ptr<Run> make_jump_point_run(const RunInputs& inputs);
std::unique_ptr<Run> make_waypoint_run(const RunInputs& inputs);
std::unique_ptr<Run> make_theta_run(const RunInputs& inputs);

/// Null unless the run searches a waypoint graph.
const WaypointDomain* waypoints_in(const Run& run);

}  // namespace pathscope
