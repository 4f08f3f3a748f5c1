#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/search/frontier.h"
#include "core/search/rules.h"

namespace pathscope {

/// When a depth-first search treats a node as seen. Marking on push is "breadth-first with a stack".
enum class DepthFirstMarking : std::uint8_t { Push, Pop, Recursive };
template <>
inline constexpr auto kNames<DepthFirstMarking> = names("push", "pop", "recursive");

/// The points on which textbooks differ in any space. What is left unset follows the algorithm.
struct SearchSettings {
  /// The weight of h is kept in thousandths, so that it is the same on every machine.
  static constexpr int kUnitWeight = 1000;

  std::string algorithm = "astar";
  int weight = kUnitWeight;
  Ties ties = Ties::LargerG;
  GoalTest goal_test = GoalTest::Expansion;
  std::optional<Seen> seen;
  DepthFirstMarking marking = DepthFirstMarking::Pop;
  std::optional<Step> budget;
  bool table = true;  ///< Iterative deepening remembers the best route to each node.

  double factor() const { return static_cast<double>(weight) / kUnitWeight; }
  SearchRules rules() const {
    return {.goal_test = goal_test, .seen = seen.value_or(Seen::Ignore), .budget = budget.value_or(kNoLimit)};
  }
  bool operator==(const SearchSettings&) const = default;
};

/// What flags, the window's controls and the line printed on a result say of a setting.
struct SettingLabel {
  std::string_view name;  ///< The flag, without its dashes.
  std::string_view title;
  std::string_view help;
  std::span<const std::string_view> choices;  ///< Empty where the value is typed.
};

/// One member of some settings, as text.
template <class Settings>
struct SettingOf : SettingLabel {
  /// The value in force, of settings that with_defaults() has filled in.
  std::string (*get)(const Settings&);
  Result<void> (*set)(Settings&, std::string_view);
};

/// A setting whose values are an enum's names.
template <class Settings, class Value, auto kMember>
constexpr SettingOf<Settings> choice_setting(std::string_view name, std::string_view title, std::string_view help) {
  return {{name, title, help, kNames<Value>},
          [](const Settings& settings) {
            return std::string(name_of(std::optional<Value>(settings.*kMember).value_or(Value{})));
          },
          [](Settings& settings, std::string_view text) {
            return parse_name<Value>(text).map([&](Value value) { settings.*kMember = value; });
          }};
}

/// The engine's own.
std::span<const SettingOf<SearchSettings>> search_settings();

}  // namespace pathscope
