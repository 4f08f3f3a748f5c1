#include <algorithm>
#include "core/base/catalogue.h"
#include "core/explain/best_first_run.h"
#include "core/grid/any_angle.h"
#include "core/grid/search/grid_runs.h"

namespace pathscope {
namespace {

std::vector<CodeLine> theta_code(Ranking ranking) {
  using enum EventKind;
  return {{0, tr_noop("while {Start} is not empty"), {Exhausted, OutOfBudget}},
          taking_line(ranking),
          {1, tr_noop("if X is G: return the path"), {NotGoal, Found}},
          {1, tr_noop("for each neighbour n of X"), {Blocked, InStart, InSearched}},
          {2, tr_noop("X's parent sees n: come from it"), {Shortcut}},
          {2, tr_noop("otherwise: come from X"), {NoShortcut}},
          {2, tr_noop("new: add n to {Start}"), {Added}},
          {2, tr_noop("cheaper, in {Start}: update n"), {Updated}},
          {1, tr_noop("add X to {Searched}"), {Closed}}};
}

class ThetaNarrator final : public BestFirstNarrator {
 public:
  ThetaNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules, SharedProblem problem)
      : BestFirstNarrator(words, ranking, rules, theta_code(ranking)), problem_(std::move(problem)) {}

  std::string opening(const Run& /*run*/) const override {
    return paragraph({tr("A* in which a cell's parent may be any distance away, if it is in sight."), definitions()});
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    const auto say = [&](std::string_view message) {
      return tr(message, {{"node", words().place(event.node)},
                          {"from", words().place(event.from)},
                          {"g", words().figure(event.g)},
                          {"old", words().figure(event.old_g)}});
    };
    switch (event.kind) {
      case EventKind::Shortcut:
        return say(tr_noop("X's parent {from} sees {node}, so the way there is one straight line that leaves X out."));
      case EventKind::NoShortcut: return hidden(event);
      case EventKind::Added: return say(tr_noop("{node} joins {Start} with g = {g}, and {from} as its parent."));
      case EventKind::Updated:
        return say(tr_noop("{node} is cheaper from {from}, its new parent: its g falls from {old} to {g}."));
      default: return BestFirstNarrator::sentence(event, before, after);
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    const auto seen = std::ranges::count(events, EventKind::Shortcut, &Event::kind);
    const auto tested = seen + std::ranges::count(events, EventKind::NoShortcut, &Event::kind);
    if (after.finished() || tested == 0) return BestFirstNarrator::summary(events, before, after);
    return paragraph({expansion(events),
                      tr_n("Its parent sees {seen} of {count} neighbour.",
                           "Its parent sees {seen} of {count} neighbours.", tested, {{"seen", seen}}),
                      forecast(after)});
  }

 private:
  std::string hidden(const Event& event) const {
    const Cell wall = wall_on_line(problem_->grid, cell_of(event.from), cell_of(event.node)).value_or(Cell());
    return tr("The line from X's parent {from} to {node} touches the wall {wall}, so the way there turns at X.",
              {{"from", words().place(event.from)},
               {"node", words().place(event.node)},
               {"wall", words().place(id_of(wall))}});
  }

  SharedProblem problem_;
};

}  // namespace

std::unique_ptr<Run> make_theta_run(const RunInputs& inputs) {
  return make_scored_run(
      AnyAngleDomain(inputs.problem), inputs.ranking(), inputs.rules(),
      std::make_shared<const ThetaNarrator>(inputs.words(), inputs.ranking(), inputs.rules(), inputs.problem),
      inputs.baseline({.informed = true, .any_angle = true}));
}

}  // namespace pathscope
