#include "app/ui/teach/present_view.h"

#include "app/ui/teach/teach_bar.h"

namespace pathscope::ui {
namespace {

constexpr float kQueuesWidth = 250;

std::string title_of(const Workspace& workspace) {
  if (workspace.stop() && !workspace.lesson().title.empty()) return workspace.lesson().title;
  return workspace.active_pane().title();
}

std::string note_of(const Workspace& workspace) {
  if (const std::optional<Quiz>& quiz = workspace.quiz())
    return fmt::format("{} of {} right", quiz->right(), quiz->asked());
  const PaneModel& pane = workspace.active_pane();
  const std::string step = pane.past_search().value_or(fmt::format("step {}", pane.search().moment().position.step));
  return workspace.stop()
             ? fmt::format("{}  ·  stop {} of {}", step, *workspace.stop() + 1, workspace.lesson().stops.size())
             : step;
}

/// A stop's caption gives way to the run's own sentence once the teacher steps off the stop.
std::string caption_of(const Workspace& workspace) {
  if (workspace.quiz()) return workspace.quiz()->feedback(workspace.active_pane());
  if (workspace.stop() && workspace.on_stop()) return workspace.lesson().stops[*workspace.stop()].caption;
  return workspace.active_pane().sentence();
}

}  // namespace

void present_view(Frame& frame, Rect page, const Workspace& workspace, PaneView& view) {
  const Theme& theme = frame.theme;
  const Scope scope(frame, "present");
  page = page.inset(frame.px(14), frame.px(8));
  Rect top = page.cut_top(frame.px(28), frame.px(2));
  if (button(frame, "leave", top.cut_right(top.height(), frame.px(8)), icon::kClose,
             {.tip = "Leave (Esc or F5)", .flat = true}))
    frame.leave_presenting = true;
  draw_text(frame, top.cut_right(frame.px(230)), note_of(workspace), {.colour = theme.muted, .align = Align::Right});
  draw_text(frame, top, title_of(workspace), {Font::Title});

  const Rect caption = page.cut_bottom(frame.px(78), frame.px(8));
  frame.landmark("caption", caption);
  fill(caption, workspace.quiz() ? blend(theme.card, quiz_colour(frame, workspace), 0.14F) : theme.banner,
       frame.px(kRounding));
  draw_wrapped(frame, caption.inset(frame.px(14), frame.px(3)), caption_of(workspace), {Font::Caption});

  frame.notice_column = Rect(page).cut_right(frame.px(kQueuesWidth));
  // Once the timeline has left the search, the queues would be those of a search that is over.
  if (workspace.active_pane().past_search()) return view.present(frame, page.inset(page.width() * 0.12F, 0), workspace);
  Rect queues = page.cut_right(frame.px(kQueuesWidth), frame.px(14));
  view.present(frame, page, workspace);
  Link& link = view.link();
  const Run& run = *workspace.active_pane().search().moment().run;
  queue_table(frame, queues.cut_top(queues.height() * 0.56F, frame.px(4)), Queue::Start, run, link);
  queue_table(frame, queues, Queue::Searched, run, link);
}

}  // namespace pathscope::ui
