#include "app/ui/well/measure_dialogs.h"

#include "app/ui/kit/popups.h"

namespace pathscope::ui {
namespace {

/// While a count is under way: a bar, and a button that closes its dialog.
void progress_bar(Frame& frame, Rect row, double fraction) {
  if (button(frame, "cancel", row.cut_right(frame.px(80), frame.px(12)), "Cancel", {"Cancel (Esc)"})) Popup::close();
  Rect bar = Rect::around(row.centre(), {row.width(), frame.px(6)});
  fill(bar, frame.theme.border, frame.px(3));
  fill(bar.cut_left(bar.width() * static_cast<float>(fraction)), frame.theme.accent, frame.px(3));
}

/// "7,451,934".
std::string grouped(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

double nodes_a_piece(const TradeOffRow& row, Control control) {
  const Effort& effort = control == Control::Waypoints ? row.waypoints : row.search;
  return effort.per_piece(effort.expanded);
}

/// 1, 2 or 5 times a power of ten, for about five grid lines.
double grid_step(double most) {
  const double power = std::pow(10, std::floor(std::log10(most / 5)));
  for (const double factor : {1, 2, 5}) {
    if (most / (power * factor) <= 7) return power * factor;
  }
  return power * 10;
}

void trade_off_plot(Frame& frame, Rect rect, std::span<const TradeOffRow> rows) {
  constexpr int kMostRate = 35;
  const Theme& theme = frame.theme;
  const TextStyle axis{Font::Small, theme.muted};
  frame.landmark("plot", rect);
  Rect legend = rect.cut_top(frame.px(24), frame.px(12));
  draw_text(frame, legend, "Nodes expanded a piece", {Font::Strong});
  draw_text(frame, rect.cut_bottom(frame.px(22)), "Attacks in 100 ticks",
            {.font = Font::Strong, .align = Align::Centre});
  rect.cut_bottom(frame.px(24));
  rect.cut_left(frame.px(48));
  rect.cut_right(frame.px(12));

  double most = 10;
  for (const TradeOffRow& row : rows)
    most = std::max({most, nodes_a_piece(row, Control::Search), nodes_a_piece(row, Control::Waypoints)});
  const double step = grid_step(most);
  const int lines = static_cast<int>(std::ceil(most * 1.08 / step));
  const Rect inside = rect.inset(frame.px(18), 0);
  const auto at = [&](double rate, double nodes) {
    return rounded({inside.min.x + inside.width() * static_cast<float>(rate / kMostRate),
                    rect.max.y - rect.height() * static_cast<float>(nodes / (step * lines))});
  };
  for (int line = 0; line <= lines; ++line) {
    const float y = at(0, line * step).y;
    fill({{rect.min.x, y}, {rect.max.x, y + 1}}, line == 0 ? theme.muted : theme.border);
    draw_text_at(frame, {rect.min.x - frame.px(24), y}, fmt::format("{:g}", line * step), axis);
  }
  for (int rate = 0; rate <= kMostRate; rate += 5)
    draw_text_at(frame, at(rate, 0) + ImVec2{0, frame.px(13)}, std::to_string(rate), axis);

  for (const Control control : {Control::Waypoints, Control::Search}) {
    const bool stored = control == Control::Waypoints;
    const Colour colour = stored ? theme.accent : theme.text;
    const auto marker = [&](ImVec2 point) {
      fill(Rect::around(point, {frame.px(10), frame.px(10)}), colour, stored ? frame.px(5) : 0);
    };
    const std::string_view name = stored ? "stored waypoints" : "search before every move";
    draw_text(frame, legend.cut_right(text_width(frame, name)), name, {.colour = colour});
    marker(legend.cut_right(frame.px(22), frame.px(16)).centre());

    std::vector<ImVec2> points;
    for (const TradeOffRow& row : rows) {
      points.push_back(at(row.attacks_per_100_ticks(), nodes_a_piece(row, control)));
      marker(points.back());
      draw_text_at(frame, points.back() + ImVec2{stored ? 0 : frame.px(8), frame.px(stored ? 16 : -16)},
                   fmt::format("{:.1f}", nodes_a_piece(row, control)), {Font::Small, colour});
    }
    stroke(points, colour, frame.px(2.5F));
  }
}

}  // namespace

void MeasureDialogs::draw(Frame& frame, const WellModel& model, Fields& fields) {
  const bool counting = perft(frame, model, fields);
  const bool comparing = trade_off(frame, model, fields);
  if (!counting && !comparing && (model.measures().perft || model.measures().trade_off))
    frame.emit(well_command::StopMeasuring{});
}

bool MeasureDialogs::perft(Frame& frame, const WellModel& model, Fields& fields) {
  const bool open = std::exchange(wants_perft_, false);
  Popup dialog = Popup::dialog(frame, "perft", "Count placements", open, 460);
  if (!dialog) return false;
  dialog.paragraph(
      fmt::format(
          "In how many ways can these pieces be placed in this well, one after another, with full lines cleared? "
          "Type up to {} and press Enter.",
          kMostPerftDepth),
      {Font::Small, frame.theme.muted});
  Rect row = dialog.labelled_row("Pieces", 62);
  const auto typed =
      fields.read(frame, "Pieces", row.cut_left(frame.px(130), frame.px(12)), to_text(perft_pieces_), parse_pieces);
  if (typed && typed->size() <= kMostPerftDepth) perft_pieces_ = *typed;
  if (open || typed) frame.emit(well_command::StartPerft{typed.value_or(perft_pieces_)});

  const std::optional<Perft>& count = model.measures().perft;
  if (!count) return true;
  if (!count->finished()) progress_bar(frame, row, count->progress());
  dialog.separator();
  for (std::size_t depth = 1; depth <= count->counts().size(); ++depth) {
    const Rect line = dialog.row(22);
    draw_text(frame, line, to_text(std::span(count->pieces()).first(depth)), {Font::Mono});
    draw_text(frame, line, grouped(count->counts()[depth - 1]),
              {Font::Mono, count->finished() ? frame.theme.text : frame.theme.muted, Align::Right});
  }
  return true;
}

bool MeasureDialogs::trade_off(Frame& frame, const WellModel& model, Fields& fields) {
  const bool open = std::exchange(wants_trade_off_, false);
  Popup dialog = Popup::dialog(frame, "trade-off", "Store waypoints, or search again?", open, 760);
  if (!dialog) return false;
  dialog.paragraph(
      "Both controls play the same seeds from an empty well, with the pane's rules, weights, queue and gravity.",
      {Font::Small, frame.theme.muted});
  const std::optional<TradeOff>& measure = model.measures().trade_off;
  trade_off_plot(frame, dialog.row(380), measure ? measure->rows() : std::vector<TradeOffRow>());

  Rect row = dialog.labelled_row("Pieces a point", 116);
  const auto parse = [](const std::string& text) { return parse_integer(text, 1, kMostPieces); };
  const auto typed =
      fields.read(frame, "Pieces", row.cut_left(frame.px(100), frame.px(12)), std::to_string(trade_off_pieces_), parse);
  if (typed) trade_off_pieces_ = static_cast<int>(*typed);
  if (open || typed) frame.emit(well_command::StartTradeOff{trade_off_pieces_});
  if (measure && !measure->finished()) progress_bar(frame, row, measure->progress());
  return true;
}

}  // namespace pathscope::ui
