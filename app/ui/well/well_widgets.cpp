#include "app/ui/well/well_widgets.h"

#include "app/ui/kit/popups.h"

namespace pathscope::ui {

std::optional<std::string> Fields::edit(Frame& frame, std::string_view id, Rect rect, const std::string& value,
                                        std::string_view hint) {
  const std::string key = frame.scope + std::string(id);
  const auto draft = drafts_.find(key);
  std::string text = draft != drafts_.end() ? draft->second : value;
  const bool entered = text_field(frame, id, rect, text, hint);
  if (ImGui::IsItemActive()) {
    drafts_[key] = text;
  } else {
    drafts_.erase(key);
  }
  return entered ? std::optional(text) : std::nullopt;
}

std::string figures_of(const Plan& plan) {
  return fmt::format("{}, {}", counted(std::ssize(plan.inputs), "input"),
                     counted(std::ssize(plan.waypoints), "waypoint"));
}

std::span<const Waypoint> waypoints_shown(const WellModel& model) {
  if (const Flight* flight = model.flight()) return flight->player.waypoints();
  return {};
}

std::string_view waypoints_title(const WellModel& model) {
  const bool replaced = model.game() != nullptr && model.game()->tally().searches > 0;
  return model.subject().own && !replaced ? "Given waypoints" : "Waypoints";
}

bool stack_has_moved(const WellModel& model) {
  return model.flight() != nullptr && model.flight()->space.well() != model.subject().well;
}

void player_states(const Frame& frame, Rect rect, const WellModel& model) {
  constexpr auto kLong = names("1 Turn", "2 First leg", "3 Second leg", "4 Next");
  constexpr auto kShort = names("Turn", "Leg 1", "Leg 2", "Next");
  const Theme& theme = frame.theme;
  const float gap = frame.px(4);
  const auto total = [&](const auto& labels) {
    float width = 3 * gap;
    for (const std::string_view label : labels) width += text_width(frame, label, {Font::Small});
    return width;
  };
  const auto& labels = total(kLong) + frame.px(36) <= rect.width() ? kLong : kShort;
  const float spare = (rect.width() - total(labels)) / 4;

  // Before it is played, a plan that fails shows the state that it will fail in.
  const bool foretold =
      model.in_trouble() && model.game() != nullptr && model.game()->steps() == 0 && model.analysis().fails;
  const Tick* tick = foretold ? &model.analysis().ticks.back() : model.last_tick();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool live = tick != nullptr && static_cast<std::size_t>(tick->state) == i;
    const Rect chip = rect.cut_left(text_width(frame, labels[i], {Font::Small}) + spare, gap);
    fill(chip, !live ? theme.control : model.in_trouble() ? theme.trap : theme.accent, frame.px(kRounding));
    draw_text(frame, chip, labels[i], {Font::Small, live ? theme.on_accent : theme.muted, Align::Centre});
  }
}

void kind_filter(Frame& frame, Rect& row, const WellModel& model) {
  constexpr auto kLabels = names("All", "Drops", "Tucks", "Spins");
  constexpr auto kNotes = names("Every placement the piece can reach", "Straight down from the open",
                                "Have to slide under cover", "Have to turn under cover");
  const std::optional<Approach> filter = model.document().filter;
  const std::string_view label = kLabels[filter ? static_cast<std::size_t>(*filter) + 1 : 0];
  Popup popup = Popup::dropdown(frame, "filter", row.cut_right(dropdown_width(frame, label), frame.px(6)), label, 260,
                                "Which placements to offer");
  if (!popup) return;
  const std::vector<Candidate>& ranking = model.analysis().ranking;
  constexpr std::array<std::optional<Approach>, 4> kKinds{std::nullopt, Approach::Drop, Approach::Tuck, Approach::Spin};
  for (std::size_t i = 0; i < kKinds.size(); ++i) {
    const std::optional<Approach>& kind = kKinds[i];
    const std::string count =
        std::to_string(kind ? std::ranges::count(ranking, *kind, &Candidate::approach) : std::ssize(ranking));
    if (popup.item(kLabels[i], {.shortcut = count, .note = kNotes[i], .checked = kind == filter}))
      frame.emit(well_command::SetFilter{kind});
  }
}

void note(const Frame& frame, Rect rect, std::string_view text, Colour colour) {
  const TextStyle style{Font::Small, colour != 0 ? colour : frame.theme.muted};
  draw_wrapped(frame, rect.cut_top(wrapped_height(frame, rect.width(), text, style) + frame.px(4)), text, style);
}

}  // namespace pathscope::ui
