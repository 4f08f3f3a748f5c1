#include "core/grid/search/grid_runs.h"

#include "core/explain/best_first_run.h"
#include "core/grid/any_angle.h"
#include "core/grid/filtered_grid.h"
#include "core/grid/pockets.h"
#include "core/grid/search/grid_words.h"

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

class GridBaseline final : public DomainBaseline<FilteredGrid> {
 public:
  GridBaseline(const RunInputs& inputs, SearchTraits traits)
      : DomainBaseline(
            FilteredGrid(inputs.domain(inputs.settings.estimate())), inputs.words(), traits,
            FilteredGrid({inputs.problem, inputs.settings.movement(), {default_heuristic(inputs.settings.moves)}})),
        problem_(inputs.problem) {}

  bool is_node(NodeId node) const override { return problem_->grid.is_free(cell_of(node)); }
  bool may_overestimate() const override { return domain().estimate().overestimates(movement().moves); }
  std::unique_ptr<Run> from_goal() const override {
    return astar_on(Endless(ReversedGrid(GridDomain(problem_, movement()))));
  }
  Task<NodeSet> pockets(const PagedArray<NodeId>& expanded, const std::vector<NodeId>& optimum) const override {
    return traits().informed ? all_pockets(*problem_, movement(), expanded, optimum)
                             : walled_pockets(*problem_, movement());
  }
  Task<Route> smooth(const std::vector<NodeId>& path) const override { return smoothed(problem_->grid, path); }

 private:
  Movement movement() const { return domain().movement(); }

  SharedProblem problem_;
};

}  // namespace

Vocabulary RunInputs::words() const { return grid_words(settings.notation(problem->grid)); }

SearchRules RunInputs::rules() const { return settings.search().rules(); }

Ranking RunInputs::ranking() const { return {.ties = settings.ties, .weight = settings.estimate().factor()}; }

std::shared_ptr<const Baseline> RunInputs::baseline(SearchTraits traits) const {
  return std::make_shared<const GridBaseline>(*this, traits);
}

}  // namespace pathscope
