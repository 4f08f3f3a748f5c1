#include "app/ui/teach/present_view.h"

#include "app/ui/teach/teach_bar.h"

namespace pathscope::ui {
namespace {

constexpr float kQueuesWidth = 250;

std::string presented_title(const Workspace& workspace) {
  if (workspace.stop() && !workspace.lesson().title.empty()) return in_chosen_words(workspace.lesson().title);
  return workspace.active_pane().title();
}

std::string note_of(const Workspace& workspace) {
  if (const std::optional<Quiz>& quiz = workspace.quiz()) return quiz->score();
  const PaneModel& pane = workspace.active_pane();
  std::string step = pane.past_search().value_or(tr("step {step}", {{"step", pane.search().moment().position.step}}));
  return workspace.stop() ? fmt::format("{}  ·  {}", stop_number(workspace), step) : step;
}

/// A stop's caption gives way to the run's own sentence once the teacher steps off the stop.
std::string caption_of(const Workspace& workspace) {
  if (workspace.quiz()) return workspace.quiz()->feedback(workspace.active_pane());
  return workspace.on_stop() ? workspace.caption() : workspace.active_pane().sentence();
}

/// Cuts the top row off the page: the title, how far the run has come, and the way out.
void present_heading(Frame& frame, Rect& page, const Workspace& workspace, NoticeBar& notices) {
  Rect top = page.cut_top(frame.finger ? frame.control() : frame.px(28), frame.px(2));
  const std::string title = presented_title(workspace);
  const std::string note = note_of(workspace);
  {
    const Scope scope(frame, "present");
    if (tool_button(frame, "leave", top, icon::kClose, {.tip = tr("Leave (Esc or F5)"), .flat = true}))
      frame.leave_presenting = true;
    // A finger has no clicker.
    for (const bool forward : {true, false}) {
      if (frame.finger &&
          tool_button(frame, forward ? "next" : "previous", top, forward ? icon::kRight : icon::kLeft, {}))
        frame.emit(command::Page{forward});
    }
    draw_text(frame, top.cut_right(text_width(frame, note) + frame.px(8), frame.px(8)), note,
              {.colour = frame.theme.muted});
  }
  if (notices.draw(frame, top, page, workspace)) return;
  const Scope scope(frame, "present");
  if (text_width(frame, title, {Font::Title}) > top.width())
    top = page.cut_top(wrapped_height(frame, page.width(), title, {Font::Title}) + 1, frame.px(2));
  draw_wrapped(frame, top, title, {Font::Title});
}

void present_caption(Frame& frame, Rect& page, const Workspace& workspace) {
  const Rect strip = page.cut_bottom(frame.px(page.height() > page.width() ? 130 : 78), frame.px(8));
  frame.landmark("caption", strip);
  fill(strip, workspace.quiz() ? blend(frame.theme.card, quiz_colour(frame, workspace), 0.14F) : frame.theme.banner,
       frame.px(kRounding));
  const Rect room = strip.inset(frame.px(14), frame.px(3));
  const std::string text = caption_of(workspace);
  TextStyle style{Font::Caption};
  // Nobody at a lectern can scroll, so a long caption first gives up some of its size.
  const float least = std::max(least_size(frame), frame.fonts.size(Font::Small));
  for (style.size = frame.fonts.size(Font::Caption); style.size - 1 >= least; style.size -= 1) {
    if (wrapped_height(frame, room.width(), text, style) <= room.height()) break;
  }
  scrolling_text(frame, "text", room, text, style);
}

}  // namespace

void present_view(Frame& frame, Rect page, const Workspace& workspace, PaneView& view, NoticeBar& notices) {
  page = page.inset(frame.px(14), frame.px(8));
  present_heading(frame, page, workspace, notices);
  const Scope scope(frame, "present");
  const bool upright = page.height() > page.width();
  present_caption(frame, page, workspace);

  // Once the timeline has left the search, the queues would be those of a search that is over.
  if (workspace.active_pane().past_search())
    return view.present(frame, page.inset(upright ? 0 : page.width() * 0.12F, 0), workspace);
  const float gap = frame.px(14);
  const Run& run = *workspace.active_pane().search().moment().run;
  const float width = frame.px(kQueuesWidth) * table_widening(run);
  Rect searched = upright ? page.cut_bottom(page.height() * 0.34F, gap) : page.cut_right(width, gap);
  view.present(frame, page, workspace);

  // Start alone, where a second table would have no rows.
  const bool both = upright ? searched.width() >= 2 * width
                            : searched.height() >= 2 * (frame.px(kQueueHeading) + 3 * row_height(frame));
  Rect start = searched;
  if (both && upright) start = searched.cut_left((searched.width() - gap) / 2, gap);
  if (both && !upright) start = searched.cut_top(searched.height() * 0.56F, frame.px(4));
  queue_table(frame, start, Queue::Start, run, view.link());
  if (both) queue_table(frame, searched, Queue::Searched, run, view.link());
}

}  // namespace pathscope::ui
