#include "app/ui/run/settings_form.h"

namespace pathscope::ui {
namespace {

constexpr std::string_view kWeighted = "Weighted A*";

std::string_view algorithm_title(const Space& space) {
  const auto weights_h = [](const SettingInForce& one) { return one.label.name == "weight" && one.value != "1"; };
  const bool weighted = space.algorithm().name == "astar" && std::ranges::any_of(space.settings(), weights_h);
  return weighted ? kWeighted : space.algorithm().title;
}

void configure(Frame& frame, const PaneModel& model, SharedSpace space) {
  frame.emit(command::Race{model.pane(), race_command::Configure{std::move(space)}});
}

}  // namespace

void SettingsForm::draw(Frame& frame, Rect rect, const PaneModel& model) {
  const Space& space = *model.space();
  const std::string_view title = algorithm_title(space);
  const float least = dropdown_width(frame, kSettingsIcon) + frame.px(kGap);
  const float width = std::min(std::max(frame.px(84), dropdown_width(frame, title)), rect.width() - least);
  if (Popup popup = Popup::dropdown(frame, "algorithm", rect.cut_left(width, frame.px(kGap)), title, 680))
    algorithm_items(frame, popup, model);

  std::vector<std::string> parts = summary(space);
  while (!parts.empty() && dropdown_width(frame, join(parts, " · ")) > rect.width()) parts.pop_back();
  const std::string label = parts.empty() ? kSettingsIcon : join(parts, " · ");
  if (Popup popup =
          Popup::dropdown(frame, "settings", rect.cut_left(dropdown_width(frame, label)), label, 560, to_flags(space)))
    setting_rows(frame, popup, model);
}

void SettingsForm::algorithm_items(Frame& frame, Popup& popup, const PaneModel& model) const {
  const Space& space = *model.space();
  const std::string_view current = algorithm_title(space);
  const std::vector<const Algorithm*> algorithms = space.algorithms();
  for (const Algorithm* algorithm : algorithms) {
    const bool begins_group = algorithm->name == "bfs" || algorithm->name == "iddfs";
    if (begins_group && algorithm != algorithms.front()) popup.separator();
    if (popup.item(algorithm->title, {.shortcut = algorithm->summary, .checked = algorithm->title == current}))
      configure(frame, model, switched(space, algorithm->name, 1));
    if (algorithm->name == "astar" &&
        popup.item(kWeighted, {.shortcut = "Takes the lowest g + w × h: quicker, at up to w times the least cost",
                               .checked = current == kWeighted}))
      configure(frame, model, switched(space, algorithm->name, 2));
  }
}

SharedSpace SettingsForm::switched(const Space& space, std::string_view algorithm, int weight) const {
  return space.with("algo", algorithm).value()->with("weight", std::to_string(weight)).value();
}

void SettingsForm::setting_rows(Frame& frame, Popup& popup, const PaneModel& model) {
  const Space& space = *model.space();
  if (Popup::appearing()) error_.clear();
  first_rows(frame, popup, space);
  for (const SettingInForce& setting : space.settings()) {
    // How nodes are named is chosen for the whole pane, in the View menu.
    if (setting.label.name == "coordinates") continue;
    const Rect row = explained_row(frame, popup, setting.label.title, setting.label.help);
    const std::optional<std::string> value = control(frame, row, setting);
    if (!value) continue;
    const Result<SharedSpace> next = space.with(setting.label.name, *value);
    error_ = next ? "" : fmt::format("{}: {}", setting.label.title, next.error());
    if (next) configure(frame, model, *next);
  }
  if (!error_.empty()) popup.paragraph(error_, {.colour = frame.theme.trap});
  if (const std::optional<std::string> warning = space.caution())
    popup.paragraph(fmt::format("Caution: {}.", *warning), {.colour = frame.theme.trap});
}

Rect SettingsForm::explained_row(Frame& frame, Popup& popup, std::string_view title, std::string_view help) {
  constexpr float kLabelWidth = 130;
  const Rect row = popup.labelled_row(title, kLabelWidth);
  touch(frame, fmt::format("{}-label", title),
        {{row.min.x - frame.px(kLabelWidth), row.min.y}, {row.min.x, row.max.y}});
  tooltip(frame, help);
  return row;
}

std::optional<std::string> SettingsForm::control(Frame& frame, Rect row, const SettingInForce& setting) {
  const std::string_view name = setting.label.name;
  const bool is_typed = setting.label.choices.empty();
  const auto [choices, hint] = is_typed ? suggestions(name) : Suggestions{setting.label.choices};
  const std::size_t chosen = parse_choice(setting.value, choices).value_or(choices.size());
  std::optional<std::string> value;
  if (is_typed) {
    std::string& typed = typed_[name];
    const Rect field = choices.empty() ? row : row.cut_right(row.width() / 2, frame.px(kGap));
    if (text_field(frame, name, field, typed, hint) && !trim(typed).empty()) value = typed;
    if (!ImGui::IsItemActive()) typed = chosen < choices.size() ? "" : setting.value;
  }
  if (choices.empty()) return value;
  if (const auto clicked = segmented(frame, name, row, choices, chosen)) value = choices[*clicked];
  return value;
}

}  // namespace pathscope::ui
