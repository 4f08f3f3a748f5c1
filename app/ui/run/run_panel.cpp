#include "app/ui/run/run_panel.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/trap_marks.h"
#include "core/timeline/narrator.h"

namespace pathscope::ui {
namespace {

void sentence_banner(Frame& frame, Rect rect, const RunView& view, Link& link) {
  const Theme& theme = frame.theme;
  const TransportView& transport = view.transport;
  const Lane* search = transport.search;
  frame.landmark("sentence", rect);

  // A trap is explained where it was jumped to, and the most telling one after a path is found.
  std::string sentence = view.sentence.substr(0, frame.hide_next ? view.sentence.find(" Next is ") : std::string::npos);
  const bool in_search = search != nullptr && transport.fraction <= transport.search_share;
  const Trap* trap = in_search ? trap_jumped_to(*search, link) : nullptr;
  if (trap != nullptr) {
    sentence = trap->sentence;
    if (view.lights_trap) link.point_at(trap->anchor);
  } else if (search != nullptr && search->finished() && !view.trouble && sentence == search->moment().sentence &&
             rect.width() > frame.px(600)) {
    if (const Trap* worst = trap_in_view(*search, link)) sentence += " " + worst->sentence;
  }
  const bool trouble = view.trouble || trap != nullptr;

  fill(rect, trouble ? blend(theme.card, theme.trap, 0.14F) : theme.banner, frame.px(kRounding));
  Rect controls = rect.inset(frame.px(8), frame.px(9));
  if (search != nullptr) trap_list(frame, controls, transport, link);
  rect = {{rect.min.x + frame.px(12), rect.min.y + frame.px(2)}, {controls.max.x, rect.max.y - frame.px(2)}};
  if (trouble) draw_text(frame, rect.cut_left(frame.px(25)), icon::kWarning, {.colour = theme.trap});
  if (trap != nullptr) frame.landmark("trap-sentence", rect);
  draw_wrapped(frame, rect, sentence);
}

void pseudocode(Frame& frame, Rect rect, const Moment& moment) {
  heading(frame, rect.cut_top(frame.px(kQueueHeading)), "Pseudocode", "Shift+Right: a line");
  const Narrator& narrator = moment.run->narrator();
  const std::vector<CodeLine>& code = narrator.code();
  const std::optional<std::size_t> live =
      moment.events.empty() ? std::nullopt : narrator.line_of(moment.events.back().kind);

  const float height =
      std::floor(std::clamp(rect.height() / static_cast<float>(code.size()), frame.px(16), frame.px(kQueueRow)));
  const auto visible = static_cast<std::size_t>(rect.height() / height);
  const std::size_t first = scroll_rows(frame, "code", rect, code.size(), visible, live);

  // Narrow panes get smaller type rather than cut lines.
  TextStyle style{.font = Font::Mono, .size = frame.fonts.size(Font::Mono)};
  const auto indented = [](const CodeLine& line) {
    return std::string(2 * static_cast<std::size_t>(line.indent), ' ') + line.text;
  };
  float widest = 1;
  for (const CodeLine& line : code) widest = std::max(widest, text_width(frame, indented(line), style));
  style.size *= std::clamp((rect.width() - frame.px(12)) / widest, 0.7F, 1.0F);
  style.size = std::min(style.size, height + 1);

  for (std::size_t line = first; line < std::min(code.size(), first + visible); ++line) {
    const Rect row = rect.cut_top(height);
    if (line == live) {
      fill(row, frame.theme.banner, frame.px(4));
      fill({row.min, {row.min.x + frame.px(3), row.max.y}}, frame.theme.accent, frame.px(1));
    }
    draw_text(frame, {{row.min.x + frame.px(9), row.min.y}, row.max}, indented(code[line]), style);
  }
}

}  // namespace

void run_panel(Frame& frame, Rect& pane, const RunView& view, Link& link) {
  const Moment& moment = view.transport.search->moment();
  Rect queues = run_controls(frame, pane, view, link);
  const float gap = frame.px(18);
  const bool roomy = queues.width() > frame.px(660);
  if (roomy) {
    const Rect third = queues.cut_right(std::max(frame.px(262), queues.width() * 0.37F), gap);
    view.aside ? view.aside(third) : pseudocode(frame, third, moment);
  }
  queue_table(frame, queues.cut_left((queues.width() - gap) / 2, gap), Queue::Start, *moment.run, link);
  if (view.aside && !roomy) return view.aside(queues);
  queue_table(frame, queues, Queue::Searched, *moment.run, link, view.searched_note);
}

Rect run_controls(Frame& frame, Rect& pane, const RunView& view, Link& link) {
  const float rows = std::clamp(
      std::floor((pane.height() * 0.27F - frame.px(kQueueHeading + kQueueRow)) / frame.px(kQueueRow)), 5.0F, 9.0F);
  const Rect queues = pane.cut_bottom(frame.px(kQueueHeading) + (rows + 1) * frame.px(kQueueRow), frame.px(6));
  narrated_transport(frame, pane, view, link);
  return queues;
}

void narrated_transport(Frame& frame, Rect& pane, const RunView& view, Link& link) {
  sentence_banner(frame, pane.cut_bottom(frame.px(46), frame.px(8)), view, link);
  transport_bar(frame, pane.cut_bottom(frame.px(kControlHeight), frame.px(8)), view.transport, &link);
}

bool has_failed(const Moment& moment) { return moment.run->finished() && moment.run->outcome() != Outcome::Found; }

}  // namespace pathscope::ui
