#include "core/explain/best_first_run.h"
#include "core/grid/search/grid_runs.h"

namespace pathscope {
namespace {

Vocabulary about_waypoints(Vocabulary words) {
  words.noun = "waypoint";
  return words;
}

std::vector<CodeLine> waypoint_code(Ranking ranking) {
  using enum EventKind;
  return {{0, "join S and G to the graph", {}},
          {0, "while Start is not empty", {Exhausted, OutOfBudget}},
          {1, fmt::format("X ← {} in Start", best_of(ranking)), {Taken}},
          {1, "if X is G: return the path", {NotGoal, Found}},
          {1, "for each waypoint n joined to X", {InStart, InSearched}},
          {2, "new: add n to Start", {Added}},
          {2, "cheaper: update n", {Updated, Reopened}},
          {1, "add X to Searched", {Closed}}};
}

class WaypointNarrator final : public BestFirstNarrator {
 public:
  WaypointNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules)
      : BestFirstNarrator(about_waypoints(words), ranking, rules, waypoint_code(ranking)) {}

  std::string opening(const Run& run) const override {
    const WaypointGraph& graph = waypoints_in(run)->graph();
    return fmt::format(
        "The graph is built once: {} at the walls' outer corners, and {}. A* searches it in place of the cells.",
        counted(static_cast<std::int64_t>(graph.waypoint_count()), "waypoint"),
        counted(static_cast<std::int64_t>(graph.edge_count()), "edge"));
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    if (event.kind != EventKind::Added) return BestFirstNarrator::sentence(event, before, after);
    return fmt::format("An edge of length {} leads to {}, which joins Start with g = {}.",
                       words().figure(waypoints_in(after)->cost(event.from, event.node)), words().place(event.node),
                       words().figure(event.g));
  }
};

}  // namespace

std::unique_ptr<Run> make_waypoint_run(const RunInputs& inputs) {
  const GridSettings& settings = inputs.settings;
  return make_scored_run(
      WaypointDomain(inputs.index.graph, settings.estimate(), inputs.problem->start, inputs.problem->goal),
      inputs.ranking(), inputs.rules(),
      std::make_shared<const WaypointNarrator>(inputs.words(), inputs.ranking(), inputs.rules()),
      inputs.baseline({.informed = true}));
}

const WaypointDomain* waypoints_in(const Run& run) {
  const auto* search = search_in<BestFirst<WaypointDomain, HeapFrontier>>(run);
  return search != nullptr ? &search->domain() : nullptr;
}

}  // namespace pathscope
