#include "core/grid/search/grid_algorithms.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/explain/general_run.h"
#include "core/explain/recording.h"
#include "core/grid/any_angle.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/filtered_grid.h"
#include "core/grid/search/grid_space.h"
#include "core/grid/search/walker_run.h"
#include "core/search/rise_frontier.h"

namespace pathscope {
namespace {

using Made = std::unique_ptr<Run>;

Made walker(const RunInputs& inputs) {
  const GridSettings& settings = inputs.settings;
  const WalkerRules rules{settings.movement(), settings.turn, settings.sight == true, settings.memory == true,
                          settings.rotation == true};
  return make_walker_run(inputs.problem, rules, inputs.baseline({.walks = true, .backtracks = rules.memory}),
                         settings.coordinates);
}

Made recorded(const RunInputs& inputs) {
  const auto& [grid, start, goal] = *inputs.problem;
  return make_recorded_run(*inputs.settings.recording,
                           {grid.terrain().size(), id_of(start), id_of(goal), inputs.baseline({}), inputs.words()});
}

/// What the general algorithms need of a grid.
struct GridSource {
  const RunInputs& inputs;

  FilteredGrid domain(DomainChoice choice) const {
    NeighbourOrder order = inputs.settings.order;
    if (choice.backwards) std::ranges::reverse(order.directions);
    return FilteredGrid(
        {inputs.problem, inputs.settings.movement(), choice.informed ? inputs.settings.estimate() : Estimate{}, order});
  }
  static ReversedGrid reversed(const GridDomain& domain) { return ReversedGrid(domain); }
  Vocabulary words() const { return inputs.words(); }
  std::shared_ptr<const Baseline> baseline(SearchTraits traits) const { return inputs.baseline(traits); }
};

Made general(const RunInputs& inputs) {
  if (!queues_by_rise(inputs.problem->grid, inputs.settings)) {
    const General algorithm = general_named(inputs.settings.algorithm).value_or(General::AStar);
    return make_general_run(algorithm, inputs.settings.search(), GridSource{inputs});
  }
  using Search = BestFirst<FilteredGrid, RiseFrontier<kOctileRises>>;
  const Ranking ranking = inputs.ranking();
  const SearchRules rules = inputs.rules();
  SearchTraits traits = traits_of(ranking, rules);
  traits.floods = true;
  return std::make_unique<SearchRun<Search>>(Search(FilteredGrid(inputs.domain(inputs.settings.estimate())), {}, rules),
                                             std::make_shared<const BestFirstNarrator>(inputs.words(), ranking, rules),
                                             ranking.score, inputs.baseline(traits));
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
    return refuse("jump point search skips cells as all alike, so it cannot serve a map with weights");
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
  if (grid.has_weights()) return refuse("a waypoint graph turns only at walls, so it cannot serve a map with weights");
  if (movement.moves == Moves::Eight && movement.corners != Corners::Never)
    return refuse("a waypoint graph stands its waypoints off the walls' corners, so it needs corners set to never");
  return build_graph(grid, movement.moves);
}

Task<MapIndex> no_index() { co_return MapIndex(); }

Result<Task<MapIndex>> check_for_theta(const Grid& grid, Movement movement) {
  if (grid.has_weights())
    return refuse("Theta* prices a line by its length alone, so it cannot serve a map with weights");
  if (movement != Movement())
    return refuse("Theta*'s lines go at any angle and touch no wall, so it needs 8 moves and corners set to never");
  if (std::max(grid.width(), grid.height()) > kLargestAnyAngleSide)
    return refuse("Theta* serves maps of up to {side} by {side}", {{"side", kLargestAnyAngleSide}});
  return no_index();
}

// The names of flags, which are not translated.
constexpr std::string_view kWalkerSettings = "turn sight memory rotation";
constexpr std::string_view kIndexedSettings = "heuristic weight ties budget";
constexpr std::string_view kThetaSettings = "ties budget";
constexpr std::string_view kAStarDriveSettings = "ties sense";

/// The walkers, the general algorithms, those that index the map, Theta*, and the drives.
std::vector<GridAlgorithm> list_grid_algorithms() {
  std::vector<GridAlgorithm> all{
      {{"fixed-scan", tr_noop("Fixed scan"),
        tr_noop("A blind walker: it scans from north and steps on the first free cell"), kWalkerSettings},
       walker},
      {{"rotating-scan",
        tr_noop("Rotating scan"),
        tr_noop("A walker that scans from Y, remembers, and goes straight when it sees G"),
        kWalkerSettings,
        {.switches = true}},
       walker}};
  for (const GeneralAlgorithm& algorithm : general_algorithms()) all.push_back({algorithm, general});
  all.push_back({{"jps",
                  tr_noop("Jump point search"),
                  tr_noop("A* that scans along lines, and queues only where a path may have to turn"),
                  kIndexedSettings,
                  {.seen = Seen::Reopen}},
                 make_jump_point_run,
                 index_for_jumps});
  all.push_back({{"waypoint-graph",
                  tr_noop("Waypoint graph"),
                  tr_noop("A* on a graph of the walls' corners, built once for the map"),
                  kIndexedSettings,
                  {.seen = Seen::Reopen}},
                 make_waypoint_run,
                 index_for_waypoints});
  all.push_back({{"theta",
                  tr_noop("Theta*"),
                  tr_noop("A* with paths at any angle: a cell's parent may be far off, if it is in sight"),
                  kThetaSettings,
                  {.seen = Seen::Update, .own_heuristic = true}},
                 make_theta_run,
                 check_for_theta,
                 true});
  all.push_back({{kAStarDrive,
                  tr_noop("A* drive"),
                  tr_noop("An agent walks A*'s plan, and plans afresh when the map changes"),
                  kAStarDriveSettings,
                  {.seen = Seen::Reopen, .own_heuristic = true}},
                 make_astar_drive,
                 nullptr,
                 false,
                 true});
  all.push_back({{"dstar-lite",
                  tr_noop("D* Lite"),
                  tr_noop("A drive that repairs its last plan, instead of starting afresh"),
                  "sense",
                  {.own_heuristic = true}},
                 make_dstar_lite_drive,
                 nullptr,
                 false,
                 true});
  return all;
}

}  // namespace

bool GridAlgorithm::heeds(std::string_view setting) const {
  return setting == "moves" || setting == "corners" || Algorithm::heeds(setting);
}

std::span<const GridAlgorithm> grid_algorithms() {
  static const std::vector<GridAlgorithm> all = list_grid_algorithms();
  return all;
}

Result<const GridAlgorithm*> find_algorithm(std::string_view name) {
  std::vector<std::string_view> known(grid_algorithms().size());
  std::ranges::transform(grid_algorithms(), known.begin(), &Algorithm::name);
  return parse_choice(listed_name(name), known).map([](std::size_t index) { return &grid_algorithms()[index]; });
}

const GridAlgorithm& algorithm_of(const GridSettings& settings) {
  static const GridAlgorithm playing{
      {kRecordedAlgorithm, tr_noop("Your program"), tr_noop("A recording of its order"), ""}, recorded};
  if (settings.is_recorded()) return playing;
  const std::span<const GridAlgorithm> all = grid_algorithms();
  const auto found = std::ranges::find(all, listed_name(settings.algorithm), &Algorithm::name);
  return found != all.end() ? *found : *std::ranges::find(all, "astar", &Algorithm::name);
}

GridSettings with_defaults(GridSettings settings) {
  const GridAlgorithm& algorithm = algorithm_of(settings);
  settings.set_search(with_defaults(settings.search(), algorithm));
  if (algorithm.defaults.own_heuristic)
    settings.heuristic = algorithm.any_angle ? Heuristic::Euclidean : default_heuristic(settings.moves);
  settings.heuristic = settings.estimate().heuristic;
  for (std::optional<bool>* walker_switch : {&settings.sight, &settings.memory, &settings.rotation}) {
    *walker_switch = walker_switch->value_or(algorithm.defaults.switches);
  }
  return settings;
}

bool queues_by_rise(const Grid& grid, const GridSettings& settings) {
  const Estimate estimate = settings.estimate();
  return settings.algorithm == "astar" && settings.ties == Ties::LeastRise && settings.moves == Moves::Eight &&
         settings.seen != Seen::Tree && estimate.heuristic == Heuristic::Octile &&
         estimate.weight == Estimate::kUnitWeight && !grid.has_weights();
}

Result<Task<MapIndex>> index_map(const Grid& grid, const GridSettings& settings) {
  if (settings.is_recorded()) return no_index();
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

std::string to_flags(const GridSettings& settings) { return to_flags(GridSpace(nullptr, settings)); }

std::optional<std::string> heuristic_caution(const GridSettings& settings) {
  const Estimate estimate = with_defaults(settings).estimate();
  if (!algorithm_of(settings).heeds("heuristic") || !estimate.overestimates(settings.moves)) return std::nullopt;
  const std::string heuristic(name_of(estimate.heuristic));
  if (estimate.weight == Estimate::kUnitWeight)
    return tr("{heuristic} overestimates with {moves} moves, so the path may not be the cheapest",
              {{"heuristic", heuristic}, {"moves", name_of(settings.moves)}});
  return tr(
      "{heuristic} times {weight} overestimates with {moves} moves, so the path may not be the cheapest",
      {{"heuristic", heuristic}, {"weight", fmt::format("{}", estimate.factor())}, {"moves", name_of(settings.moves)}});
}

std::vector<Cell> path_cells(const Run& run) { return cells_of(run.path()); }

}  // namespace pathscope
