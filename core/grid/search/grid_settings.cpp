#include "core/grid/search/grid_settings.h"

#include <cmath>

namespace pathscope {
namespace {

/// Keeps the tickets of a tree search, up to eight an expansion, and its memory within bounds.
constexpr Step kLargestBudget = 5'000'000;
constexpr double kLargestWeight = 1000;

template <class Value, auto kMember>
constexpr Setting choice(std::string_view name, std::string_view title, std::string_view help) {
  return {name,
          title,
          help,
          kNames<Value>,
          [](const GridSettings& settings) {
            return std::string(name_of(std::optional<Value>(settings.*kMember).value_or(Value{})));
          },
          [](GridSettings& settings, std::string_view text) {
            return parse_name<Value>(text).map([&](Value value) { settings.*kMember = value; });
          }};
}

Result<void> set_budget(GridSettings& settings, std::string_view text) {
  if (trim(text) != "none")
    return parse_integer(text, 1, kLargestBudget).map([&](Step steps) { settings.budget = steps; });
  settings.budget.reset();
  return {};
}

constexpr std::array kSettings{
    choice<Moves, &GridSettings::moves>("moves", "Moves", "Straight moves only, or diagonals too"),
    choice<Corners, &GridSettings::corners>("corners", "Cut corners",
                                            "How many walls a diagonal move may pass on its two sides"),
    choice<Heuristic, &GridSettings::heuristic>("heuristic", "Heuristic",
                                                "The estimate h; by default octile for 8 moves and manhattan for 4"),
    Setting{"weight",
            "Weight of h",
            "Multiplies h; above 1, A* may miss the optimum",
            {},
            [](const GridSettings& settings) { return fmt::format("{}", settings.estimate().factor()); },
            [](GridSettings& settings, std::string_view text) {
              return parse_number(text, 0, kLargestWeight).map([&](double weight) {
                settings.weight = static_cast<int>(std::lround(weight * Estimate::kUnitWeight));
              });
            }},
    choice<Ties, &GridSettings::ties>("ties", "Ties", "Which node is taken when f is equal"),
    choice<GoalTest, &GridSettings::goal_test>("goal-test", "Goal test on",
                                               "Test a node when it leaves Start, or when it enters"),
    choice<Seen, &GridSettings::seen>(
        "seen", "Seen before",
        "Ignore a node met again, update it in Start, also reopen it from Searched, or never check (tree)"),
    Setting{"order",
            "Neighbour order",
            "cw, ccw, rotating (clockwise from Y), or directions such as N,E,S,W",
            {},
            [](const GridSettings& settings) { return to_text(settings.order); },
            [](GridSettings& settings, std::string_view text) {
              return parse_order(text).map([&](NeighbourOrder order) { settings.order = order; });
            }},
    choice<DepthFirstMarking, &GridSettings::marking>(
        "marking", "Mark on", "When depth-first search marks a node; recursive visits the first neighbour first"),
    Setting{"budget",
            "Budget",
            "Stop after this many expansions; searches that can blow up always have one",
            {},
            [](const GridSettings& settings) { return settings.budget ? std::to_string(*settings.budget) : "none"; },
            set_budget},
    choice<bool, &GridSettings::table>(
        "table", "Table",
        "Iterative deepening skips a cell it has reached as cheaply; off, it avoids only its own path"),
    choice<Rotation, &GridSettings::turn>("turn", "Scan", "A walker scans clockwise or counter-clockwise"),
    choice<bool, &GridSettings::sight>("sight", "Sight", "A walker goes straight to G once nothing is in the way"),
    choice<bool, &GridSettings::memory>("memory", "Memory",
                                        "A walker skips cells in Searched and backs out of dead ends"),
    choice<bool, &GridSettings::rotation>("rotation", "Rotation", "A walker starts each scan at Y instead of at 0"),
};

}  // namespace

std::span<const Setting> grid_settings() { return kSettings; }

GridSettings with_preset(const GridSettings& settings, Preset preset) {
  GridSettings set{.algorithm = settings.algorithm,
                   .moves = settings.moves,
                   .heuristic = settings.heuristic,
                   .weight = settings.weight,
                   .budget = settings.budget,
                   .coordinates = settings.coordinates};
  // Both sources have one best-first loop, which reopens whatever the score. A* does so anyway.
  if (preset != Preset::Default && (set.algorithm == "dijkstra" || set.algorithm == "greedy")) set.seen = Seen::Reopen;
  if (preset == Preset::Article) {
    set.corners = Corners::Always;
  } else if (preset == Preset::RussellNorvig) {
    // The book leaves ties open; first in, first out is how its exercises are usually worked.
    set.ties = Ties::Oldest;
    set.table = false;
    if (set.algorithm == "bfs") set.goal_test = GoalTest::Generation;
    if (set.algorithm == "dfs") set.marking = DepthFirstMarking::Recursive;
  }
  return set;
}

std::optional<Preset> preset_of(const GridSettings& settings) {
  for (const Preset preset : {Preset::Default, Preset::Article, Preset::RussellNorvig}) {
    if (with_preset(settings, preset) == settings) return preset;
  }
  return std::nullopt;
}

}  // namespace pathscope
