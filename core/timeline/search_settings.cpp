#include "core/timeline/search_settings.h"

#include <algorithm>
#include <cmath>

namespace pathscope {
namespace {

/// Keeps the tickets of a tree search, up to eight an expansion, and its memory within bounds.
constexpr Step kLargestBudget = 5'000'000;
constexpr double kLargestWeight = 1000;

Result<void> set_weight(SearchSettings& settings, std::string_view text) {
  return parse_number(text, 0, kLargestWeight).map([&](double weight) {
    settings.weight = static_cast<int>(std::lround(weight * SearchSettings::kUnitWeight));
  });
}

Result<void> set_budget(SearchSettings& settings, std::string_view text) {
  if (trim(text) != "none")
    return parse_integer(text, 1, kLargestBudget).map([&](Step steps) { settings.budget = steps; });
  settings.budget.reset();
  return {};
}

using EngineSetting = SettingOf<SearchSettings>;

}  // namespace

std::span<const SettingOf<SearchSettings>> search_settings() {
  static const std::array settings_table{
      EngineSetting{{"weight", "Weight of h", "Multiplies h; above 1, A* may miss the optimum", {}},
                    [](const SearchSettings& settings) { return fmt::format("{}", settings.factor()); },
                    set_weight},
      choice_setting<SearchSettings, Ties, &SearchSettings::ties>("ties", "Ties",
                                                                  "Which node is taken when f is equal"),
      choice_setting<SearchSettings, GoalTest, &SearchSettings::goal_test>(
          "goal-test", "Goal test on", "Test a node when it leaves Start, or when it enters"),
      choice_setting<SearchSettings, Seen, &SearchSettings::seen>(
          "seen", "Seen before",
          "Ignore a node met again, update it in Start, also reopen it from Searched, or never check (tree)"),
      choice_setting<SearchSettings, DepthFirstMarking, &SearchSettings::marking>(
          "marking", "Mark on", "When depth-first search marks a node; recursive visits the first neighbour first"),
      EngineSetting{
          {"budget", "Budget", "Stop after this many expansions; searches that can blow up always have one", {}},
          [](const SearchSettings& settings) { return settings.budget ? std::to_string(*settings.budget) : "none"; },
          set_budget},
      choice_setting<SearchSettings, bool, &SearchSettings::table>(
          "table", "Table",
          "Iterative deepening skips a node it has reached as cheaply; off, it avoids only its own path"),
  };
  return settings_table;
}

Result<void> set_by_name(SearchSettings& settings, std::string_view name, std::string_view value) {
  const auto setting = std::ranges::find(search_settings(), name, &SettingLabel::name);
  if (setting == search_settings().end()) return fail("there is no setting {} here", excerpt(name));
  return setting->set(settings, value);
}

}  // namespace pathscope
