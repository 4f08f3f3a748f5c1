#include "core/timeline/grid_runs.h"

#include "core/grid/pockets.h"
#include "core/timeline/best_first_run.h"
#include "core/timeline/grid_words.h"

namespace pathscope {
namespace {

Task<NodeSet> all_pockets(GridProblem problem, Movement movement, PagedArray<NodeId> expanded,
                          std::vector<NodeId> optimum) {
  Task<NodeSet> task = walled_pockets(problem, movement);
  while (task.work()) co_yield task.progress() / 2;
  task = with_hollows(task.finish(), problem, movement, expanded, optimum);
  while (task.work()) co_yield 0.5 + task.progress() / 2;
  co_return task.finish();
}

class GridYardstick final : public DomainYardstick<GridDomain> {
 public:
  GridYardstick(const RunInputs& inputs, Habits habits)
      : DomainYardstick(inputs.domain(inputs.settings.estimate()), inputs.words(), habits), problem_(inputs.problem) {}

  std::unique_ptr<Run> astar() const override {
    return astar_on(GridDomain(problem_, movement(), {default_heuristic(movement().moves)}));
  }
  bool may_overestimate() const override { return domain().estimate().overestimates(movement().moves); }
  std::unique_ptr<Run> from_goal() const override {
    return astar_on(Endless(ReversedGrid(GridDomain(problem_, movement()))));
  }
  Task<NodeSet> pockets(const PagedArray<NodeId>& expanded, const std::vector<NodeId>& optimum) const override {
    return habits().informed ? all_pockets(*problem_, movement(), expanded, optimum)
                             : walled_pockets(*problem_, movement());
  }

 private:
  Movement movement() const { return domain().movement(); }

  SharedProblem problem_;
};

}  // namespace

Vocabulary RunInputs::words() const { return grid_words(settings.notation(problem->grid)); }

SearchRules RunInputs::rules() const {
  return {.goal_test = settings.goal_test,
          .seen = settings.seen.value_or(Seen::Ignore),
          .budget = settings.budget.value_or(kNoLimit)};
}

Ranking RunInputs::ranking() const { return {.ties = settings.ties, .weight = settings.estimate().factor()}; }

std::shared_ptr<const Yardstick> RunInputs::yardstick(Habits habits) const {
  return std::make_shared<const GridYardstick>(*this, habits);
}

}  // namespace pathscope
