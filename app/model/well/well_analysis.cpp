#include "app/model/well/well_analysis.h"

#include <algorithm>
#include <cmath>

#include "core/base/catalogue.h"

namespace pathscope {

std::string figures_of(const Plan& plan) {
  return tr("{inputs}, {waypoints}",
            {{"inputs", tr_n("{count} input", "{count} inputs", std::ssize(plan.inputs))},
             {"waypoints", tr_n("{count} waypoint", "{count} waypoints", std::ssize(plan.waypoints))}});
}

WellAnalysis::WellAnalysis(const WellDocument& document) : spins(document.space(), document.from) {
  const WellProblem problem = document.problem();
  ranking = rank_placements(problem.space, problem.from, document.game.weights);
  for (const Candidate& candidate : ranking) {
    if (lets_through(document.filter, candidate)) offered.push_back(candidate.cells);
  }
  std::ranges::sort(offered, {}, [](const Placement& cells) {
    return std::pair(cells[0].x + cells[1].x + cells[2].x + cells[3].x, cells);
  });
  for (const Pose pose : resting_poses(problem.space)) {
    const Placement cells = cells_of(document.piece, pose);
    if (find(cells) == nullptr) unreachable.push_back(cells);
  }
}

WellAnalysis::WellAnalysis(const WellDocument& document, const Run& search) : WellAnalysis(document) {
  const WellProblem problem = document.problem();
  best = best_plan(problem, document.search.prefer).plan;
  if (!best) why_not = pathscope::why_not(problem);
  corners = document.spin.value_or(Spin::None) != Spin::None && (!why_not || !why_not->spins.empty());
  if (document.keys) {
    check = check_keys(problem, *document.keys);
    plan = check->plan;
  } else if (document.own) {
    if (!document.own->empty()) plan = Plan{document.target, {}, *document.own};
  } else if (document.search == WellSearch{.prefer = document.search.prefer}) {
    plan = best;
  } else if (search.outcome() == Outcome::Found) {
    plan = WellDomain(problem, counting_of(document.search)).plan_along(search.path());
  }
  if (!plan) return;
  ticks = dry_run(problem.space, problem.from, Player(plan->waypoints));
  plan->inputs = inputs_made(ticks);
  facts = check ? check->facts : facts_of(problem.space, problem.from, *plan);
  fails = !locks_on(document.target, document.piece, ticks) || !satisfies(facts.spin, document.spin);
  corners = corners || (!fails && facts.spin != Spin::None);
}

bool WellAnalysis::lets_through(std::optional<Filter> filter, const Candidate& candidate) const {
  if (filter == Filter::Spin) return spins.best_at(candidate.cells) != Spin::None;
  return !filter || static_cast<Approach>(*filter) == candidate.approach;
}

const Candidate* WellAnalysis::find(const Placement& cells) const {
  const auto found = std::ranges::find(ranking, cells, &Candidate::cells);
  return found == ranking.end() ? nullptr : &*found;
}

std::vector<Placement> WellAnalysis::pointed_at(double x, double y) const {
  const Square square{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
  std::vector<Placement> covering;
  for (const std::vector<Placement>* group : {&offered, &unreachable}) {
    if (group == &unreachable && offered.size() < ranking.size()) break;
    const std::ptrdiff_t earlier = std::ssize(covering);
    std::ranges::copy_if(*group, std::back_inserter(covering),
                         [&](const Placement& cells) { return std::ranges::count(cells, square) > 0; });
    std::ranges::stable_sort(covering.begin() + earlier, covering.end(), {},
                             [&](const Placement& cells) { return spread(cells, x, y); });
  }
  if (covering.empty() && !offered.empty()) covering.push_back(nearest(offered, x, y));
  return covering;
}

}  // namespace pathscope
