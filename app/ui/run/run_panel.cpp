#include "app/ui/run/run_panel.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/pseudocode.h"

namespace pathscope::ui {
namespace {

/// Of a table's column heads and rows.
float table_height(const Frame& frame, Rect pane) {
  const float row = row_height(frame);
  const float rows = std::floor((pane.height() * 0.27F - frame.px(kQueueHeading) - row) / row);
  return (std::clamp(rows, frame.finger ? 3.0F : 5.0F, 9.0F) + 1) * row;
}

PanelTab queue_tab(const Frame& frame, const Run& run, Queue queue) {
  const QueueHeading top = queue_heading(run, queue, frame.theme);
  return {queue == Queue::Start ? "start" : "searched", top.title, std::to_string(top.count), top.colour};
}

/// `moment` is null where there is to be no pseudocode.
void run_tables(Frame& frame, Rect& pane, const RunView& view, const Run& run, const Moment* moment, Link& link) {
  std::vector<PanelTab> tabs{queue_tab(frame, run, Queue::Start), queue_tab(frame, run, Queue::Searched)};
  if (moment != nullptr) tabs.push_back({"code", tr_in("tab", "Code")});
  const auto draw_tab = [&](std::string_view id, Rect room) {
    if (id == "start") queue_columns(frame, room, Queue::Start, run, link);
    if (id == "searched") queue_columns(frame, room, Queue::Searched, run, link, view.searched_note);
    if (id == "code") pseudocode(frame, room, view.transport.pane, *moment, false);
  };
  const float width = panel_width(frame, pane);
  if (width < frame.px(frame.finger ? 520 : 420) || width < pane.width()) {
    const OpenTab open = cut_tabs(frame, pane, view, link, tabs, table_height(frame, pane), 2 * row_height(frame));
    return draw_tab(open.id, open.room);
  }

  Rect room = run_controls(frame, pane, view, link);
  const float gap = frame.px(18);
  const bool roomy = width > frame.px(frame.finger ? 860 : 660) * table_widening(run);
  if (roomy && moment != nullptr) {
    const Rect third = room.cut_right(std::max(frame.px(262), width * 0.37F), gap);
    view.aside ? view.aside(third) : pseudocode(frame, third, view.transport.pane, *moment, true);
  }
  Rect left = room.cut_left((room.width() - gap) / 2, gap);
  if (roomy || moment == nullptr) {
    queue_table(frame, left, Queue::Start, run, link);
    return queue_table(frame, room, Queue::Searched, run, link, view.searched_note);
  }

  // Start stays in view, and the others share the place beside it.
  const QueueHeading top = queue_heading(run, Queue::Start, frame.theme);
  heading(frame, left.cut_top(heading_height(frame)), top.title, top.note, top.colour);
  draw_tab("start", left);
  if (view.aside) return view.aside(room);
  link.folded = false;
  const std::string_view chosen = tab_row(frame, room.cut_top(heading_height(frame)), std::span(tabs).subspan(1), link);
  draw_tab(chosen, room);
}

}  // namespace

void run_panel(Frame& frame, Rect& pane, const RunView& view, Link& link) {
  const Moment& moment = view.transport.search->moment();
  run_tables(frame, pane, view, *moment.run, &moment, link);
}

void run_panel(Frame& frame, Rect& pane, const RunView& view, const Run& search, Link& link) {
  run_tables(frame, pane, view, search, nullptr, link);
}

Rect run_controls(Frame& frame, Rect& pane, const RunView& view, Link& link) {
  const float height = heading_height(frame) + table_height(frame, pane);
  return cut_narration(frame, pane, view, link, height, height - frame.px(2 * kQueueRow));
}

void narrated_transport(Frame& frame, Rect& pane, const RunView& view, Link& link) {
  cut_narration(frame, pane, view, link, 0, 0);
}

bool has_failed(const Moment& moment) { return moment.run->finished() && moment.run->outcome() != Outcome::Found; }

}  // namespace pathscope::ui
