#include "core/tetris/key_check.h"

namespace pathscope {
namespace {

std::optional<std::vector<WellKey>> best_keys(const WellProblem& problem) {
  const std::optional<Plan> plan = best_plan(problem, Prefer::Keys).plan;
  if (!plan) return std::nullopt;
  return keys_of(problem.space, problem.from, plan->inputs);
}

}  // namespace

Plan plan_of(const PoseSpace& space, Pose from, std::span<const WellKey> keys) {
  return make_plan(space, from, inputs_of(play_keys(space, from, keys)));
}

KeyCheck check_keys(const WellProblem& problem, std::span<const WellKey> keys) {
  KeyCheck check{play_keys(problem.space, problem.from, keys), plan_of(problem.space, problem.from, keys)};
  check.facts = facts_of(problem.space, problem.from, check.plan);
  check.facts.keys.assign(keys.begin(), keys.end());
  check.lands = check.plan.cells == problem.target && satisfies(check.facts.spin, problem.spin);
  check.best = best_keys(problem);

  std::optional<std::vector<WellKey>> rest = check.best;
  for (std::size_t i = 0; rest && i <= keys.size(); ++i) {
    const bool drops = i == keys.size();
    if (drops && check.lands) break;
    std::optional<std::vector<WellKey>> next;
    if (!drops)
      next = best_keys({problem.space, check.strokes[i].after, problem.target, problem.spin, check.strokes[i].spin});
    if (!check.first_wrong && (!next || count_of(keys.subspan(i, 1)) + count_of(*next) > count_of(*rest))) {
      check.first_wrong = i;
      check.instead = *rest;
    }
    if (!next) check.lost_at = i;
    rest = std::move(next);
  }
  return check;
}

}  // namespace pathscope
