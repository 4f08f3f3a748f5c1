#include "app/ui/well/ai_panel.h"

#include "app/ui/kit/popups.h"

namespace pathscope::ui {
namespace {

struct FeatureWords {
  std::string_view name;
  std::string_view heading;
  std::string_view meaning;
};
/// In the order of Feature.
constexpr std::array<FeatureWords, kFeatureCount> kFeatureWords{{
    {tr_noop("landing height"), tr_noop("height"), tr_noop("How high the middle of the piece lands.")},
    {tr_noop("eroded cells"), tr_noop("eroded"),
     tr_noop("The lines cleared, times the piece's cells that go with them.")},
    {tr_noop("row transitions"), tr_noop("row tr."),
     tr_noop("Changes between filled and empty along each row. The walls count as filled.")},
    {tr_noop("column transitions"), tr_noop("col. tr."),
     tr_noop("Changes between filled and empty up each column. The floor counts as filled.")},
    {tr_noop("holes"), tr_noop("holes"), tr_noop("Empty cells with a filled one anywhere above.")},
    {tr_noop("wells"), tr_noop("wells"),
     tr_noop("Each empty cell between two filled ones, plus the empty run below it.")},
    {tr_noop("hole depth"), tr_noop("depth"), tr_noop("Filled cells in the unbroken runs above holes.")},
    {tr_noop("rows with holes"), tr_noop("rows"), tr_noop("Rows that have a hole.")},
}};

/// A weight has two decimals and a feature can end in .5, so some products need a third to add up as printed.
std::string points_text(Merit merit) { return decimal(to_points(merit), merit % 2 == 0 ? 2 : 3); }

Result<double> parse_exact_weight(const std::string& text) {
  Result<double> weight = parse_weight(text);
  if (weight && std::abs(*weight * 100 - std::round(*weight * 100)) > 1e-6)
    return refuse("A weight can have at most two decimals.");
  return weight;
}

void tint(const Frame& frame, Rect rect, Merit merit, Merit best) {
  if (merit != best) fill(rect, faded(merit < best ? frame.theme.trap : frame.theme.goal, 0.16F), frame.px(3));
}

/// The widths of the ranking's columns. A figure is never cut short: if the features do not all fit, none is shown.
struct RankColumns {
  float rank = 0;
  float kind = 0;
  float score = 0;
  std::array<float, kFeatureCount> features{};
  bool has_features = false;
  bool in_full = false;  ///< They are headed by their names, and not by short forms.
};

RankColumns rank_columns(const Frame& frame, float width, const WellModel& model) {
  const float pad = frame.px(10);
  const float digit = text_width(frame, "0000000000", {Font::Mono}) / 10;
  const auto width_of = [&](Merit merit) {
    return std::ceil(digit * static_cast<float>(points_text(merit).size())) + pad;
  };
  const auto small = [&](std::string_view text) { return text_width(frame, text, {Font::Small}) + pad; };
  RankColumns columns{.rank = 3 * digit + frame.px(4), .kind = small(tr("kind")), .score = small(tr("score"))};
  float headings = 0;
  float names = 0;
  for (const Candidate& candidate : model.choices().ranking) {
    columns.kind = std::max(columns.kind, small(title_of(candidate, model.choices())));
    columns.score = std::max(columns.score, width_of(candidate.merit));
    for (std::size_t i = 0; i < kFeatureCount; ++i)
      columns.features[i] =
          std::max(columns.features[i], width_of(contribution(candidate.features, model.document().game.weights, i)));
  }
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    headings += std::max(columns.features[i], small(tr(kFeatureWords[i].heading)));
    names += std::max(columns.features[i], small(tr(kFeatureWords[i].name)));
  }
  const float room = width - columns.rank - pad - columns.kind - columns.score;
  columns.has_features = headings <= room;
  columns.in_full = names <= room;
  const float share = std::floor((room - (columns.in_full ? names : headings)) / kFeatureCount);
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    const FeatureWords& words = kFeatureWords[i];
    columns.features[i] =
        std::max(columns.features[i], small(tr(columns.in_full ? words.name : words.heading))) + share;
  }
  if (!columns.has_features) columns.score += room;
  return columns;
}

/// Cuts the first three columns off a row.
void ranking_lead(const Frame& frame, Rect& row, const RankColumns& columns, const std::array<std::string, 3>& cells,
                  TextStyle figure) {
  draw_text(frame, row.cut_left(columns.rank, frame.px(10)), cells[0], {figure.font, frame.theme.muted, Align::Right});
  draw_text(frame, row.cut_left(columns.kind), cells[1], {Font::Small, figure.colour});
  draw_text(frame, row.cut_left(columns.score).inset(frame.px(4), 0), cells[2], figure);
}

void ranking_header(Frame& frame, Rect row, const RankColumns& columns) {
  const TextStyle style{Font::Small, frame.theme.muted, Align::Right};
  fill({{row.min.x, row.max.y - 1}, row.max}, frame.theme.border);
  ranking_lead(frame, row, columns, {"#", tr("kind"), tr("score")}, style);
  for (std::size_t i = 0; i < kFeatureCount && columns.has_features; ++i)
    draw_text(frame, row.cut_left(columns.features[i]).inset(frame.px(4), 0),
              tr(columns.in_full ? kFeatureWords[i].name : kFeatureWords[i].heading), style);
}

void ranking_row(const Frame& frame, Rect row, const RankColumns& columns, std::size_t rank, const WellModel& model) {
  const std::vector<Candidate>& ranking = model.choices().ranking;
  const Candidate& candidate = ranking[rank];
  const Weights& weights = model.document().game.weights;
  const TextStyle figure{.font = Font::Mono, .align = Align::Right};
  ranking_lead(frame, row, columns,
               {std::to_string(rank + 1), title_of(candidate, model.choices()), points_text(candidate.merit)}, figure);
  for (std::size_t i = 0; i < kFeatureCount && columns.has_features; ++i) {
    const Merit merit = contribution(candidate.features, weights, i);
    const Rect cell = row.cut_left(columns.features[i]);
    tint(frame, cell.inset(1, frame.px(2)), merit, contribution(ranking.front().features, weights, i));
    draw_text(frame, cell.inset(frame.px(4), 0), points_text(merit), figure);
  }
}

void policy_buttons(Frame& frame, Rect row, GameSettings settings) {
  constexpr std::array<Option, 2> kPolicies{
      {{"BCTS", tr_noop("BCTS"), tr_noop("Thiery and Scherrer's weights")},
       {"Dellacherie", tr_noop("Dellacherie"), tr_noop("Dellacherie's weights")}}};
  const Rect buttons = row.cut_right(option_row_width(frame, kPolicies));
  heading(frame, row, tr("Weights"));
  std::size_t policy = 0;
  while (policy < kPolicies.size() && weights_of(static_cast<Policy>(policy)) != settings.weights) ++policy;
  if (const auto clicked = option_row(frame, "policy", buttons, kPolicies, policy)) {
    settings.weights = weights_of(static_cast<Policy>(*clicked));
    frame.emit(well_command::SetGame{settings});
  }
}

/// Its name, or a short form of that, which explains itself when it is pressed or pointed at.
void feature_label(Frame& frame, Rect rect, std::size_t feature) {
  const FeatureWords& words = kFeatureWords[feature];
  const std::string id = fmt::format("about-{}", kFeatureHeadings[feature]);
  const bool clicked = touch(frame, id, rect).clicked;
  tooltip(frame, tr(words.meaning));
  const bool fits = text_width(frame, tr(words.name), {Font::Small}) <= rect.width();
  draw_text(frame, rect, tr(fits ? words.name : words.heading), {Font::Small});
  if (Popup popup = Popup::under(frame, id, rect, clicked, 260)) {
    popup.paragraph(tr(words.name), {Font::Strong});
    popup.paragraph(tr(words.meaning));
  }
}

float weight_row_height(const Frame& frame) { return frame.finger ? frame.control() + frame.px(2) : frame.px(24); }

void score_row(Frame& frame, Rect row, const WellAnalysis& choices, const Candidate* candidate, bool pointed_at) {
  const TextStyle muted{Font::Small, frame.theme.muted};
  fill(row.cut_top(1), frame.theme.border);
  if (candidate == nullptr) return draw_text(frame, row, tr("Out of reach, so it has no score."), muted);
  const std::string score = points_text(candidate->merit);
  row.cut_right(frame.px(3));
  draw_text(frame, row.cut_right(text_width(frame, score, {Font::Strong}), frame.px(6)), score, {Font::Strong});
  draw_text(frame, row,
            tr(pointed_at ? tr_noop("Pointed at: {rank} of {all}") : tr_noop("The target: {rank} of {all}"),
               {{"rank", candidate - choices.ranking.data() + 1}, {"all", choices.ranking.size()}}),
            muted);
}

}  // namespace

void ranking_table(Frame& frame, Column& column, float reserved, const WellModel& model, WellFocus& focus) {
  const Scope scope(frame, "ranking");
  const Theme& theme = frame.theme;
  const std::vector<Candidate>& ranking = model.choices().ranking;
  const RankColumns columns = rank_columns(frame, column.width(), model);
  const bool cleared = model.game() != nullptr && model.game()->happening() == Happening::Cleared;
  if (!cleared) focus.ai_choice = ranking.front().cells;
  Rect title = column.row(panel_control(frame));
  kind_filter(frame, title, model);
  panel_heading(frame, title, tr("Ranking"),
                cleared                ? tr("before the clear")
                : columns.has_features ? tr("tinted where it differs from the best")
                                       : tr("best first"));
  ranking_header(frame, column.row(frame.px(kQueueRow)), columns);

  std::vector<std::size_t> ranks;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    if (model.choices().lets_through(model.document().filter, ranking[rank])) ranks.push_back(rank);
  }
  const float height = row_height(frame);
  const auto visible = static_cast<std::size_t>(std::max(3.0F, (column.spare() - reserved - frame.px(6)) / height));
  Rect rect = column.row(static_cast<float>(visible) * height, frame.px(6));
  if (ranks.empty())
    return draw_wrapped(frame, rect, tr("This piece has no placement of that kind here."), {Font::Small, theme.muted});
  // New weights bring the top of the list, and so the AI's new choice, into view.
  const bool reweighed = std::exchange(focus.ranked_by, model.document().game.weights) != model.document().game.weights;
  const std::size_t first =
      scroll_rows(frame, "rows", rect, ranks.size(), visible, reweighed ? std::optional<std::size_t>(0) : std::nullopt);
  for (const std::size_t rank : std::span(ranks).subspan(first, std::min(visible, ranks.size() - first))) {
    const Rect row = rect.cut_top(height);
    const Placement& cells = ranking[rank].cells;
    const Touch touched = touch(frame, std::to_string(rank + 1), row);
    if (touched.hovered) focus.preview = cells;
    if (touched.hovered) fill(row, theme.control, frame.px(4));
    if (touched.clicked) frame.emit(well_command::SetTarget{cells, true});
    if (cells == model.pictured().target) outline(row, theme.goal, frame.px(2), frame.px(4));
    ranking_row(frame, row, columns, rank, model);
  }
}

float weights_height(const Frame& frame) {
  return panel_control(frame) + frame.px(4) + kFeatureCount * weight_row_height(frame) + frame.px(24);
}

void weights_panel(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  const Scope scope(frame, "weights");
  GameSettings settings = model.document().game;
  const Weights& weights = model.document().game.weights;
  policy_buttons(frame, column.row(panel_control(frame), frame.px(4)), settings);

  const WellAnalysis& choices = model.choices();
  const Candidate* candidate = choices.find(focus.preview.value_or(model.pictured().target));
  // Wide enough for any placement's figures, so that nothing moves as the pointer does.
  const TextStyle figure{.font = Font::Mono, .align = Align::Right};
  std::size_t longest = 0;
  float field = text_width(frame, "-00.00");
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    field = std::max(field, text_width(frame, fmt::format("{:g}", weights.value(i))));
    for (const Candidate& one : choices.ranking)
      longest = std::max(longest, points_text(contribution(one.features, weights, i)).size());
  }
  const float product_width = text_width(frame, std::string(longest, '0'), figure) + frame.px(6);

  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    Rect row = column.row(weight_row_height(frame)).inset(0, frame.px(1));
    const Rect product = row.cut_right(product_width);
    const Rect value = row.cut_right(text_width(frame, "×00.5", {Font::Small}), frame.px(4));
    if (candidate != nullptr) {
      const Merit merit = contribution(candidate->features, weights, i);
      tint(frame, product, merit, contribution(choices.ranking.front().features, weights, i));
      draw_text(frame, product.inset(frame.px(3), 0), points_text(merit), figure);
      draw_text(frame, value, fmt::format("×{:g}", candidate->features.value(i)), {Font::Small, frame.theme.muted});
    }
    if (const auto weight =
            focus.fields.read(frame, kNames<Feature>[i], row.cut_right(field + frame.px(20), frame.px(4)),
                              fmt::format("{:g}", weights.value(i)), parse_exact_weight)) {
      settings.weights.set(i, *weight);
      frame.emit(well_command::SetGame{settings});
    }
    feature_label(frame, row, i);
    focus.fields.explain(frame, kNames<Feature>[i], column);
  }
  score_row(frame, column.row(frame.px(24)), choices, candidate, focus.preview.has_value());
}

}  // namespace pathscope::ui
