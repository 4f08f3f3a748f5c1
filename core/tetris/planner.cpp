#include "core/tetris/planner.h"

#include "core/search/best_first.h"

namespace pathscope {

Planned best_plan(const WellProblem& problem, Prefer prefer) {
  const WellDomain domain(problem,
                          prefer == Prefer::Inputs ? WellCost::InputsThenWaypoints : WellCost::WaypointsThenInputs);
  BestFirst search(domain, HeapFrontier(Score::GPlusH, Ties::LargerG));
  if (run_to_end(search) != Outcome::Found) return {std::nullopt, search.steps()};
  return {domain.plan_along(search.path()), search.steps()};
}

}  // namespace pathscope
