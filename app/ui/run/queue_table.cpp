#include "app/ui/run/queue_table.h"

#include "app/ui/kit/widgets.h"
#include "core/picture/queues.h"

namespace pathscope::ui {
namespace {

using Cells = std::array<std::string, 4>;

/// The right edge of each column, and the type size at which they all fit.
struct Columns {
  std::array<float, 4> right{};
  float size = 0;
};

Columns fit_columns(const Frame& frame, Rect rect, const std::vector<Cells>& rows) {
  std::array<std::size_t, 4> letters{5, 4, 4, 4};
  for (const Cells& row : rows) {
    letters[0] = std::max(letters[0], row[0].size());
    letters[1] = letters[2] = letters[3] = std::max({letters[1], row[1].size(), row[2].size(), row[3].size()});
  }
  const auto total = static_cast<float>(letters[0] + 3 * (letters[1] + 1));
  const float letter = text_width(frame, "0000000000", {Font::Mono}) / 10;
  Columns columns{.size = frame.fonts.size(Font::Mono) * std::clamp(rect.width() / (total * letter), 0.55F, 1.0F)};
  const float figure_width = std::min(rect.width() * static_cast<float>(letters[1] + 1) / total, letter * 12);
  for (std::size_t i = 0; i < 4; ++i) columns.right[i] = rect.max.x - figure_width * static_cast<float>(3 - i);
  return columns;
}

void draw_row(const Frame& frame, Rect rect, const Columns& columns, const Cells& cells, TextStyle style) {
  draw_text(frame, rect, cells[0], style);
  style.align = Align::Right;
  for (std::size_t i = 1; i < cells.size(); ++i)
    draw_text(frame, {rect.min, {columns.right[i], rect.max.y}}, cells[i], style);
}

}  // namespace

void queue_table(Frame& frame, Rect rect, Queue queue, const Run& run, Link& link, std::string_view empty_note) {
  const Theme& theme = frame.theme;
  const bool start = queue == Queue::Start;
  const Scope scope(frame, start ? "start" : "searched");
  const Colour colour = start ? theme.start : theme.searched;
  const std::size_t count = start ? run.start_count() : run.searched_count();
  const Vocabulary& words = run.narrator().words();
  heading(frame, rect.cut_top(frame.px(kQueueHeading)), start ? "Start" : "Searched",
          fmt::format("{} {}", count, start ? "open" : "closed"), colour);
  const Rect header = rect.cut_top(frame.px(kQueueRow));
  fill({{header.min.x, header.max.y - 2}, {header.max.x, header.max.y - 1}}, theme.border);

  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(kQueueRow));
  const std::size_t first = scroll_rows(frame, "rows", rect, count, visible);
  const bool unranked = start && frame.hide_next;
  std::vector<Row> rows = unranked ? unranked_rows(run, first, visible)
                          : start  ? run.start_rows(first, visible)
                                   : run.searched_rows(first, visible);
  const NodeId lit = link.lit();
  const bool lit_is_here =
      index_of(lit) < run.nodes().size() && run.nodes()[index_of(lit)].mark == (start ? Mark::Start : Mark::Searched);
  const bool pinned =
      lit_is_here && !link.lit_from_table() && rows.size() > 2 && std::ranges::count(rows, lit, &Row::node) == 0;
  if (pinned) rows.back() = run.row_of(lit);

  std::vector<Cells> texts(rows.size());
  std::ranges::transform(rows, texts.begin(), [&](const Row& row) { return texts_of(row, words); });
  if (pinned) texts[texts.size() - 2] = {"…"};
  const float pad = frame.px(6);
  const Columns columns = fit_columns(frame, header.inset(pad, 0), texts);
  draw_row(frame, header.inset(pad, 0), columns,
           {std::string(words.heading.empty() ? words.noun : words.heading), "g", "h", "f"},
           {Font::Small, theme.muted});
  if (rows.empty())
    draw_wrapped(frame, rect.cut_top(frame.px(3 * kQueueRow)).inset(pad, 0), empty_note, {Font::Small, theme.muted});

  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Rect row = rect.cut_top(frame.px(kQueueRow));
    frame.landmark(std::to_string(first + i), row);
    if (pointer_over(row)) link.point_at(rows[i].node, true);
    if (first + i == 0 && !unranked) fill(row, faded(colour, 0.4F), frame.px(4));
    if (rows[i].node == lit) outline(row, theme.text, frame.px(2), frame.px(4));
    draw_row(frame, row.inset(pad, 0), columns, texts[i], {.font = Font::Mono, .size = columns.size});
  }
}

}  // namespace pathscope::ui
