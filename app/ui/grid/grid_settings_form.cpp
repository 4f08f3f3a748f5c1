#include "app/ui/grid/grid_settings_form.h"

#include "app/ui/kit/form_rows.h"

namespace pathscope::ui {
namespace {

const GridSpace& as_grid(const Space& space) { return dynamic_cast<const GridSpace&>(space); }

std::string settings_label(const Space& space) {
  return space.caution() ? fmt::format("{}  {}", icon::kWarning, tr("Settings")) : tr("Settings");
}

}  // namespace

// After the plain word comes only what is not usual, so that a newcomer's first sight of the button has no jargon.
std::vector<std::string> GridSettingsForm::summary(const Space& space) const {
  const GridSettings& chosen = as_grid(space).grid_settings();
  const GridAlgorithm& algorithm = algorithm_of(chosen);
  const GridSettings settings = with_defaults(chosen);
  const Estimate estimate = settings.estimate();
  std::vector<std::string> parts{settings_label(space)};
  if (algorithm.heeds("budget") && settings.budget)
    parts.push_back(tr_n("stops after {count} step", "stops after {count} steps", *settings.budget));
  if (algorithm.drives && settings.sense)
    parts.push_back(tr_n("sees {count} cell", "sees {count} cells", *settings.sense));
  if (settings.moves == Moves::Four) parts.push_back(tr("no diagonals"));
  if (settings.moves == Moves::Eight && settings.corners != Corners::Never) parts.push_back(tr("cuts corners"));
  if (algorithm.heeds("turn") && settings.turn != Rotation::Clockwise) parts.push_back(tr("scans counter-clockwise"));
  if (algorithm.heeds("heuristic") && estimate.heuristic != default_heuristic(settings.moves))
    parts.push_back(tr("h is {heuristic}", {{"heuristic", name_of(estimate.heuristic)}}));
  if (algorithm.heeds("weight") && settings.weight != Estimate::kUnitWeight)
    parts.push_back(fmt::format("h × {}", estimate.factor()));
  if (algorithm.heeds("ties") && settings.ties != GridSettings{}.ties)
    parts.push_back(tr("ties go by {rule}", {{"rule", name_of(settings.ties)}}));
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
  if (const auto changes = static_cast<Step>(settings.changes.size()); changes > 0) {
    const std::string forget = tr_n("Forget {count} change", "Forget {count} changes", changes);
    const std::array<RowButton, 1> buttons{
        {{"forget", forget, false, true, tr("Take away all that was painted during the drive")}}};
    if (button_row(frame, popup, "changes", tr("On the way"), buttons)) frame.emit(grid_command::ForgetChanges{});
  }
  if (algorithm_of(settings).drives) return;
  using enum Preset;
  if (const auto preset =
          preset_row(frame, popup, {Default, Article, RussellNorvig, RussellNorvig3, Berkeley}, preset_of(settings)))
    frame.emit(grid_command::Configure{with_preset(settings, *preset)});
}

SettingsForm::Suggestions GridSettingsForm::suggestions(std::string_view setting) const {
  static constexpr auto kOrders = names("cw", "ccw", "rotating");
  static constexpr auto kRanges = names("all", "1", "2", "3", "5", "10");
  static constexpr auto kRangeLabels = names(tr_noop("no fog"), "1", "2", "3", "5", "10");
  if (setting == "sense") return {kRanges, tr("or type a number"), kRangeLabels};
  return setting == "order" ? Suggestions{kOrders, tr("or type: N,E,S,W")} : Suggestions{};
}

}  // namespace pathscope::ui
