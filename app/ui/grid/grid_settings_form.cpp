#include "app/ui/grid/grid_settings_form.h"

namespace pathscope::ui {
namespace {

const GridSpace& as_grid(const Space& space) { return dynamic_cast<const GridSpace&>(space); }

}  // namespace

std::vector<std::string> GridSettingsForm::summary(const Space& space) const {
  const GridSettings& chosen = as_grid(space).grid_settings();
  const GridAlgorithm& algorithm = algorithm_of(chosen);
  const GridSettings settings = with_defaults(chosen);
  std::vector<std::string> parts;
  if (algorithm.heeds("budget") && settings.budget) parts.push_back(fmt::format("budget {}", *settings.budget));
  parts.push_back(fmt::format("{} moves", name_of(settings.moves)));
  if (algorithm.heeds("turn")) parts.emplace_back(name_of(settings.turn));
  if (algorithm.heeds("heuristic")) {
    parts.emplace_back(name_of(settings.estimate().heuristic));
    if (settings.weight != Estimate::kUnitWeight) parts.back() += fmt::format(" × {}", settings.estimate().factor());
  }
  if (settings.moves == Moves::Eight && settings.corners != Corners::Never) parts.emplace_back("cuts corners");
  if (algorithm.heeds("ties")) parts.push_back(fmt::format("ties: {}", name_of(settings.ties)));
  if (heuristic_caution(chosen)) parts.front() = fmt::format("{}  {}", icon::kWarning, parts.front());
  return parts;
}

SharedSpace GridSettingsForm::switched(const Space& space, std::string_view algorithm, int weight) const {
  // These are what tell the algorithms apart, so each starts from its own, or from the preset's for it.
  const GridSettings& settings = as_grid(space).grid_settings();
  GridSettings next = settings;
  next.algorithm = algorithm;
  next.weight = weight * Estimate::kUnitWeight;
  next.seen.reset();
  next.sight = next.memory = next.rotation = std::nullopt;
  if (const std::optional<Preset> preset = preset_of(settings)) next = with_preset(next, *preset);
  return grid_space(as_grid(space).problem(), next);
}

void GridSettingsForm::first_rows(Frame& frame, Popup& popup, const Space& space) const {
  const GridSettings& settings = as_grid(space).grid_settings();
  constexpr auto kTitles = names("Default", "The article", "Russell and Norvig");
  const std::optional<Preset> preset = preset_of(settings);
  const Rect row = explained_row(frame, popup, "Preset", "Sets the rules below as that source has them");
  if (const auto clicked =
          segmented(frame, "preset", row, kTitles, preset ? static_cast<std::size_t>(*preset) : kTitles.size()))
    frame.emit(grid_command::Configure{with_preset(settings, static_cast<Preset>(*clicked))});
  popup.separator();
}

SettingsForm::Suggestions GridSettingsForm::suggestions(std::string_view setting) const {
  static constexpr auto kOrders = names("cw", "ccw", "rotating");
  return setting == "order" ? Suggestions{kOrders, "or type: N,E,S,W"} : Suggestions{};
}

}  // namespace pathscope::ui
