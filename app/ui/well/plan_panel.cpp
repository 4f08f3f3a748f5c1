#include "app/ui/well/plan_panel.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/well/pose_maps.h"

namespace pathscope::ui {
namespace {

void placement_browser(Frame& frame, Rect rect, const WellModel& model) {
  const std::vector<Placement>& reachable = model.analysis().reachable;
  if (tool_button(frame, "next", rect, icon::kRight, {"The next reachable placement (Down)"}))
    frame.emit(well_command::Browse{1});
  if (tool_button(frame, "previous", rect, icon::kLeft, {"The one before (Up)"})) frame.emit(well_command::Browse{-1});
  rect.cut_right(frame.px(4));
  const auto found = std::ranges::find(reachable, model.document().target);
  heading(frame, rect, "Target",
          found != reachable.end() ? fmt::format("{} of {}", found - reachable.begin() + 1, reachable.size())
                                   : "unreachable",
          frame.theme.goal);
}

void waypoint_row(const Frame& frame, Rect rect, const std::array<std::string, 4>& cells, TextStyle style) {
  constexpr std::array kRightEdges{0.08F, 0.34F, 0.53F, 1.0F};
  rect = rect.inset(frame.px(6), 0);
  style.align = Align::Right;
  for (std::size_t i = 0; i < cells.size(); ++i)
    draw_text(frame, {{rect.min.x - frame.px(6), rect.min.y}, {rect.min.x + rect.width() * kRightEdges[i], rect.max.y}},
              cells[i], style);
}

void waypoint_table(Frame& frame, Rect rect, const WellModel& model, Link& link) {
  const Theme& theme = frame.theme;
  const Plan* plan = model.plan();
  heading(frame, rect.cut_top(frame.px(24)), "Waypoints",
          plan != nullptr ? counted(std::ssize(plan->inputs), "input") : "", theme.accent);
  if (plan == nullptr) {
    const std::string_view note =
        model.search().finished()
            ? "None: no inputs bring the piece to rest on this target."
            : "They come when the search reaches the target. Point at the well to choose another.";
    return draw_wrapped(frame, rect, note, {Font::Small, theme.muted});
  }
  const Rect header = rect.cut_top(frame.px(20));
  waypoint_row(frame, header, {"#", "aim", "turn", "first"}, {Font::Small, theme.muted});
  fill({{header.min.x, header.max.y - 1}, header.max}, theme.border);

  const Tick* tick = model.last_tick();
  const std::optional<std::size_t> current = tick != nullptr ? std::optional(tick->waypoint) : std::nullopt;
  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(kQueueRow));
  const std::size_t first = scroll_rows(frame, "waypoints", rect, plan->waypoints.size(), visible, current);
  for (std::size_t i = first; i < std::min(plan->waypoints.size(), first + visible); ++i) {
    const auto& [aim, horizontal_first] = plan->waypoints[i];
    const Rect row = rect.cut_top(frame.px(kQueueRow));
    if (i == current) fill(row, faded(theme.accent, 0.28F), frame.px(4));
    if (pointer_over(row)) link.point_at(id_of(aim), true);
    waypoint_row(frame, row,
                 {std::to_string(i + 1), fmt::format("{},{}", aim.x, aim.y), std::string(name_of(aim.turn)),
                  horizontal_first ? "horizontal" : "vertical"},
                 {Font::Mono});
  }
}

void player_states(const Frame& frame, Rect rect, const Tick* tick) {
  constexpr auto kLong = names("1 Turn", "2 First leg", "3 Second leg", "4 Next");
  constexpr auto kShort = names("Turn", "Leg 1", "Leg 2", "Next");
  const float gap = frame.px(4);
  const auto total = [&](const auto& labels) {
    float width = 3 * gap;
    for (const std::string_view label : labels) width += text_width(frame, label, {Font::Small});
    return width;
  };
  const auto& labels = total(kLong) + frame.px(36) <= rect.width() ? kLong : kShort;
  const float spare = (rect.width() - total(labels)) / 4;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool live = tick != nullptr && static_cast<std::size_t>(tick->state) == i;
    const Rect chip = rect.cut_left(text_width(frame, labels[i], {Font::Small}) + spare, gap);
    fill(chip, live ? frame.theme.accent : frame.theme.control, frame.px(kRounding));
    draw_text(frame, chip, labels[i], {Font::Small, live ? frame.theme.on_accent : frame.theme.muted, Align::Centre});
  }
}

}  // namespace

void plan_panel(Frame& frame, Rect rect, const WellModel& model, Link& link) {
  const float gap = frame.px(6);
  const bool tall = rect.height() > frame.px(420);
  // In a wide pane the pose maps get a column of their own.
  const bool wide = rect.width() > frame.px(700);
  Rect maps = wide ? rect.cut_right(rect.width() - frame.px(350), frame.px(24)) : Rect{};

  placement_browser(frame, rect.cut_top(frame.px(26), gap), model);
  const float rows = wide ? std::max(3.0F, std::floor((rect.height() - frame.px(200)) / frame.px(kQueueRow))) : 3;
  waypoint_table(frame, rect.cut_top(frame.px(44) + rows * frame.px(kQueueRow), gap), model, link);
  if (tall || wide)
    heading(frame, rect.cut_top(frame.px(24)), "Player",
            model.plan() != nullptr ? counted(std::ssize(model.ticks()), "tick") : "");
  player_states(frame, rect.cut_top(frame.px(26), gap), model.last_tick());
  const Rect inputs = wide ? rect : rect.cut_bottom(frame.px(34));
  if (const Plan* plan = model.plan())
    draw_wrapped(frame, inputs, "Inputs: " + summarise(plan->inputs, " · ", "×"), {Font::Small, frame.theme.muted});

  if (!wide) maps = rect;
  heading(frame, maps.cut_top(frame.px(24), frame.px(2)), "Poses searched", "by turn");
  pose_maps(frame, maps, model, link);
}

}  // namespace pathscope::ui
