#include "app/ui/run/queue_table.h"

#include "app/ui/kit/popups.h"

namespace pathscope::ui {
namespace {

struct FigureMeaning {
  std::string_view brief;
  std::string_view full;
};
/// Of g, h and f.
constexpr std::array<FigureMeaning, 3> kFigureMeanings{{
    {tr_noop("so far"), tr_noop("g is the cost so far: what the way that has been found to here costs.")},
    {tr_noop("to go"), tr_noop("h is the heuristic: an estimate of the cost still to go, from here to the goal.")},
    {tr_noop("rank"), tr_noop("f ranks the rows of {Start}: the lowest is taken next. For A*, f = g + h.")},
}};
/// Of D* Lite's g, rhs and key.
constexpr std::array<FigureMeaning, 3> kKeyedMeanings{{
    {tr_noop("to G"), tr_noop("g is the cost from here to the goal, as it was when this node was last expanded.")},
    {tr_noop("ahead"),
     tr_noop("rhs looks one move ahead: it is the least, over the neighbours, of a move's cost plus their g.")},
    {tr_noop("rank"),
     tr_noop("The lowest key is taken next. Its second part is the lesser of g and rhs, and breaks ties. Its first "
             "adds to that h, an estimate of the cost from the agent, and how far the agent has come.")},
}};

void draw_row(const Frame& frame, Rect rect, const QueueColumns& columns, const RowTexts& cells, TextStyle style) {
  draw_text(frame, rect, cells[0], style);
  style.align = Align::Right;
  for (std::size_t i = 1; i < cells.size(); ++i)
    draw_text(frame, {rect.min, {rect.max.x - columns.inset(i), rect.max.y}}, cells[i], style);
}

/// Each figure's head has a tip, and pressing any explains all three. A finger's taller row has a word under each.
void draw_heads(Frame& frame, Rect rect, const QueueColumns& columns, const Vocabulary& words) {
  const TextStyle style{Font::Small, frame.theme.muted};
  const std::array<FigureMeaning, 3>& meanings = words.keyed ? kKeyedMeanings : kFigureMeanings;
  fill({{rect.min.x, rect.max.y - 2}, {rect.max.x, rect.max.y - 1}}, frame.theme.border);
  Rect text = rect.inset(frame.px(6), frame.finger ? frame.px(3) : 0);
  const Rect figures{{text.max.x - columns.inset(0), rect.min.y}, rect.max};
  const Touch touched = touch(frame, "heads", figures);
  if (touched.hovered) {
    // A head stands at the right of its column.
    const float column = (ImGui::GetMousePos().x - figures.min.x) / std::max(1.0F, columns.figure_width) - 0.3F;
    tooltip(frame, tr(meanings[static_cast<std::size_t>(std::clamp(column, 0.0F, 2.0F))].full));
  }

  RowTexts briefs;
  for (std::size_t i = 0; i < meanings.size(); ++i) briefs[i + 1] = tr(meanings[i].brief);
  const auto fits = [&](const std::string& brief) { return text_width(frame, brief, style) < columns.figure_width; };
  if (frame.finger && std::ranges::all_of(briefs, fits))
    draw_row(frame, text.cut_bottom(text.height() / 2), columns, briefs, style);
  draw_row(frame, text, columns, column_heads(words), style);

  if (Popup popup = Popup::under(frame, "heads", figures, touched.clicked, 330)) {
    for (const FigureMeaning& meaning : meanings) popup.paragraph(tr(meaning.full));
    popup.paragraph(words.keyed ? tr("Only a node in {Start} has a key.")
                                : tr("A dash means that this algorithm does not use that figure."),
                    style);
  }
}

void point_at_row(Frame& frame, std::size_t place, Rect row, NodeId node, Link& link) {
  if (pointer_over(row)) link.point_at(node, true);
  if (!frame.finger) return frame.landmark(std::to_string(place), row);
  if (touch(frame, std::to_string(place), row).clicked) link.tapped = link.tapped == node ? NodeId::None : node;
}

Mark mark_of(const Run& run, NodeId node) {
  return index_of(node) < run.nodes().size() ? run.nodes()[index_of(node)].mark : Mark::Unseen;
}

}  // namespace

void queue_table(Frame& frame, Rect rect, Queue queue, const Run& run, Link& link, std::string_view empty_note) {
  const QueueHeading top = queue_heading(run, queue, frame.theme);
  heading(frame, rect.cut_top(frame.px(kQueueHeading)), top.title, top.note, top.colour);
  queue_columns(frame, rect, queue, run, link, empty_note);
}

void queue_columns(Frame& frame, Rect rect, Queue queue, const Run& run, Link& link, std::string_view empty_note) {
  const Theme& theme = frame.theme;
  const bool start = queue == Queue::Start;
  const Scope scope(frame, start ? "start" : "searched");
  const QueueHeading top = queue_heading(run, queue, theme);
  const Vocabulary& words = run.narrator().words();
  const float height = row_height(frame);
  if (rect.height() < height) return;
  const Rect header = rect.cut_top(height);

  // In a prediction a tap is a guess at whatever is lit, so nothing may stay lit.
  if (!frame.finger || frame.predicting || mark_of(run, link.tapped) == Mark::Unseen) link.tapped = NodeId::None;
  link.keep_lit(link.tapped);

  const auto visible = static_cast<std::size_t>(rect.height() / height);
  const std::size_t first = scroll_rows(frame, "rows", rect, top.count, visible);
  std::vector<Row> rows = queue_rows(run, queue, first, visible, frame.hide_next);
  const NodeId lit = link.lit();
  const bool pinned = mark_of(run, lit) == (start ? Mark::Start : Mark::Searched) && !link.lit_from_table() &&
                      rows.size() > 2 && std::ranges::count(rows, lit, &Row::node) == 0;
  if (pinned) rows.back() = run.row_of(lit);

  std::vector<RowTexts> texts(rows.size());
  std::ranges::transform(rows, texts.begin(), [&](const Row& row) { return texts_of(row, words); });
  if (pinned) texts[texts.size() - 2] = {"…"};
  const float pad = frame.px(6);
  const float width = header.inset(pad, 0).width();
  const float letter = text_width(frame, "0000000000", {Font::Mono}) / 10;
  if (words.proper_names)
    shorten_names(texts, width,
                  letter * std::clamp(least_size(frame, Font::Mono) / frame.fonts.size(Font::Mono), 0.75F, 1.0F));
  const QueueColumns columns = fit_columns(texts, width, letter);
  const TextStyle figures{.font = Font::Mono,
                          .size = frame.fonts.size(Font::Mono) * std::max(columns.type_scale, 0.55F)};
  if (rows.empty())
    draw_wrapped(frame, rect.cut_top(frame.px(3 * kQueueRow)).inset(pad, 0), empty_note, {Font::Small, theme.muted});

  const bool ranked = !start || !frame.hide_next;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Rect row = rect.cut_top(height);
    point_at_row(frame, first + i, row, rows[i].node, link);
    if (first + i == 0 && ranked) fill(row, faded(top.colour, 0.4F), frame.px(4));
    if (rows[i].node == lit) outline(row, theme.text, frame.px(2), frame.px(4));
    draw_row(frame, row.inset(pad, 0), columns, texts[i], figures);
  }
  draw_heads(frame, header, columns, words);
}

}  // namespace pathscope::ui
