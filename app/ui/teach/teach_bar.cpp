#include "app/ui/teach/teach_bar.h"

#include "app/ui/kit/widgets.h"

namespace pathscope::ui {
namespace {

/// Returns what is left between the label and the close button.
Rect bar(Frame& frame, Rect strip, std::string_view title, std::string_view note, Colour colour, const Command& close) {
  fill(strip, blend(frame.theme.card, colour, 0.12F));
  fill({strip.min, {strip.min.x + frame.px(5), strip.max.y}}, colour);
  Rect rect = strip.inset(frame.px(16), frame.px(4));
  const ImVec2 square{frame.px(kControlHeight), frame.px(kControlHeight)};
  if (button(frame, "close", Rect::around(rect.cut_right(square.x, frame.px(4)).centre(), square), icon::kClose,
             {.tip = "Close", .flat = true}))
    frame.emit(close);
  Rect label =
      rect.cut_left(std::clamp(text_width(frame, title, {Font::Strong}), frame.px(100), frame.px(240)), frame.px(20));
  draw_text(frame, label.cut_top(label.height() / 2), title, {Font::Strong});
  draw_text(frame, label, note, {Font::Small, frame.theme.muted});
  return rect;
}

void lesson_bar(Frame& frame, Rect strip, const Lesson& lesson, std::size_t stop, bool on_stop) {
  const Scope scope(frame, "lesson");
  Rect rect = bar(frame, strip, lesson.title.empty() ? "Lesson" : lesson.title,
                  fmt::format("Stop {} of {}", stop + 1, lesson.stops.size()), frame.theme.accent, command::GoToStop{});
  const auto control = [&](float width) {
    return Rect::around(rect.cut_right(frame.px(width), frame.px(4)).centre(),
                        {frame.px(width), frame.px(kControlHeight)});
  };
  if (button(frame, "next", control(84), fmt::format("Next  {}", icon::kRight),
             {"The next stop (Page Down)", true, stop + 1 < lesson.stops.size()}))
    frame.emit(command::GoToStop{stop + 1});
  if (button(frame, "previous", control(kControlHeight), icon::kLeft, {"The stop before (Page Up)", false, stop > 0}))
    frame.emit(command::GoToStop{stop - 1});
  rect.cut_right(frame.px(10));
  // The caption fades once the run has moved on from what it describes.
  draw_wrapped(frame, rect, lesson.stops[stop].caption, {.colour = on_stop ? frame.theme.text : frame.theme.muted});
}

}  // namespace

Colour quiz_colour(const Frame& frame, const Workspace& workspace) {
  const std::optional<Judgement> last = workspace.quiz()->judgement_at(workspace.active_pane().search());
  if (!last) return frame.theme.accent;
  return last->kind == Judgement::Kind::Wrong ? frame.theme.trap : frame.theme.goal;
}

void teach_bar(Frame& frame, Rect& page, const Workspace& workspace) {
  constexpr float kHeight = 52;
  if (const std::optional<Quiz>& quiz = workspace.quiz()) {
    const Scope scope(frame, "predict");
    const Rect rect = bar(frame, page.cut_top(frame.px(kHeight)), "Predict",
                          fmt::format("{} of {} right", quiz->right(), quiz->asked()), quiz_colour(frame, workspace),
                          command::Predict{false});
    draw_wrapped(frame, rect, quiz->feedback(workspace.active_pane()));
  } else if (const std::optional<std::size_t> stop = workspace.stop()) {
    lesson_bar(frame, page.cut_top(frame.px(kHeight)), workspace.lesson(), *stop, workspace.on_stop());
  }
}

}  // namespace pathscope::ui
