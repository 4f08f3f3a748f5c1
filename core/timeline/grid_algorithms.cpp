#include "core/timeline/grid_algorithms.h"

#include <algorithm>

#include "core/grid/grid_domain.h"
#include "core/timeline/best_first_run.h"
#include "core/timeline/grid_words.h"
#include "core/timeline/walker_run.h"

namespace pathscope {
namespace {

constexpr Step kTreeBudget = 100'000;

using Made = Result<std::unique_ptr<Run>>;

SearchRules rules_of(const GridSettings& settings) {
  return {.goal_test = settings.goal_test,
          .seen = settings.seen.value_or(Seen::Ignore),
          .budget = settings.budget.value_or(kNoLimit)};
}

Made walker(SharedProblem problem, const GridSettings& settings) {
  return make_walker_run(std::move(problem), {settings.movement(), settings.turn, settings.sight == true,
                                              settings.memory == true, settings.rotation == true});
}

Made breadth_first(SharedProblem problem, const GridSettings& settings) {
  return make_best_first_run(GridDomain(std::move(problem), settings.movement(), {}, settings.order), kGridWords,
                             {.by = Ranking::By::Oldest}, rules_of(settings));
}

Made depth_first(SharedProblem problem, const GridSettings& settings) {
  SearchRules rules = rules_of(settings);
  rules.requeue = settings.marking != Marking::Push;
  // Pushing the neighbours last to first expands the same nodes, with the same parents, as recursion does.
  NeighbourOrder order = settings.order;
  if (settings.marking == Marking::Recursive) std::ranges::reverse(order.directions);
  return make_best_first_run(GridDomain(std::move(problem), settings.movement(), {}, order), kGridWords,
                             {.by = Ranking::By::Newest}, rules);
}

template <Score kScore>
Made by_score(SharedProblem problem, const GridSettings& settings) {
  const Estimate estimate = kScore == Score::G ? Estimate{} : settings.estimate();
  return make_best_first_run(GridDomain(std::move(problem), settings.movement(), estimate, settings.order), kGridWords,
                             {.score = kScore, .ties = settings.ties}, rules_of(settings));
}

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
                  by_score<Score::GPlusH>},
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
  settings.heuristic = settings.estimate().heuristic;
  settings.seen = settings.seen.value_or(algorithm.defaults.seen);
  if (!settings.budget && settings.seen == Seen::Tree) settings.budget = kTreeBudget;
  for (std::optional<bool>* walker_switch : {&settings.sight, &settings.memory, &settings.rotation}) {
    *walker_switch = walker_switch->value_or(algorithm.defaults.switches);
  }
  return settings;
}

Result<std::unique_ptr<Run>> make_run(SharedProblem problem, const GridSettings& settings) {
  const Result<const GridAlgorithm*> algorithm = find_algorithm(settings.algorithm);
  if (!algorithm) return error_of(algorithm);
  return (*algorithm)->make(std::move(problem), with_defaults(settings));
}

std::string to_flags(const GridSettings& settings) {
  const GridAlgorithm& algorithm = algorithm_of(settings);
  const GridSettings filled = with_defaults(settings);
  std::string flags = fmt::format("--algo {}", algorithm.name);
  for (const Setting& setting : grid_settings()) {
    if (algorithm.heeds(setting.name)) flags += fmt::format(" --{} {}", setting.name, setting.get(filled));
  }
  return flags;
}

std::optional<std::string> heuristic_caution(const GridSettings& settings) {
  const Estimate estimate = with_defaults(settings).estimate();
  if (!algorithm_of(settings).heeds("heuristic") || !estimate.overestimates(settings.moves)) return std::nullopt;
  const bool weighted = estimate.weight != Estimate::kUnitWeight;
  return fmt::format(
      "{}{} overestimates with {} moves, so the path may not be the cheapest", name_of(estimate.heuristic),
      weighted ? fmt::format(" times {}", static_cast<double>(estimate.weight) / Estimate::kUnitWeight) : "",
      name_of(settings.moves));
}

std::vector<Cell> path_cells(const Run& run) {
  const std::vector<NodeId> path = run.path();
  std::vector<Cell> cells(path.size());
  std::ranges::transform(path, cells.begin(), cell_of);
  return cells;
}

}  // namespace pathscope
