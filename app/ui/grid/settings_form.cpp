#include "app/ui/grid/settings_form.h"

namespace pathscope::ui {
namespace {

constexpr float kLabelWidth = 130;
constexpr std::string_view kWeighted = "Weighted A*";
constexpr const char* kSlidersIcon = "\uf1de";

bool is_weighted(const GridSettings& settings) {
  return settings.algorithm == "astar" && settings.weight != Estimate::kUnitWeight;
}

std::string_view title_of(const GridSettings& settings) {
  return is_weighted(settings) ? kWeighted : algorithm_of(settings).title;
}

/// The few settings that say most about this run, the most telling first.
std::vector<std::string> summary(const GridSettings& chosen) {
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

void switch_to(Frame& frame, const GridSettings& settings, std::string_view algorithm, int weight) {
  // These are what tell the algorithms apart, so each starts from its own, or from the preset's for it.
  GridSettings next = settings;
  next.algorithm = algorithm;
  next.weight = weight;
  next.seen.reset();
  next.sight = next.memory = next.rotation = std::nullopt;
  if (const std::optional<Preset> preset = preset_of(settings)) next = with_preset(next, *preset);
  frame.emit(grid_command::Configure{next});
}

void algorithm_menu(Frame& frame, Popup& popup, const GridSettings& settings) {
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    if (algorithm.name == "bfs" || algorithm.name == "iddfs") popup.separator();
    if (popup.item(algorithm.title, {.shortcut = algorithm.summary, .checked = algorithm.title == title_of(settings)}))
      switch_to(frame, settings, algorithm.name, Estimate::kUnitWeight);
    if (algorithm.name == "astar" &&
        popup.item(kWeighted, {.shortcut = "Takes the lowest g + w × h: quicker, at up to w times the least cost",
                               .checked = is_weighted(settings)}))
      switch_to(frame, settings, algorithm.name, 2 * Estimate::kUnitWeight);
  }
}

Rect explained_row(Frame& frame, Popup& popup, std::string_view title, std::string_view help) {
  const Rect row = popup.labelled_row(title, kLabelWidth);
  touch(frame, fmt::format("{}-label", title),
        {{row.min.x - frame.px(kLabelWidth), row.min.y}, {row.min.x, row.max.y}});
  tooltip(frame, help);
  return row;
}

/// Buttons for a setting's choices, a field where it is typed, or for the order both. Returns a new value.
std::optional<std::string> control(Frame& frame, Rect row, const Setting& setting, const std::string& current,
                                   std::string& typed) {
  static constexpr auto kOrders = names("cw", "ccw", "rotating");
  const std::span<const std::string_view> choices = setting.name == "order" ? kOrders : setting.choices;
  const std::size_t chosen = parse_choice(current, choices).value_or(choices.size());
  std::optional<std::string> value;
  if (setting.choices.empty()) {
    const Rect field = choices.empty() ? row : row.cut_right(row.width() / 2, frame.px(kGap));
    if (text_field(frame, setting.name, field, typed, choices.empty() ? "" : "or type: N,E,S,W") &&
        !trim(typed).empty())
      value = typed;
    if (!ImGui::IsItemActive()) typed = chosen < choices.size() ? "" : current;
  }
  if (choices.empty()) return value;
  if (const auto clicked = segmented(frame, setting.name, row, choices, chosen)) value = choices[*clicked];
  return value;
}

void preset_row(Frame& frame, Popup& popup, const GridSettings& settings) {
  constexpr auto kTitles = names("Default", "The article", "Russell and Norvig");
  const std::optional<Preset> preset = preset_of(settings);
  const Rect row = explained_row(frame, popup, "Preset", "Sets the rules below as that source has them");
  if (const auto clicked =
          segmented(frame, "preset", row, kTitles, preset ? static_cast<std::size_t>(*preset) : kTitles.size()))
    frame.emit(grid_command::Configure{with_preset(settings, static_cast<Preset>(*clicked))});
  popup.separator();
}

}  // namespace

void SettingsForm::draw(Frame& frame, Rect rect, const GridSettings& settings) {
  const std::string_view title = title_of(settings);
  const float least = dropdown_width(frame, kSlidersIcon) + frame.px(kGap);
  const float width = std::min(std::max(frame.px(84), dropdown_width(frame, title)), rect.width() - least);
  if (Popup popup = Popup::dropdown(frame, "algorithm", rect.cut_left(width, frame.px(kGap)), title, 680))
    algorithm_menu(frame, popup, settings);

  std::vector<std::string> parts = summary(settings);
  while (!parts.empty() && dropdown_width(frame, join(parts, " · ")) > rect.width()) parts.pop_back();
  const std::string label = parts.empty() ? kSlidersIcon : join(parts, " · ");
  if (Popup popup = Popup::dropdown(frame, "settings", rect.cut_left(dropdown_width(frame, label)), label, 560,
                                    to_flags(settings)))
    rows(frame, popup, settings);
}

void SettingsForm::rows(Frame& frame, Popup& popup, const GridSettings& settings) {
  if (Popup::appearing()) error_.clear();
  preset_row(frame, popup, settings);
  const GridSettings filled = with_defaults(settings);
  for (const Setting& setting : grid_settings()) {
    if (!algorithm_of(settings).heeds(setting.name)) continue;
    const Rect row = explained_row(frame, popup, setting.title, setting.help);
    const std::optional<std::string> value = control(frame, row, setting, setting.get(filled), typed_[setting.name]);
    if (!value) continue;
    GridSettings next = settings;
    const Result<void> set = setting.set(next, *value);
    error_ = set ? "" : fmt::format("{}: {}", setting.title, set.error());
    if (set) frame.emit(grid_command::Configure{next});
  }
  if (!error_.empty()) popup.paragraph(error_, {.colour = frame.theme.trap});
  if (const auto caution = heuristic_caution(settings))
    popup.paragraph(fmt::format("Caution: {}.", *caution), {.colour = frame.theme.trap});
}

}  // namespace pathscope::ui
