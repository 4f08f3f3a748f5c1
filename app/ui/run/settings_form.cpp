#include "app/ui/run/settings_form.h"

#include "app/ui/kit/form_rows.h"
#include "core/base/catalogue.h"

namespace pathscope::ui {
namespace {

constexpr float kLabelWidth = 150;

bool is_weighted_astar(const Space& space) {
  const auto weights_h = [](const SettingInForce& one) { return one.label.name == "weight" && one.value != "1"; };
  return space.algorithm().name == "astar" && std::ranges::any_of(space.settings(), weights_h);
}

const std::string& algorithm_title(const Space& space) {
  return is_weighted_astar(space) ? tr("Weighted A*") : tr(space.algorithm().title);
}

void configure(Frame& frame, const PaneModel& model, SharedSpace space) {
  frame.emit(command::Race{model.pane(), race_command::Configure{std::move(space)}});
}

}  // namespace

void SettingsForm::draw(Frame& frame, Rect rect, const PaneModel& model, FormDock& dock) {
  const Space& space = *model.space();
  const std::string_view title = algorithm_title(space);
  const float least = dropdown_width(frame, kSettingsIcon) + frame.px(kGap);
  const float width = std::min(std::max(frame.px(84), dropdown_width(frame, title)), rect.width() - least);
  if (Popup popup = Popup::dropdown(frame, "algorithm", rect.cut_left(width, frame.px(kGap)), title, 680))
    algorithm_items(frame, popup, model);

  std::vector<std::string> parts = summary(space);
  while (!parts.empty() && dropdown_width(frame, join(parts, " · ")) > rect.width()) parts.pop_back();
  const std::string label = parts.empty() ? kSettingsIcon : join(parts, " · ");
  const bool open = form_button(frame, "settings", rect.cut_left(dropdown_width(frame, label)), label, to_flags(space));
  if (Popup popup = dock.form(frame, "settings", tr("Settings"), open, 560)) setting_rows(frame, popup, model);
}

float SettingsForm::least_width(const Frame& frame, const Space& space) const {
  const std::vector<std::string> parts = summary(space);
  return std::max(frame.px(84), dropdown_width(frame, algorithm_title(space))) +
         dropdown_width(frame, parts.empty() ? kSettingsIcon : parts.front()) + frame.px(kGap + 4);
}

std::optional<Preset> SettingsForm::preset_row(Frame& frame, Popup& popup, std::initializer_list<Preset> offered,
                                               std::optional<Preset> followed) {
  constexpr auto kTitles = names(tr_noop("Default"), tr_noop("Cut corners, reopen"), tr_noop("Russell and Norvig, 4th"),
                                 tr_noop("Russell and Norvig, 3rd"), tr_noop("Berkeley CS188"));
  std::vector<RowButton> buttons;
  for (const Preset preset : offered) {
    buttons.push_back({name_of(preset), tr(kTitles[static_cast<std::size_t>(preset)]), preset == followed, true,
                       tr("Sets the rules below as this source has them")});
  }
  const std::optional<std::size_t> clicked = button_row(frame, popup, "preset", tr("Preset"), buttons);
  popup.separator();
  return clicked ? std::optional(offered.begin()[*clicked]) : std::nullopt;
}

void SettingsForm::algorithm_items(Frame& frame, Popup& popup, const PaneModel& model) const {
  const Space& space = *model.space();
  const bool weighted = is_weighted_astar(space);
  const std::vector<const Algorithm*> algorithms = space.algorithms();
  for (const Algorithm* algorithm : algorithms) {
    const bool begins_group =
        algorithm->name == "bfs" || algorithm->name == "iddfs" || algorithm->name == "astar-drive";
    if (begins_group && algorithm != algorithms.front()) popup.separator();
    // The ids are the titles in English.
    if (popup.item(
            algorithm->title, tr(algorithm->title),
            {.checked = !weighted && algorithm->name == space.algorithm().name, .aside = tr(algorithm->summary)}))
      configure(frame, model, switched(space, algorithm->name, 1));
    if (algorithm->name == "astar" &&
        popup.item(
            "Weighted A*", tr("Weighted A*"),
            {.checked = weighted, .aside = tr("A* with h multiplied by w: quicker, at up to w times the least cost")}))
      configure(frame, model, switched(space, algorithm->name, 2));
  }
}

SharedSpace SettingsForm::switched(const Space& space, std::string_view algorithm, int weight) const {
  return space.with("algo", algorithm).value()->with("weight", std::to_string(weight)).value();
}

void SettingsForm::setting_rows(Frame& frame, Popup& popup, const PaneModel& model) {
  const Space& space = *model.space();
  first_rows(frame, popup, space);
  for (const SettingInForce& setting : space.settings()) {
    // How nodes are named is chosen for the whole pane, in the View menu.
    if (setting.label.name == "coordinates") continue;
    Entry& entry = entries_[setting.label.name];
    if (entry.instead_of != setting.value) entry.refusal.clear();
    if (const std::optional<std::string> value = control(frame, popup, setting, entry)) {
      const Result<SharedSpace> next = space.with(setting.label.name, *value);
      entry.refusal = next ? "" : tr("Not changed: {reason}.", {{"reason", next.error()}});
      entry.instead_of = setting.value;
      if (next) configure(frame, model, *next);
    }
    if (!entry.refusal.empty()) popup.paragraph(entry.refusal, {.colour = frame.theme.trap});
  }
  if (const std::optional<std::string> warning = space.caution())
    popup.paragraph(tr("Caution: {warning}.", {{"warning", *warning}}), {.colour = frame.theme.trap});
}

Rect SettingsForm::explained_row(Frame& frame, Popup& popup, std::string_view title, std::string_view help) {
  // A finger cannot hover, so it is told outright, under the label.
  if (frame.finger) {
    const TextStyle small{Font::Small, frame.theme.muted};
    const float explanation = std::ceil(wrapped_height(frame, popup.width(), help, small)) + 1;
    Rect label = popup.row(explanation / frame.scale + 26);
    draw_wrapped(frame, label.cut_bottom(explanation), help, small);
    draw_text(frame, label.cut_bottom(frame.px(21)), title, {Font::Strong});
    return popup.row();
  }
  const Rect row = popup.labelled_row(title, kLabelWidth);
  const bool beside = row.width() < popup.width() - 1;
  // The title may be a translation, so the row's place tells its label from the others.
  ImGui::PushID(static_cast<int>(row.min.y));
  touch(frame, "label",
        beside ? Rect{{row.max.x - popup.width(), row.min.y}, {row.min.x, row.max.y}}
               : Rect{{row.min.x, row.min.y - frame.px(26)}, {row.max.x, row.min.y}});
  ImGui::PopID();
  tooltip(frame, help);
  return row;
}

std::optional<std::size_t> SettingsForm::choice_rows(Frame& frame, Popup& popup, Rect row, std::string_view id,
                                                     std::span<const std::string_view> ids,
                                                     std::span<const std::string_view> labels, std::size_t chosen) {
  std::optional<std::size_t> clicked;
  for (std::size_t first = 0, count = 0; first < labels.size(); first += count) {
    if (first > 0) {
      const Rect next = popup.row();
      row = {{row.min.x, next.min.y}, {row.max.x, next.max.y}};
    }
    count = labels.size() - first;
    while (count > 1 && segmented_width(frame, labels.subspan(first, count)) > row.width()) --count;
    if (const auto one =
            segmented(frame, id, row, ids.subspan(first, count), labels.subspan(first, count), chosen - first))
      clicked = first + *one;
  }
  return clicked;
}

std::optional<std::string> SettingsForm::control(Frame& frame, Popup& popup, const SettingInForce& setting,
                                                 Entry& entry) {
  const SettingLabel& label = setting.label;
  Rect row = explained_row(frame, popup, tr(label.title), tr(label.help));
  const bool is_typed = label.choices.empty();
  const Suggestions offered = is_typed ? suggestions(label.name) : Suggestions{label.choices, {}, label.labels};
  const std::span<const std::string_view> choices = offered.values;
  const std::size_t chosen = parse_choice(setting.value, choices).value_or(choices.size());
  std::vector<std::string_view> labels(choices.begin(), choices.end());
  for (std::size_t i = 0; i < offered.labels.size(); ++i) labels[i] = tr(offered.labels[i]);

  std::optional<std::string> value;
  if (const auto clicked = choice_rows(frame, popup, row, label.name, choices, labels, chosen))
    value = choices[*clicked];
  if (!is_typed) return value;
  if (!choices.empty()) {
    const Rect next = popup.row();
    row = {{row.min.x, next.min.y}, {row.max.x, next.max.y}};
  }
  const bool entered = text_field(frame, label.name, row, entry.typed, offered.hint);
  if (entered && !trim(entry.typed).empty()) return entry.typed;
  if (entered) entry.refusal.clear();
  if (!ImGui::IsItemActive() && entry.refusal.empty()) entry.typed = chosen < choices.size() ? "" : setting.value;
  return value;
}

}  // namespace pathscope::ui
