#pragma once

#include "core/tetris/planner.h"
#include "core/timeline/algorithms.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// The general algorithms that a well can serve.
enum class WellAlgorithm : std::uint8_t { AStar, Bfs, Dfs, Dijkstra, Greedy, Iddfs, IdaStar };
template <>
inline constexpr auto kNames<WellAlgorithm> = names("astar", "bfs", "dfs", "dijkstra", "greedy", "iddfs", "idastar");

template <>
inline Result<WellAlgorithm> parse_name<WellAlgorithm>(std::string_view text) {
  const Result<std::size_t> index = parse_choice(listed_name(text), kNames<WellAlgorithm>);
  if (!index) return error_of(index);
  return static_cast<WellAlgorithm>(*index);
}

struct WellSearch {
  WellAlgorithm algorithm = WellAlgorithm::AStar;
  Prefer prefer = Prefer::Inputs;
  SearchSettings settings;

  bool operator==(const WellSearch&) const = default;
};

const Algorithm& algorithm_of(WellSearch search);
/// Whether an algorithm looks for the least cost, and so heeds what is preferred.
constexpr bool weighs_costs(WellAlgorithm algorithm) {
  return algorithm == WellAlgorithm::AStar || algorithm == WellAlgorithm::Dijkstra ||
         algorithm == WellAlgorithm::IdaStar;
}
constexpr WellCost counting_of(WellSearch search) {
  if (!weighs_costs(search.algorithm) || search.prefer == Prefer::Inputs) return WellCost::Inputs;
  return search.prefer == Prefer::Waypoints ? WellCost::WaypointsThenInputs : WellCost::DownsThenKeys;
}

/// By Leg, what the waypoint so far consists of: turns, and horizontal and vertical moves.
inline constexpr auto kLegLetters = names("", "t", "tt", "T", "h", "v", "hv", "vh");
Vocabulary well_words(WellCost counting);

/// The search to watch. Its nodes are plain poses, so that none stands in a queue twice, except where it must
/// count waypoints first and so has to tell a pose's legs apart.
std::unique_ptr<Run> make_well_run(const WellProblem& problem, WellSearch search);

/// The plan that this search leads to, if the target can be reached. A* with its usual settings gives the best
/// plan: of the routes as cheap as its own, the best by the other count. Any other search gives the route that it
/// found.
std::optional<Plan> plan_by(const WellProblem& problem, WellSearch search);

}  // namespace pathscope
