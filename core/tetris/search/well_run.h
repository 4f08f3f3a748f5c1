#pragma once

#include "core/tetris/planner.h"
#include "core/timeline/run.h"

namespace pathscope {

enum class WellAlgorithm : std::uint8_t { AStar, Bfs, Dfs };
template <>
inline constexpr auto kNames<WellAlgorithm> = names("astar", "bfs", "dfs");

struct WellSearch {
  WellAlgorithm algorithm = WellAlgorithm::AStar;
  Prefer prefer = Prefer::Inputs;

  bool operator==(const WellSearch&) const = default;
};

/// The search to watch. Its nodes are plain poses, so that none stands in a queue twice, except where A* must
/// count waypoints first and so has to tell a pose's legs apart.
std::unique_ptr<Run> make_well_run(const WellProblem& problem, WellSearch search);

/// The plan that this search leads to, if the target can be reached. Breadth-first and depth-first give the route
/// they really found. A* gives the best plan: of the routes as cheap as its own, the best by the other count.
std::optional<Plan> plan_by(const WellProblem& problem, WellSearch search);

}  // namespace pathscope
