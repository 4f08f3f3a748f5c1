#include "app/ui/well/ai_panel.h"

namespace pathscope::ui {
namespace {

constexpr auto kMeanings =
    names("How high the middle of the piece lands", "Lines cleared, times the piece's cells that go with them",
          "Changes between filled and empty along each row; the walls count as filled",
          "Changes between filled and empty up each column; the floor counts as filled",
          "Empty cells with a filled one anywhere above",
          "Each empty cell between two filled ones, plus the empty run below it",
          "Filled cells in the unbroken runs above holes", "Rows that have a hole");

/// As many decimals as a narrow column has room for.
std::string brief(double points) {
  const double size = std::abs(points);
  if (size >= 9999.5) return fmt::format("{:.0f}k", points / 1000);
  return size == 0 ? "0" : fmt::format("{:.{}f}", points, size < 9.95 ? 1 : 0);
}

/// The rank, the kind, the score, and then the features.
using RankColumns = std::array<Rect, 3 + kFeatureCount>;
RankColumns columns_of(const Frame& frame, Rect row) {
  RankColumns columns{row.cut_left(frame.px(24), frame.px(6)), row.cut_left(frame.px(34)),
                      row.cut_left(frame.px(60), frame.px(4))};
  const float width = std::floor(row.width() / kFeatureCount);
  for (Rect& column : std::span(columns).subspan(3)) column = row.cut_left(width);
  return columns;
}

void ranking_row(const Frame& frame, Rect row, std::size_t rank, const WellModel& model) {
  const Theme& theme = frame.theme;
  const std::vector<Candidate>& ranking = model.analysis().ranking;
  const Candidate& candidate = ranking[rank];
  const Weights& weights = model.document().game.weights;
  const RankColumns columns = columns_of(frame, row);
  const TextStyle figure{.font = Font::Mono, .align = Align::Right, .size = frame.fonts.size(Font::Small)};
  draw_text(frame, columns[0], std::to_string(rank + 1), {Font::Mono, theme.muted, Align::Right, figure.size});
  draw_text(frame, columns[1], name_of(candidate.approach), {Font::Small});
  const double score = to_points(candidate.merit);
  draw_text(frame, columns[2], std::abs(score) < 9999 ? fmt::format("{:.1f}", score) : brief(score), figure);
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    const Merit merit = contribution(candidate.features, weights, i);
    const Merit best = contribution(ranking.front().features, weights, i);
    if (merit != best)
      fill(columns[3 + i].inset(1, frame.px(2)), faded(merit < best ? theme.trap : theme.goal, 0.16F), frame.px(3));
    Rect cell = columns[3 + i];
    cell.cut_right(frame.px(3));
    draw_text(frame, cell,
              cell.width() > frame.px(80) ? fmt::format("{:.2f}", to_points(merit)) : brief(to_points(merit)), figure);
  }
}

void policy_buttons(Frame& frame, Rect row, GameSettings settings) {
  constexpr auto kLabels = names("BCTS", "Dellacherie");
  const Rect buttons = row.cut_right(segmented_width(frame, kLabels));
  heading(frame, row, "Weights");
  std::size_t policy = 0;
  while (policy < kLabels.size() && weights_of(static_cast<Policy>(policy)) != settings.weights) ++policy;
  if (const auto clicked = segmented(frame, "policy", buttons, kLabels, policy)) {
    settings.weights = weights_of(static_cast<Policy>(*clicked));
    frame.emit(well_command::SetGame{settings});
  }
}

}  // namespace

void ranking_table(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  const Scope scope(frame, "ranking");
  const Theme& theme = frame.theme;
  const std::vector<Candidate>& ranking = model.analysis().ranking;
  Rect title = rect.cut_top(frame.px(kQueueHeading));
  kind_filter(frame, title, model);
  heading(frame, title, "Ranking", "tinted where it differs from the best");

  const Rect header = rect.cut_top(frame.px(kQueueRow));
  const RankColumns columns = columns_of(frame, header);
  TextStyle style{Font::Small, theme.muted, Align::Right, frame.fonts.size(Font::Small)};
  draw_text(frame, columns[0], "#", style);
  draw_text(frame, columns[1], "kind", {Font::Small, theme.muted});
  draw_text(frame, columns[2], "score", style);
  const bool in_full = columns[3].width() > text_width(frame, "column transitions", style) + frame.px(6);
  style.size *= std::min(1.0F, (columns[3].width() - frame.px(5)) / text_width(frame, "eroded", style));
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    touch(frame, kFeatureHeadings[i], columns[3 + i]);
    tooltip(frame, kNames<Feature>[i]);
    draw_text(frame, {columns[3 + i].min, columns[3 + i].max - ImVec2{frame.px(3), 0}},
              in_full ? kNames<Feature>[i] : kFeatureHeadings[i], style);
  }
  fill({{header.min.x, header.max.y - 1}, header.max}, theme.border);

  std::vector<std::size_t> ranks;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    if (model.document().lets_through(ranking[rank].approach)) ranks.push_back(rank);
  }
  if (ranks.empty()) return note(frame, rect.inset(0, frame.px(6)), "This piece has no placement of that kind here.");
  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(kQueueRow));
  const std::size_t first = scroll_rows(frame, "rows", rect, ranks.size(), visible);
  for (const std::size_t rank : std::span(ranks).subspan(first, std::min(visible, ranks.size() - first))) {
    const Rect row = rect.cut_top(frame.px(kQueueRow));
    const Placement& cells = ranking[rank].cells;
    const Touch touched = touch(frame, std::to_string(rank + 1), row);
    if (touched.hovered) focus.preview = cells;
    if (touched.hovered) fill(row, theme.control, frame.px(4));
    if (touched.clicked) frame.emit(well_command::SetTarget{cells, true});
    if (cells == model.subject().target) outline(row, theme.goal, frame.px(2), frame.px(4));
    ranking_row(frame, row, rank, model);
  }
}

void weights_panel(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  const Scope scope(frame, "weights");
  const Theme& theme = frame.theme;
  GameSettings settings = model.document().game;
  policy_buttons(frame, rect.cut_top(frame.px(26), frame.px(4)), settings);

  const WellAnalysis& analysis = model.analysis();
  const Candidate* candidate = analysis.find(focus.preview.value_or(model.subject().target));
  const float height = std::min(frame.px(34), std::floor(rect.height() / (kFeatureCount + 1)));
  const TextStyle figure{.font = Font::Mono, .align = Align::Right, .size = frame.fonts.size(Font::Small)};
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    Rect row = rect.cut_top(height).inset(0, frame.px(1.5F));
    const Rect product = row.cut_right(frame.px(60));
    const Rect value = row.cut_right(frame.px(38), frame.px(4));
    if (candidate != nullptr) {
      draw_text(frame, product,
                fmt::format("{:.2f}", to_points(contribution(candidate->features, settings.weights, i))), figure);
      draw_text(frame, value, fmt::format("×{:g}", candidate->features.value(i)), {Font::Small, theme.muted});
    }
    if (const auto weight = focus.fields.read(frame, kNames<Feature>[i], row.cut_right(frame.px(66), frame.px(4)),
                                              fmt::format("{:g}", settings.weights.value(i)), parse_weight)) {
      settings.weights.set(i, *weight);
      frame.emit(well_command::SetGame{settings});
    }
    touch(frame, kFeatureHeadings[i], row);
    tooltip(frame, kMeanings[i]);
    const float shrink = std::min(1.0F, row.width() / text_width(frame, kNames<Feature>[i], { Font::Small }));
    if (shrink < 0.8F) {
      draw_text(frame, row, kFeatureHeadings[i], {Font::Small});
    } else {
      draw_text(frame, row, kNames<Feature>[i], { .font = Font::Small, .size = figure.size * shrink });
    }
  }

  Rect total = rect.cut_top(height);
  fill(total.cut_top(1), theme.border);
  if (candidate == nullptr)
    return draw_text(frame, total, "Out of reach, so it has no score.", {Font::Small, theme.muted});
  const std::string score = fmt::format("{:.2f}", to_points(candidate->merit));
  draw_text(frame, total.cut_right(text_width(frame, score, {Font::Strong}), frame.px(6)), score, {Font::Strong});
  draw_text(frame, total,
            fmt::format("{}: number {} of {}", focus.preview ? "Pointed at" : "The target",
                        candidate - analysis.ranking.data() + 1, analysis.ranking.size()),
            {Font::Small, theme.muted});
}

}  // namespace pathscope::ui
