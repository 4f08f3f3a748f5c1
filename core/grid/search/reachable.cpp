#include "core/grid/search/reachable.h"

#include <limits>

#include "core/base/catalogue.h"
#include "core/grid/search/grid_algorithms.h"
#include "core/grid/search/grid_words.h"
#include "core/search/best_first.h"
#include "core/timeline/path_trace.h"

namespace pathscope {
namespace {

/// A grid on which any of several cells will do for the goal.
class AnyOfGoals : public GridDomain {
 public:
  AnyOfGoals(GridDomain domain, std::vector<Cell> goals) : GridDomain(std::move(domain)), goals_(std::move(goals)) {}

  bool is_goal(NodeId node) const { return std::ranges::count(goals_, cell_of(node)) > 0; }
  Cost heuristic(NodeId node) const {
    Cost least = kInfiniteCost;
    for (const Cell goal : goals_) least = std::min(least, estimate()(cell_of(node), goal));
    return least;
  }

 private:
  std::vector<Cell> goals_;
};

/// Puts every cell that a search has seen in the region, and returns those that are nearest to the goal.
Task<std::vector<Cell>> gather_region(NodeTable nodes, Cell goal, NodeSet* region) {
  std::vector<Cell> nearest;
  int least = std::numeric_limits<int>::max();
  Pace pace;
  for (std::size_t page = 0; page < nodes.page_count(); ++page) {
    if (nodes.page(page) == nullptr) continue;
    for (std::size_t i = page * kPageSize; i < (page + 1) * kPageSize; ++i) {
      if (nodes[i].mark == Mark::Unseen) continue;
      const auto node = static_cast<NodeId>(i);
      region->insert(node);
      const Cell gap = cell_of(node) - goal;
      const int squared = gap.x * gap.x + gap.y * gap.y;
      if (squared < least) nearest.clear();
      least = std::min(least, squared);
      if (squared == least) nearest.push_back(cell_of(node));
    }
    if (pace.due(32)) co_yield fraction(page, nodes.page_count());
  }
  co_return nearest;
}

std::string reachable_sentence(const Reachable& reachable, Notation notation) {
  if (reachable.region.size() == 1) return tr("S is shut in, and can reach no other cell.");
  const std::string opening = tr_n("S can reach {count} cell, but not G.", "S can reach {count} cells, but not G.",
                                   static_cast<Step>(reachable.region.size()));
  if (reachable.way.size() == 1) return paragraph({opening, tr("None is nearer to G than S itself.")});
  return paragraph(
      {opening, tr("The nearest to G is {cell}, and the way there costs {cost}.",
                   {{"cell", notation.place(reachable.nearest())}, {"cost", length_text(reachable.cost)}})});
}

/// For a drive whose map has changed, where what S could reach at first says nothing.
Task<std::optional<Reachable>> no_region() { co_return std::nullopt; }

/// Goes on with `flood`, a search that sees the whole region unless it finds G.
Task<std::optional<Reachable>> reach(GridDomain domain, Notation notation, std::unique_ptr<Run> flood) {
  while (!flood->finished()) {
    flood->advance(Pace::kSlice);
    co_yield 0;
  }
  if (flood->outcome() == Outcome::Found) co_return std::nullopt;

  Reachable reachable;
  reachable.region = NodeSet(domain.size());
  Task<std::vector<Cell>> gathering = gather_region(flood->nodes(), domain.problem().goal, &reachable.region);
  flood.reset();
  while (gathering.work()) co_yield 0.5 + gathering.progress() / 4;

  BestFirst astar(AnyOfGoals(domain, gathering.finish()), HeapFrontier(Score::GPlusH, Ties::LargerG), SearchRules{});
  for (Pace pace; astar.outcome() == Outcome::Running; astar.step()) {
    if (pace.due()) co_yield 0.75;
  }
  reachable.cost = astar.cost();
  Task<std::vector<NodeId>> tracing = trace_chains({astar.latest(), &astar.nodes()}, Run::kWholePath);
  while (tracing.work()) co_yield 0.9;
  reachable.way = tracing.finish();
  Task<PathPlaces> placing = places_on(reachable.way, domain.size());
  while (placing.work()) co_yield 0.95;
  reachable.places = placing.finish();
  reachable.sentence = reachable_sentence(reachable, notation);
  co_return std::move(reachable);
}

}  // namespace

Task<std::optional<Reachable>> find_reachable(SharedProblem problem, const GridSettings& settings,
                                              const Run& finished) {
  if (finished.plans() != nullptr && !settings.changes.empty()) return no_region();
  // Breadth-first search is the quickest flood. After a run that gave up there may yet be a path, which A* finds
  // sooner.
  const bool proved = finished.outcome() == Outcome::Unreachable;
  const GridSettings plain{.algorithm = proved ? "bfs" : "astar", .moves = settings.moves, .corners = settings.corners};
  const bool flooded = proved && finished.baseline() != nullptr && finished.baseline()->traits().floods;
  std::unique_ptr<Run> flood =
      flooded || finished.outcome() == Outcome::Found ? finished.clone() : make_run(problem, plain, {});
  const Notation notation = settings.notation(problem->grid);
  return reach(GridDomain(std::move(problem), plain.movement(), plain.estimate()), notation, std::move(flood));
}

}  // namespace pathscope
