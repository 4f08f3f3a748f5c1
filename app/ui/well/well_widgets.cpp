#include "app/ui/well/well_widgets.h"

#include "app/ui/kit/popups.h"
#include "core/tetris/figure/well_numbers.h"

namespace pathscope::ui {

Canvas well_canvas(const Frame& frame) {
  return {frame.theme, std::max(frame.scale, std::ceil(least_size(frame)) / kWellTypeHeight),
          [plain = canvas_for(frame)](const Figure::Text& text) {
            return plain.text_width(text.text, {text.face, text.height});
          }};
}

float option_row_width(const Frame& frame, std::span<const Option> options) {
  float width = 0;
  for (const Option& option : options) width += std::max(panel_control(frame), button_width(frame, tr(option.label)));
  return width;
}

std::optional<std::size_t> option_row(Frame& frame, std::string_view id, Rect rect, std::span<const Option> options,
                                      std::size_t selected) {
  const Scope scope(frame, id);
  fill(rect, frame.theme.control, frame.px(kRounding));
  // Each gets what it cannot do without, and an equal share of the rest.
  const auto least = [&](const Option& option) {
    return std::max(panel_control(frame), text_width(frame, tr(option.label)) + frame.px(6));
  };
  float spare = rect.width();
  for (const Option& option : options) spare -= least(option);
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Option& option = options[i];
    const float width = least(option) + std::floor(spare / static_cast<float>(options.size()));
    const std::string_view tip = option.tip.empty() ? option.tip : tr(option.tip);
    if (button(frame, option.id, i + 1 < options.size() ? rect.cut_left(width) : rect, tr(option.label),
               {.tip = tip, .selected = i == selected}))
      clicked = i;
  }
  return clicked;
}

void panel_heading(const Frame& frame, Rect rect, std::string_view title, std::string_view remark, Colour swatch) {
  const float needed = text_width(frame, title, {Font::Strong}) + text_width(frame, remark, {Font::Small}) +
                       frame.px(swatch != 0 ? 28 : 9);
  heading(frame, rect, title, needed <= rect.width() ? remark : "", swatch);
}

const std::string& title_of(const Candidate& candidate, const WellAnalysis& analysis) {
  const Spin spin = analysis.spins.best_at(candidate.cells);
  if (spin != Spin::None) return spin == Spin::Full ? tr("T-spin") : tr("Mini");
  constexpr std::array kLabels{tr_noop("Drop"), tr_noop("Tuck"), tr_noop("Twist")};
  return tr(kLabels[static_cast<std::size_t>(candidate.approach)]);
}

const std::string& label_of(Verdict verdict) {
  constexpr std::array kLabels{tr_noop("kept"), tr_noop("replanned"), tr_noop("retargeted")};
  return tr(kLabels[static_cast<std::size_t>(verdict)]);
}

// The inputs keep the names that `plan` prints, as a pose keeps its notation.
std::string inputs_text(std::span<const Input> inputs, bool lands) {
  std::string text = summarise(inputs, " · ", "×");
  if (!lands) text.replace(text.rfind(' ') + 1, std::string::npos, "…");
  return text;
}

std::span<const Waypoint> waypoints_shown(const WellModel& model) {
  if (const Flight* flight = model.flight()) return flight->player.waypoints();
  return {};
}

const std::string& waypoints_title(const WellModel& model) {
  return model.subject().hand_made() && !model.plan_replaced() ? tr("Your plan") : tr("Waypoints");
}

void player_states(const Frame& frame, Rect rect, const WellModel& model) {
  constexpr std::array kLong{tr_noop("1 Turn"), tr_noop("2 First leg"), tr_noop("3 Second leg"), tr_noop("4 Next")};
  const std::array<std::string_view, 4> brief{tr_in("the player's state", "Turn"), tr("Leg 1"), tr("Leg 2"),
                                              tr_in("the player's state", "Next")};
  std::array<std::string_view, 4> labels{tr(kLong[0]), tr(kLong[1]), tr(kLong[2]), tr(kLong[3])};
  const Theme& theme = frame.theme;
  const float gap = frame.px(4);
  const auto total = [&] {
    float width = 3 * gap;
    for (const std::string_view label : labels) width += text_width(frame, label, {Font::Small});
    return width;
  };
  if (total() + frame.px(36) > rect.width()) labels = brief;
  const float spare = (rect.width() - total()) / 4;

  // Before it is played, a plan that fails shows the state that it will fail in.
  const bool foretold =
      model.in_trouble() && model.game() != nullptr && model.game()->steps() == 0 && model.analysis().fails;
  const Tick* tick = foretold ? &model.analysis().ticks.back() : model.last_tick();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool live = tick != nullptr && static_cast<std::size_t>(tick->state) == i;
    const Rect chip = rect.cut_left(text_width(frame, labels[i], {Font::Small}) + spare, gap);
    fill(chip, !live ? theme.control : model.in_trouble() ? theme.trap : theme.accent, frame.px(kRounding));
    draw_text(frame, chip, labels[i], {Font::Small, live ? theme.on_accent : theme.muted, Align::Centre});
  }
}

void adopt_landing_button(Frame& frame, Column& column, const WellModel& model) {
  const WellAnalysis& analysis = model.analysis();
  if (!analysis.fails || analysis.ticks.back().action != Action::Locked || model.stack_has_moved()) return;
  const Placement landing = cells_of(model.subject().piece, analysis.ticks.back().after);
  if (landing != model.subject().target &&
      button(frame, "adopt", column.row(panel_control(frame), frame.px(4)), tr("Make its landing the target"),
             {tr("Move the target to where your plan locks the piece")}))
    frame.emit(well_command::SetTarget{landing});
}

void kind_filter(Frame& frame, Rect& row, const WellModel& model) {
  constexpr std::array<Option, 5> kFilters{
      {{"All", tr_noop("All"), tr_noop("Every place that the piece can reach")},
       {"Drops", tr_noop("Drops"), tr_noop("It falls straight down to them")},
       {"Tucks", tr_noop("Tucks"), tr_noop("It has to slide under cover")},
       {"Twists", tr_noop("Twists"), tr_noop("It has to turn under cover")},
       {"Spins", tr_noop("Spins"), tr_noop("A T can lock there with a full or a mini T-spin")}}};
  constexpr std::array<std::optional<Filter>, 5> kKinds{std::nullopt, Filter::Drop, Filter::Tuck, Filter::Twist,
                                                        Filter::Spin};
  const std::optional<Filter> filter = model.document().filter;
  const std::string& label = tr(kFilters[filter ? static_cast<std::size_t>(*filter) + 1 : 0].label);
  Popup popup = Popup::dropdown(frame, "filter", row.cut_right(dropdown_width(frame, label), frame.px(6)), label, 290,
                                tr("Which placements to offer"));
  if (!popup) return;
  const WellAnalysis& choices = model.choices();
  for (std::size_t i = 0; i < kKinds.size(); ++i) {
    const std::optional<Filter>& kind = kKinds[i];
    const std::string count = std::to_string(
        std::ranges::count_if(choices.ranking, [&](const Candidate& one) { return choices.lets_through(kind, one); }));
    if (popup.item(kFilters[i].id, tr(kFilters[i].label),
                   {.note = tr(kFilters[i].tip), .checked = kind == filter, .aside = count}))
      frame.emit(well_command::SetFilter{kind});
  }
}

}  // namespace pathscope::ui
