#include "core/grid/search/grid_algorithms.h"

#include <algorithm>

#include "core/explain/best_first_run.h"
#include "core/grid/grid_domain.h"
#include "core/grid/search/walker_run.h"
#include "core/search/rise_frontier.h"

namespace pathscope {
namespace {

constexpr Step kTreeBudget = 100'000;
constexpr Step kDeepeningBudget = 1'000'000;

using Made = std::unique_ptr<Run>;

Made walker(const RunInputs& inputs) {
  const GridSettings& settings = inputs.settings;
  const WalkerRules rules{settings.movement(), settings.turn, settings.sight == true, settings.memory == true,
                          settings.rotation == true};
  return make_walker_run(inputs.problem, rules, inputs.baseline({.walks = true, .backtracks = rules.memory}),
                         settings.coordinates);
}

/// The baseline of a search that goes from neighbour to neighbour, and so floods a map that has no path.
std::shared_ptr<const Baseline> cell_by_cell(const RunInputs& inputs, Ranking ranking, SearchRules rules) {
  SearchTraits traits = traits_of(ranking, rules);
  traits.floods = true;
  return inputs.baseline(traits);
}

Made best_first(const RunInputs& inputs, const GridDomain& domain, Ranking ranking, SearchRules rules) {
  return make_best_first_run(domain, inputs.words(), ranking, rules, cell_by_cell(inputs, ranking, rules));
}

Made breadth_first(const RunInputs& inputs) {
  return best_first(inputs, inputs.domain({}), {.by = Ranking::By::Oldest}, inputs.rules());
}

Made depth_first(const RunInputs& inputs) {
  const GridSettings& settings = inputs.settings;
  SearchRules rules = inputs.rules();
  rules.requeue = settings.marking != DepthFirstMarking::Push;
  // Pushing the neighbours last to first expands the same nodes, with the same parents, as recursion does.
  NeighbourOrder order = settings.order;
  if (settings.marking == DepthFirstMarking::Recursive) std::ranges::reverse(order.directions);
  return best_first(inputs, GridDomain(inputs.problem, settings.movement(), {}, order), {.by = Ranking::By::Newest},
                    rules);
}

template <Score kScore>
Made by_score(const RunInputs& inputs) {
  Ranking ranking = inputs.ranking();
  ranking.score = kScore;
  return best_first(inputs, inputs.domain(kScore == Score::G ? Estimate{} : inputs.settings.estimate()), ranking,
                    inputs.rules());
}

Made astar(const RunInputs& inputs) {
  if (!queues_by_rise(inputs.problem->grid, inputs.settings)) return by_score<Score::GPlusH>(inputs);
  using Search = BestFirst<GridDomain, RiseFrontier<kOctileRises>>;
  const Ranking ranking = inputs.ranking();
  const SearchRules rules = inputs.rules();
  return std::make_unique<SearchRun<Search>>(Search(inputs.domain(inputs.settings.estimate()), {}, rules),
                                             std::make_shared<const BestFirstNarrator>(inputs.words(), ranking, rules),
                                             ranking.score, cell_by_cell(inputs, ranking, rules));
}

template <Score kScore>
Made from_both_ends(const RunInputs& inputs) {
  return make_bidirectional_run(inputs, kScore);
}

Task<MapIndex> build_jumps(Grid grid, Movement movement) {
  auto building = JumpMap::build(std::move(grid), movement);
  while (building.work()) co_yield building.progress();
  MapIndex index;
  index.jumps = building.finish();
  co_return index;
}

Result<Task<MapIndex>> index_for_jumps(const Grid& grid, Movement movement) {
  if (grid.has_weights())
    return fail("jump point search skips cells as all alike, so it cannot serve a map with weights");
  return build_jumps(grid, movement);
}

Task<MapIndex> build_graph(Grid grid, Moves moves) {
  auto building = WaypointGraph::build(std::move(grid), moves);
  while (building.work()) co_yield building.progress();
  MapIndex index;
  index.graph = building.finish();
  co_return index;
}

Result<Task<MapIndex>> index_for_waypoints(const Grid& grid, Movement movement) {
  if (grid.has_weights()) return fail("a waypoint graph turns only at walls, so it cannot serve a map with weights");
  if (movement.moves == Moves::Eight && movement.corners != Corners::Never)
    return fail("a waypoint graph stands its waypoints off the walls' corners, so it needs corners set to never");
  return build_graph(grid, movement.moves);
}

Task<MapIndex> no_index() { co_return MapIndex(); }

constexpr std::string_view kWalkerSettings = "turn sight memory rotation";

constexpr std::array kAlgorithms{
    GridAlgorithm{"fixed-scan",
                  "Fixed scan",
                  "A blind walker: it scans from north and steps on the first free cell",
                  kWalkerSettings,
                  {},
                  walker},
    GridAlgorithm{"rotating-scan",
                  "Rotating scan",
                  "A walker that scans from Y, remembers, and goes straight when it sees G",
                  kWalkerSettings,
                  {.switches = true},
                  walker},
    GridAlgorithm{"bfs",
                  "Breadth-first",
                  "Takes the oldest in Start: the fewest moves, not the least cost",
                  "goal-test seen order budget",
                  {},
                  breadth_first},
    GridAlgorithm{"dfs",
                  "Depth-first",
                  "Takes the newest in Start: any path, however long",
                  "marking goal-test seen order budget",
                  {},
                  depth_first},
    GridAlgorithm{"dijkstra",
                  "Dijkstra",
                  "Takes the lowest g: the least cost, found by flooding",
                  "ties goal-test seen order budget",
                  {.seen = Seen::Update},
                  by_score<Score::G>},
    GridAlgorithm{"greedy",
                  "Greedy",
                  "Takes the lowest h: quick, but easily misled",
                  "heuristic ties goal-test seen order budget",
                  {.seen = Seen::Update},
                  by_score<Score::H>},
    GridAlgorithm{"astar",
                  "A*",
                  "Takes the lowest g + h: the least cost, if h never overestimates",
                  "heuristic weight ties goal-test seen order budget",
                  {.seen = Seen::Reopen},
                  astar},
    GridAlgorithm{"iddfs",
                  "Iterative deepening",
                  "Depth-first passes, each one move deeper: the fewest moves",
                  "table order budget",
                  {.budget = kDeepeningBudget},
                  make_iddfs_run},
    GridAlgorithm{"idastar",
                  "IDA*",
                  "Depth-first passes under a rising limit on g + h: the least cost",
                  "heuristic weight table order budget",
                  {.budget = kDeepeningBudget},
                  make_idastar_run},
    GridAlgorithm{"bidirectional-dijkstra",
                  "Bidirectional Dijkstra",
                  "Floods from both ends until no path can beat their best meeting",
                  "ties order budget",
                  {},
                  from_both_ends<Score::G>},
    GridAlgorithm{"bidirectional-astar",
                  "Bidirectional A*",
                  "A* from both ends, until no path can beat their best meeting",
                  "heuristic ties order budget",
                  {},
                  from_both_ends<Score::GPlusH>},
    GridAlgorithm{"jps",
                  "Jump point search",
                  "A* that scans along lines, and queues only where a path may have to turn",
                  "heuristic weight ties budget",
                  {.seen = Seen::Reopen},
                  make_jump_point_run,
                  index_for_jumps},
    GridAlgorithm{"waypoint-graph",
                  "Waypoint graph",
                  "A* on a graph of the walls' corners, built once for the map",
                  "heuristic weight ties budget",
                  {.seen = Seen::Reopen},
                  make_waypoint_run,
                  index_for_waypoints},
};

}  // namespace

bool GridAlgorithm::heeds(std::string_view setting) const {
  return setting == "moves" || setting == "corners" || std::ranges::count(words(settings), setting) > 0;
}

std::span<const GridAlgorithm> grid_algorithms() { return kAlgorithms; }

Result<const GridAlgorithm*> find_algorithm(std::string_view name) {
  std::array<std::string_view, kAlgorithms.size()> known;
  std::ranges::transform(kAlgorithms, known.begin(), &GridAlgorithm::name);
  return parse_choice(name, known).map([](std::size_t index) { return &kAlgorithms[index]; });
}

const GridAlgorithm& algorithm_of(const GridSettings& settings) {
  const auto* found = std::ranges::find(kAlgorithms, settings.algorithm, &GridAlgorithm::name);
  return found != kAlgorithms.end() ? *found : *std::ranges::find(kAlgorithms, "astar", &GridAlgorithm::name);
}

GridSettings with_defaults(GridSettings settings) {
  const GridAlgorithm& algorithm = algorithm_of(settings);
  if (!algorithm.heeds("weight")) settings.weight = Estimate::kUnitWeight;
  if (!algorithm.heeds("seen")) settings.seen.reset();
  if (!algorithm.heeds("goal-test")) settings.goal_test = GoalTest::Expansion;
  if (!settings.budget) settings.budget = algorithm.defaults.budget;
  settings.heuristic = settings.estimate().heuristic;
  settings.seen = settings.seen.value_or(algorithm.defaults.seen);
  if (!settings.budget && settings.seen == Seen::Tree) settings.budget = kTreeBudget;
  for (std::optional<bool>* walker_switch : {&settings.sight, &settings.memory, &settings.rotation}) {
    *walker_switch = walker_switch->value_or(algorithm.defaults.switches);
  }
  return settings;
}

bool queues_by_rise(const Grid& grid, const GridSettings& settings) {
  const Estimate estimate = settings.estimate();
  return settings.algorithm == "astar" && settings.ties == Ties::LeastRise && settings.moves == Moves::Eight &&
         estimate.heuristic == Heuristic::Octile && estimate.weight == Estimate::kUnitWeight && !grid.has_weights();
}

Result<Task<MapIndex>> index_map(const Grid& grid, const GridSettings& settings) {
  const Result<const GridAlgorithm*> algorithm = find_algorithm(settings.algorithm);
  if (!algorithm) return error_of(algorithm);
  return (*algorithm)->index != nullptr ? (*algorithm)->index(grid, settings.movement()) : no_index();
}

std::unique_ptr<Run> make_run(SharedProblem problem, const GridSettings& settings, const MapIndex& index) {
  return algorithm_of(settings).make({std::move(problem), with_defaults(settings), index});
}

Result<std::unique_ptr<Run>> make_run(SharedProblem problem, const GridSettings& settings) {
  Result<Task<MapIndex>> indexing = index_map(problem->grid, settings);
  if (!indexing) return error_of(indexing);
  return make_run(std::move(problem), settings, indexing->finish());
}

std::string to_flags(const GridSettings& settings) {
  const GridAlgorithm& algorithm = algorithm_of(settings);
  const GridSettings filled = with_defaults(settings);
  std::string flags = fmt::format("--algo {}", algorithm.name);
  for (const Setting& setting : grid_settings()) {
    if (algorithm.heeds(setting.name)) flags += fmt::format(" --{} {}", setting.name, setting.get(filled));
  }
  if (settings.coordinates != Coordinates::Xy) flags += fmt::format(" --coordinates {}", name_of(settings.coordinates));
  return flags;
}

std::vector<std::string> racer_names(std::span<const GridSettings> racers) {
  std::vector<std::string> all;
  for (const GridSettings& racer : racers) {
    const GridAlgorithm& algorithm = algorithm_of(racer);
    std::vector<std::string> parts{std::string(algorithm.title)};
    for (const Setting& setting : grid_settings()) {
      const std::string value = setting.get(with_defaults(racer));
      const bool of_the_map = setting.name == "moves" || setting.name == "corners";
      const auto differs = [&](const GridSettings& other) {
        return (of_the_map || other.algorithm == racer.algorithm) && setting.get(with_defaults(other)) != value;
      };
      if (algorithm.heeds(setting.name) && std::ranges::any_of(racers, differs))
        parts.push_back(fmt::format("{} {}", setting.name, value));
    }
    all.push_back(join(parts, ", "));
  }
  return all;
}

std::optional<std::string> heuristic_caution(const GridSettings& settings) {
  const Estimate estimate = with_defaults(settings).estimate();
  if (!algorithm_of(settings).heeds("heuristic") || !estimate.overestimates(settings.moves)) return std::nullopt;
  const bool weighted = estimate.weight != Estimate::kUnitWeight;
  return fmt::format("{}{} overestimates with {} moves, so the path may not be the cheapest",
                     name_of(estimate.heuristic), weighted ? fmt::format(" times {}", estimate.factor()) : "",
                     name_of(settings.moves));
}

std::vector<Cell> path_cells(const Run& run) { return cells_of(run.path()); }

}  // namespace pathscope
