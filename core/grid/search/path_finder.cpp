#include "core/grid/search/path_finder.h"

#include "core/grid/jump_points.h"
#include "core/grid/plain_grid.h"
#include "core/search/best_first.h"
#include "core/search/bucket_frontier.h"
#include "core/search/rise_frontier.h"

namespace pathscope {
namespace {

/// Serves every algorithm and setting, with a new Run for each search.
class RunFinder final : public PathFinder {
 public:
  RunFinder(const Grid& grid, GridSettings settings, MapIndex index)
      : PathFinder(grid), settings_(std::move(settings)), index_(std::move(index)) {}

  void begin(Cell start, Cell goal) override {
    run_ = make_run(std::make_shared<const GridProblem>(GridProblem{grid(), start, goal}), settings_, index_);
  }
  const Finding* advance(Step count) override {
    run_->advance(run_->steps_worth(count));
    if (!run_->finished()) return nullptr;
    finding_ = finding_of(*run_);
    return &finding_;
  }

 private:
  GridSettings settings_;
  MapIndex index_;
  std::unique_ptr<Run> run_;
  Finding finding_;
};

/// A* under its usual rules, on a domain whose ends can be moved.
template <Domain D, Frontier F>
class AStarFinder final : public PathFinder {
 public:
  AStarFinder(const Grid& grid, D domain, F frontier)
      : PathFinder(grid), search_(std::move(domain), std::move(frontier)) {}

  void begin(Cell start, Cell goal) override {
    search_.restart([&](D& domain) { domain.set_ends(start, goal); });
  }
  [[gnu::flatten]] const Finding* advance(Step count) override {
    for (; count > 0 && search_.outcome() == Outcome::Running; --count) search_.step();
    if (search_.outcome() == Outcome::Running) return nullptr;
    nodes_.clear();
    if (search_.outcome() == Outcome::Found) search_.write_path(nodes_);
    search_.domain().fill_in(nodes_, finding_.path);
    finding_.outcome = search_.outcome();
    finding_.expanded = search_.steps();
    finding_.cost = nodes_.empty() ? 0 : search_.cost();
    return &finding_;
  }

 private:
  BestFirst<D, F, StampedNodes, UsualRules> search_;
  std::vector<NodeId> nodes_;
  Finding finding_;
};

template <Domain D, Frontier F>
std::unique_ptr<PathFinder> astar_finder(const Grid& grid, D domain, F frontier) {
  return std::make_unique<AStarFinder<D, F>>(grid, std::move(domain), std::move(frontier));
}

template <Moves kMoves, bool kWeighted, Frontier F>
Task<std::unique_ptr<PathFinder>> plain_finder(Grid grid, Corners corners, F frontier) {
  auto plain = PlainGrid<kMoves, kWeighted>::build(grid, corners);
  while (plain.work()) co_yield plain.progress();
  co_return astar_finder(grid, plain.finish(), std::move(frontier));
}

Task<std::unique_ptr<PathFinder>> plain_finder(const Grid& grid, const GridSettings& settings) {
  using enum Moves;
  const Corners corners = settings.corners;
  if (queues_by_rise(grid, settings)) return plain_finder<Eight, false>(grid, corners, RiseFrontier<kOctileRises>());
  const BucketFrontier buckets(Score::GPlusH, settings.ties, largest_rise(grid));
  if (settings.moves == Four)
    return grid.has_weights() ? plain_finder<Four, true>(grid, corners, buckets)
                              : plain_finder<Four, false>(grid, corners, buckets);
  return grid.has_weights() ? plain_finder<Eight, true>(grid, corners, buckets)
                            : plain_finder<Eight, false>(grid, corners, buckets);
}

Task<std::unique_ptr<PathFinder>> build_finder(Grid grid, GridSettings settings, Task<MapIndex> indexing) {
  while (indexing.work()) co_yield indexing.progress();
  const MapIndex index = indexing.finish();
  const bool usual =
      settings.goal_test == UsualRules::goal_test && settings.seen == UsualRules::seen && !settings.budget;
  const HeapFrontier heap(Score::GPlusH, settings.ties);
  if (usual && index.jumps) co_return astar_finder(grid, JumpPoints(index.jumps, settings.estimate()), heap);
  if (usual && index.graph) co_return astar_finder(grid, WaypointDomain(index.graph, settings.estimate()), heap);
  const Estimate estimate = settings.estimate();
  if (usual && settings.algorithm == "astar" && settings.order == NeighbourOrder() &&
      estimate.heuristic == default_heuristic(settings.moves) && estimate.weight == Estimate::kUnitWeight) {
    Task<std::unique_ptr<PathFinder>> building = plain_finder(grid, settings);
    while (building.work()) co_yield building.progress();
    co_return building.finish();
  }
  co_return std::make_unique<RunFinder>(grid, settings, index);
}

}  // namespace

Finding finding_of(const Run& finished) {
  if (finished.outcome() != Outcome::Found) return {finished.outcome(), finished.expansions(), 0, {}};
  return {Outcome::Found, finished.expansions(), finished.cost(), path_cells(finished)};
}

Result<Task<std::unique_ptr<PathFinder>>> make_path_finder(const Grid& grid, const GridSettings& settings) {
  Result<Task<MapIndex>> indexing = index_map(grid, settings);
  if (!indexing) return error_of(indexing);
  return build_finder(grid, with_defaults(settings), std::move(*indexing));
}

GridSettings for_many_searches(GridSettings settings) {
  if (settings.algorithm == "astar") settings.ties = Ties::LeastRise;
  return settings;
}

}  // namespace pathscope
