#include "app/ui/well/keys_panel.h"

#include <algorithm>
#include <array>

#include "app/ui/well/key_strip.h"
#include "core/tetris/files/key_text.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/key_narration.h"

namespace pathscope::ui {
namespace {

/// Draws a label, and returns the rest of its row.
Rect led_row(const Frame& frame, Column& column, std::string_view label) {
  const TextStyle style{Font::Small, frame.theme.muted};
  const float lead = std::max(text_width(frame, tr("Fewest"), style), text_width(frame, label, style));
  Rect row = column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420));
  draw_text(frame, row.cut_left(lead, frame.px(6)), label, style);
  return row;
}

void preference_row(Frame& frame, Column& column, const WellModel& model) {
  constexpr std::array<Option, 3> kPreferences{
      {{"Inputs", tr_noop("inputs"), tr_noop("Every cell moved counts, as in the article")},
       {"Waypoints", tr_noop("waypoints"), tr_noop("The plan that is simplest to store")},
       {"Keys", tr_noop("keys"), tr_noop("A held key counts once, as players count")}}};
  const WellSearch search = model.document().search;
  const std::size_t chosen =
      weighs_costs(search.algorithm) ? static_cast<std::size_t>(search.prefer) : kPreferences.size();
  if (const auto clicked = option_row(frame, "prefer", led_row(frame, column, tr("Fewest")), kPreferences, chosen)) {
    frame.emit(well_command::SetSearch{{.prefer = static_cast<Prefer>(*clicked)}});
    if (!model.document().autoplaying()) frame.emit(well_command::SetSpin{model.pictured().spin});
  }
}

void spin_row(Frame& frame, Column& column, const WellModel& model) {
  constexpr std::array<Option, 4> kDemands{
      {{"Any", tr_noop("any"), tr_noop("Whichever way is shortest")},
       {"None", tr_noop("none"), tr_noop("Lock without a spin")},
       {"Mini", tr_noop("mini"), tr_noop("End on a turn, with three corners blocked")},
       {"Full", tr_noop("full"),
        tr_noop("The same, with both corners blocked that the T points to, or by its last kick")}}};
  const SpinDemand demand = model.pictured().spin;
  if (const auto clicked = option_row(frame, "spin", led_row(frame, column, tr("Spin")), kDemands,
                                      demand ? static_cast<std::size_t>(*demand) + 1 : 0))
    frame.emit(well_command::SetSpin{*clicked == 0 ? SpinDemand() : static_cast<Spin>(*clicked - 1)});
}

void own_keys(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  Fields& fields = focus.fields;
  const WellDocument& problem = model.pictured();
  Rect row = column.row(panel_control(frame), frame.px(2));
  if (problem.keys && button(frame, "reset-keys", row.cut_right(button_width(frame, tr("Reset"))), tr("Reset"),
                             {tr("Go back to the search's plan")}))
    frame.emit(well_command::SetKeys{});
  try_it_button(frame, row, model, focus.handling);
  heading(frame, row, tr("Check mine"));

  const auto parse = [&](const std::string& text) -> Result<well_command::SetKeys> {
    if (trim(text).empty()) return well_command::SetKeys{};
    return parse_keys(text)
        .and_then([&](const std::vector<WellKey>& keys) { return allowed_by(problem.rules, keys); })
        .map([](const std::vector<WellKey>& keys) { return well_command::SetKeys{keys}; });
  };
  if (auto typed = fields.read(frame, "Keys", column.row(panel_control(frame), frame.px(4)),
                               problem.keys ? to_text(*problem.keys) : "", parse, tr("cw das-right soft-drop cw")))
    frame.emit(std::move(*typed));
  fields.explain(frame, "Keys", column);

  const std::optional<KeyCheck>& check = model.analysis().check;
  if (!check) return;
  if (check->best && check->first_wrong) {
    panel_heading(frame, column.row(frame.px(24)), tr("Best"), count_text(*check->best));
    key_caps(frame, column, "best", *check->best);
  }
  adopt_landing_button(frame, column, model);
}

struct SetupColumns {
  float page, piece, keys, spin;
};

void setup_row(const Frame& frame, Rect row, const SetupColumns& widths, const std::array<std::string, 5>& cells,
               Colour colour) {
  const TextStyle style{Font::Small, colour};
  draw_text(frame, row.cut_left(widths.page, frame.px(8)), cells[0], {Font::Small, frame.theme.muted, Align::Right});
  draw_text(frame, row.cut_left(widths.piece), cells[1], style);
  draw_text(frame, row.cut_left(widths.keys), cells[2], style);
  draw_text(frame, row.cut_left(widths.spin), cells[3], style);
  draw_text(frame, row, cells[4], style);
}

/// The keys themselves if they fit, and otherwise how many there are.
std::string keys_cell(const Frame& frame, const PagePlan& page, float width) {
  if (!page.plan) return "";
  const std::vector<WellKey>& keys = page.facts.keys;
  std::vector<std::string> labels(keys.size());
  std::ranges::transform(keys, labels.begin(), [](WellKey key) { return label_of(key); });
  const std::string spelled = keys.empty() ? tr("hard drop") : join(labels, " · ");
  if (width < frame.px(120)) return std::to_string(keys.size());
  return text_width(frame, spelled, {Font::Small}) + frame.px(8) <= width ? spelled : count_text(keys);
}

}  // namespace

void why_not_panel(Frame& frame, Column& column, const WellModel& model) {
  const std::optional<WhyNot>& why = model.analysis().why_not;
  if (!why || model.displaced()) return;
  const Scope scope(frame, "why");
  const WellDocument& subject = model.subject();
  const WellProblem problem = subject.problem();
  constexpr auto kKinds = names(tr_noop("floating"), tr_noop("sealed"), tr_noop("blocked"));
  panel_heading(frame, column.row(frame.px(24)), tr("Why not"), tr(kKinds[static_cast<std::size_t>(why->kind)]),
                frame.theme.trap);
  // Once the search has failed, the sentence under the well gives the cause.
  const std::string cause = cause_of(problem, *why);
  frame.landmark(
      "text",
      column.paragraph(paragraph({model.sentence() == cause ? "" : cause, remedies_of(problem, *why)}), {Font::Small}));

  const auto remedy = [&](std::string_view id, const std::string& label) {
    return button(frame, id, column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420)), label);
  };
  for (const TurnRules rules : why->other_rules) {
    if (remedy(name_of(rules), tr("Use {rules}", {{"rules", label_of(rules)}})))
      frame.emit(well_command::SetRules{rules});
  }
  if (why->without_gravity && remedy("gravity", tr("Turn 20G off")))
    frame.emit(well_command::SetPhysics{{subject.physics.spawn_row, Gravity::None}});
  if (const std::optional<Square> cell = why->removable; cell && remedy("remove", tr("Remove the ringed cell"))) {
    frame.emit(well_command::Paint{{*cell}, false});
    frame.emit(well_command::EndDrag{});
  }
}

void keys_panel(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  preference_row(frame, column, model);
  if (model.pictured().piece == Piece::T) spin_row(frame, column, model);
  if (!model.search().finished() && !model.analysis().why_not &&
      button(frame, "solve-keys", column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420)),
             tr("Show the keys"), {tr("Finish the search (End)")}))
    frame.emit(command::Move{Pane::Well, {Transport::Kind::End}});
  key_strip(frame, column, model);
  why_not_panel(frame, column, model);
  own_keys(frame, column, model, focus);
}

void setup_table(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  const Theme& theme = frame.theme;
  const std::span<const PagePlan> pages = model.setup();
  if (pages.size() < 2) return column.note(tr("Paste a fumen of several pages to see its whole setup planned here."));
  const Scope scope(frame, "setup");
  const auto pieces = std::ranges::count_if(pages, [](const PagePlan& page) { return page.piece.has_value(); });
  panel_heading(frame, column.row(frame.px(24)), tr("Setup"),
                tr("{placed} of {pieces} can be placed",
                   {{"placed", std::ranges::count(pages, PageVerdict::Ok, &PagePlan::verdict)}, {"pieces", pieces}}));

  const auto room_for = [&](std::string_view text) { return text_width(frame, text, {Font::Small}) + frame.px(8); };
  SetupColumns widths{room_for(std::to_string(pages.size())) - frame.px(4), room_for(tr("piece")), 0,
                      room_for(tr("mini"))};
  const float verdict = room_for(label_of(PageVerdict::OutOfTurn)) + frame.px(8);
  widths.keys = std::max(room_for(tr("keys")), std::min(column.width(), frame.px(600)) - widths.page - widths.piece -
                                                   widths.spin - verdict - frame.px(8));
  const Rect header = column.row(frame.px(kQueueRow));
  setup_row(frame, header, widths, {"#", tr("piece"), tr("keys"), tr("spin"), tr("verdict")}, theme.muted);
  fill({{header.min.x, header.max.y - 1}, header.max}, theme.border);

  const float height = row_height(frame);
  const std::size_t current = model.document().page;
  const std::size_t visible = std::min(pages.size(), static_cast<std::size_t>(std::max(4.0F, column.spare() / height)));
  Rect rect = column.row(static_cast<float>(visible) * height);
  const bool turned = std::exchange(focus.page, current) != current;
  const std::size_t first =
      scroll_rows(frame, "rows", rect, pages.size(), visible, turned ? std::optional(current) : std::nullopt);
  for (std::size_t i = first; i < first + visible; ++i) {
    const PagePlan& page = pages[i];
    const Rect row = rect.cut_top(height);
    const Touch touched = touch(frame, std::to_string(i + 1), row);
    if (touched.clicked) frame.emit(well_command::PlanPage{i});
    if (i == current || touched.hovered)
      fill(row, i == current ? faded(theme.accent, 0.2F) : theme.control, frame.px(4));
    setup_row(
        frame, row, widths,
        {std::to_string(i + 1), page.piece ? std::string(name_of(*page.piece)) : "",
         keys_cell(frame, page, widths.keys), page.plan ? short_label(page.facts.spin) : "", label_of(page.verdict)},
        page.verdict == PageVerdict::Ok ? theme.text
        : page.piece                    ? theme.trap
                                        : theme.muted);
  }
}

}  // namespace pathscope::ui
