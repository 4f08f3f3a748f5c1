#include "app/ui/grid/cell_panel.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

void cell_panel(Frame& frame, Rect rect, const GridModel& model, Cell cell) {
  const Theme& theme = frame.theme;
  const Scope scope(frame, "cell");
  const Moment& moment = model.search().moment();
  const std::vector<NodeEvent>* history = model.cell_history();
  const std::optional<Step> arrival = history != nullptr ? step_reaching(*history, moment.position.step) : std::nullopt;

  Rect top = rect.cut_top(frame.px(kQueueHeading), frame.px(2));
  if (button(frame, "close", top.cut_right(top.height()), icon::kClose, {.tip = "Close (no shortcut)", .flat = true}))
    frame.emit(grid_command::Inspect{});
  const std::string title = "Cell " + model.document().notation().name(cell);
  const std::string_view until =
      top.width() > text_width(frame, title) + frame.px(170) ? "Run until this cell" : "Run to it";
  if (button(frame, "run-until", top.cut_right(button_width(frame, until)), until,
             {.tip = "Go to the step that reaches this cell", .enabled = arrival.has_value()}))
    frame.emit(grid_command::GoTo{{arrival.value_or(0)}});
  heading(frame, top, title);

  if (history == nullptr || history->empty()) {
    return draw_wrapped(
        frame, rect.cut_top(frame.px(2 * kQueueRow)),
        history == nullptr ? "Going through the run…" : "Nothing happens to this cell in the whole run.",
        {Font::Small, theme.muted});
  }
  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(kQueueRow));
  const std::size_t first = scroll_rows(frame, "rows", rect, history->size(), visible);
  const float numbers = text_width(frame, fmt::format("step {}", history->back().step), {Font::Small}) + frame.px(10);
  for (std::size_t i = first; i < std::min(history->size(), first + visible); ++i) {
    const NodeEvent& happening = (*history)[i];
    Rect row = rect.cut_top(frame.px(kQueueRow));
    const Touch touched = touch(frame, std::to_string(i), row);
    if (touched.clicked) frame.emit(grid_command::GoTo{happening.position});
    if (touched.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const bool past = happening.position <= moment.position;
    const bool latest = past && (i + 1 == history->size() || (*history)[i + 1].position > moment.position);
    if (latest || touched.hovered) fill(row, latest ? theme.banner : theme.control, frame.px(4));
    row = row.inset(frame.px(5), 0);
    draw_text(frame, row.cut_left(numbers), fmt::format("step {}", happening.step), {Font::Small, theme.accent});
    const std::string text = describe(happening.event, moment.run->narrator().words());
    TextStyle style{Font::Small, past ? theme.text : theme.muted};
    style.size = frame.fonts.size(Font::Small) * std::clamp(row.width() / text_width(frame, text, style), 0.7F, 1.0F);
    draw_text(frame, row, text, style);
  }
}

}  // namespace pathscope::ui
