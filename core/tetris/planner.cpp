#include "core/tetris/planner.h"

#include "core/search/best_first.h"
#include "core/search/rise_frontier.h"
#include "core/tetris/shortest_routes.h"

namespace pathscope {
namespace {

/// Kept from one plan to the next: a plan takes a microsecond, and allocating would be a fifth of that.
struct Scratch {
  BestFirst<ShortestRoutes, RiseFrontier<ShortestRoutes::kRises>, StampedNodes, UsualRules> search{{}, {}};
  std::vector<NodeId> path;
};

[[gnu::flatten]] Planned with_fewest_inputs(const WellProblem& problem) {
  thread_local Scratch kept;
  auto& [search, path] = kept;
  search.restart([&](ShortestRoutes& routes) { routes.find(problem); });
  if (search.domain().empty()) return {};
  run_to_end(search);
  search.write_path(path);
  std::vector<Input> inputs(path.size() - 1);
  for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i] = search.domain().input_between(path[i], path[i + 1]);
  return {make_plan(problem.space, problem.from, std::move(inputs)), search.steps()};
}

Planned with_fewest_waypoints(const WellProblem& problem) {
  const WellDomain domain(problem, WellCost::WaypointsThenInputs);
  BestFirst search(domain, HeapFrontier(Score::GPlusH, Ties::LargerG));
  if (run_to_end(search) != Outcome::Found) return {std::nullopt, search.steps()};
  return {domain.plan_along(search.path()), search.steps()};
}

}  // namespace

Planned best_plan(const WellProblem& problem, Prefer prefer) {
  return prefer == Prefer::Inputs ? with_fewest_inputs(problem) : with_fewest_waypoints(problem);
}

}  // namespace pathscope
