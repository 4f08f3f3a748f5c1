#include "core/tetris/files/setup.h"

#include "core/base/catalogue.h"
#include "core/tetris/files/fumen_quiz.h"
#include "core/tetris/placements.h"
#include "core/tetris/reach.h"
#include "core/tetris/why_not.h"

namespace pathscope {
namespace {

PagePlan plan_page(const WellPage& page, const SetupRules& rules) {
  if (!page.file.target) return {};
  const std::optional<WellProblem> problem = problem_of(page, rules);
  if (!problem) return {PageVerdict::NoRoom, piece_shaped_like(*page.file.target)};
  const Piece piece = problem->space.piece();
  const std::optional<Plan> plan = best_plan(*problem, rules.prefer).plan;
  if (!plan) {
    constexpr std::array kVerdicts{PageVerdict::Floating, PageVerdict::Sealed, PageVerdict::Blocked};
    return {kVerdicts[static_cast<std::size_t>(hindrance_of(*problem))], piece, problem->spin};
  }
  return {fumen::quiz_allows(page.comment, piece) ? PageVerdict::Ok : PageVerdict::OutOfTurn, piece, problem->spin,
          plan, facts_of(problem->space, problem->from, *plan)};
}

}  // namespace

const std::string& label_of(PageVerdict verdict) {
  constexpr auto kLabels = names(tr_noop("ok"), tr_noop("out of turn"), tr_noop("no piece"), tr_noop("no room"),
                                 tr_noop("floating"), tr_noop("sealed"), tr_noop("blocked"));
  return tr(kLabels[static_cast<std::size_t>(verdict)]);
}

std::optional<WellProblem> problem_of(const WellPage& page, const SetupRules& rules) {
  const std::optional<Placement>& target = page.file.target;
  const std::optional<Piece> piece = target ? piece_shaped_like(*target) : std::nullopt;
  if (!target || !piece) return std::nullopt;
  const PoseSpace space(page.file.well, *piece, rules.turns, rules.physics);
  if (!space.fits(rules.physics.spawn())) return std::nullopt;
  WellProblem problem{space, space.fallen(rules.physics.spawn()), *target};
  if (*piece != Piece::T) return problem;
  problem.spin = rules.spin;
  if (!problem.spin && Well(page.file.well).lock(*target) > 0) {
    if (const Spin best = Spins(space, problem.from).best_at(*target); best != Spin::None) problem.spin = best;
  }
  return problem;
}

std::vector<PagePlan> plan_setup(std::span<const WellPage> pages, const SetupRules& rules) {
  std::vector<PagePlan> plans;
  plans.reserve(pages.size());
  for (const WellPage& page : pages) plans.push_back(plan_page(page, rules));
  return plans;
}

}  // namespace pathscope
