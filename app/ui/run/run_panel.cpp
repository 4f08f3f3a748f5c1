#include "app/ui/run/run_panel.h"

#include "app/ui/kit/widgets.h"
#include "core/timeline/narrator.h"

namespace pathscope::ui {
namespace {

void sentence_banner(Frame& frame, Rect rect, const RunView& view) {
  const Theme& theme = frame.theme;
  frame.landmark("sentence", rect);
  fill(rect, view.trouble ? blend(theme.card, theme.trap, 0.14F) : theme.banner, frame.px(kRounding));
  rect = rect.inset(frame.px(12), frame.px(2));
  if (view.trouble) draw_text(frame, rect.cut_left(frame.px(25)), icon::kWarning, {.colour = theme.trap});
  draw_wrapped(frame, rect, view.sentence);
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
  const Moment& moment = view.transport.playback->moment();
  const float rows = std::clamp(
      std::floor((pane.height() * 0.27F - frame.px(kQueueHeading + kQueueRow)) / frame.px(kQueueRow)), 5.0F, 9.0F);
  Rect queues = pane.cut_bottom(frame.px(kQueueHeading) + (rows + 1) * frame.px(kQueueRow), frame.px(6));
  sentence_banner(frame, pane.cut_bottom(frame.px(46), frame.px(8)), view);
  transport_bar(frame, pane.cut_bottom(frame.px(kControlHeight), frame.px(8)), view.transport);

  const float gap = frame.px(18);
  if (queues.width() > frame.px(660))
    pseudocode(frame, queues.cut_right(std::max(frame.px(262), queues.width() * 0.37F), gap), moment);
  queue_table(frame, queues.cut_left((queues.width() - gap) / 2, gap), Queue::Start, *moment.run, link);
  queue_table(frame, queues, Queue::Searched, *moment.run, link, view.searched_note);
}

bool has_failed(const Moment& moment) { return moment.run->finished() && moment.run->outcome() != Outcome::Found; }

}  // namespace pathscope::ui
