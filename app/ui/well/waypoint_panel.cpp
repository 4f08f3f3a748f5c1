#include "app/ui/well/waypoint_panel.h"

#include "app/model/well/waypoint_edits.h"
#include "core/tetris/figure/well_figure.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope::ui {
namespace {

void set_waypoints(Frame& frame, WellFocus& focus, std::vector<Waypoint> next, std::optional<std::size_t> selected) {
  frame.emit(well_command::SetWaypoints{std::move(next)});
  focus.waypoint = selected;
}

/// Cuts them off the right of the row.
void order_buttons(Frame& frame, Rect& row, std::span<const Waypoint> waypoints, std::size_t index, WellFocus& focus) {
  const auto small_button = [&](std::string_view id, std::string_view icon, std::string_view tip, bool possible) {
    return button(frame, id, row.cut_right(frame.finger ? frame.control() : frame.px(21)), icon,
                  {.tip = tip, .enabled = possible, .flat = true});
  };
  if (small_button("delete", icon::kClose, tr("Delete it (Delete)"), true))
    set_waypoints(frame, focus, without(waypoints, index), {});
  if (small_button("later", icon::kLater, tr("Move it later"), index + 1 < waypoints.size()))
    set_waypoints(frame, focus, swapped(waypoints, index), index + 1);
  if (small_button("earlier", icon::kEarlier, tr("Move it earlier"), index > 0))
    set_waypoints(frame, focus, swapped(waypoints, index - 1), index - 1);
  row.cut_right(frame.px(4));
}

void editor_row(Frame& frame, Rect row, std::span<const Waypoint> waypoints, std::size_t index, bool editable,
                WellFocus& focus) {
  const Scope scope(frame, std::to_string(index + 1));
  const auto& [aim, horizontal_first] = waypoints[index];
  if (pointer_over(row)) focus.aim = aim;
  row = row.inset(frame.px(2), frame.px(1));
  if (editable) order_buttons(frame, row, waypoints, index, focus);

  const float number = text_width(frame, std::to_string(waypoints.size()), {Font::Mono}) + frame.px(6);
  const float turn = panel_control(frame);
  const float in_full = std::max(text_width(frame, tr("horizontal")), text_width(frame, tr("vertical"))) + frame.px(12);
  const bool wide = row.width() >= in_full + turn + number + text_width(frame, "-1,-1", {Font::Mono}) + frame.px(14);
  const std::string& axis =
      horizontal_first ? (wide ? tr("horizontal") : tr("horiz.")) : (wide ? tr("vertical") : tr("vert."));
  const auto value_button = [&](std::string_view id, float width, std::string_view label, std::string_view tip) {
    const Rect rect = row.cut_right(width, frame.px(4));
    if (!editable) draw_text(frame, rect, label, {.align = Align::Centre});
    return editable && button(frame, id, rect, label, {tip});
  };
  if (value_button("first", wide ? in_full : text_width(frame, tr("horiz.")) + frame.px(10), axis,
                   tr("Which way it moves first (H)")))
    set_waypoints(frame, focus, replaced(waypoints, index, {aim, !horizontal_first}), index);
  if (value_button("turn", turn, name_of(aim.turn), tr("How the piece is turned (R, or the wheel over its disc)")))
    set_waypoints(frame, focus, turned(waypoints, index, 1), index);
  if (touch(frame, "select", row).clicked && editable) focus.waypoint = index;
  draw_text(frame, row.cut_left(number), std::to_string(index + 1), {Font::Mono, frame.theme.muted, Align::Centre});
  draw_text(frame, row, fmt::format("{},{}", aim.x, aim.y), {.font = Font::Mono, .align = Align::Right});
}

void editor_heading(Frame& frame, Rect row, const WellModel& model, WellFocus& focus) {
  const WellDocument& subject = model.subject();
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  const auto worded = [&](std::string_view id, std::string_view label, ButtonStyle style) {
    return button(frame, id, row.cut_right(button_width(frame, label), frame.px(4)), label, style);
  };
  if (!model.search().finished()) {
    if (worded("solve", tr("Show them"), {tr("Finish the search (End)")}))
      frame.emit(command::Move{Pane::Well, {Transport::Kind::End}});
  } else if (model.document().autoplaying()) {
    if (worded("rewind", tr("Edit this piece"), {tr("Take this piece out of the game to edit its plan")}))
      frame.emit(well_command::Rewind{});
  } else if (model.displaced()) {
    if (worded("rewind", tr("Rewind to edit"), {tr("Go back to the first tick to edit the plan")}))
      frame.emit(well_command::Rewind{});
  } else {
    if (worded("add", tr("Add"), {.tip = tr("Add a waypoint"), .enabled = waypoints.size() < kMostWaypoints})) {
      // To turn after moving takes a second waypoint with the same aim point, so a copy is the useful start.
      const std::size_t index = waypoints.empty() ? 0 : focus.waypoint.value_or(waypoints.size() - 1) + 1;
      const Waypoint added =
          waypoints.empty() ? Waypoint{poses_covering(subject.piece, subject.target).front()} : waypoints[index - 1];
      set_waypoints(frame, focus, inserted(waypoints, index, added), index);
    }
    if (worded("reset", tr("Reset"), {.tip = tr("Go back to the search's plan"), .enabled = subject.hand_made()}))
      frame.emit(well_command::SetWaypoints{});
  }
  heading(frame, row, waypoints_title(model), "", frame.theme.accent);
}

void waypoint_list(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  const Scope scope(frame, "waypoint");
  editor_heading(frame, column.row(panel_control(frame), frame.px(4)), model, focus);
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  if (!model.search().finished())
    return column.note(tr("The timeline is still in the search, which comes before them."));
  if (waypoints.empty()) return column.note(tr("Press on the well to add a waypoint, and drag its disc to move it."));

  const Tick* tick = model.last_tick();
  const std::optional<std::size_t> current = tick != nullptr ? std::optional(tick->waypoint) : focus.waypoint;
  const float height = panel_control(frame) + frame.px(frame.finger ? 2 : 0);
  const auto fitting = static_cast<std::size_t>(std::max(4.0F, column.spare() * 0.4F / height));
  const std::size_t visible = std::min(waypoints.size(), fitting);
  Rect rect = column.row(static_cast<float>(visible) * height, frame.px(6));
  const std::size_t first = scroll_rows(frame, "list", rect, waypoints.size(), visible,
                                        pointer_over(rect.inset(-frame.px(9), 0)) ? std::nullopt : current);
  for (std::size_t i = first; i < first + visible; ++i) {
    const Rect row = rect.cut_top(height);
    if (i == current) fill(row, faded(frame.theme.accent, 0.2F), frame.px(4));
    editor_row(frame, row, waypoints, i, !model.displaced(), focus);
  }
}

void typed_plan(Frame& frame, Column& column, const WellModel& model, Fields& fields) {
  const std::optional<std::vector<Waypoint>>& own = model.pictured().own;
  Rect row = column.row(panel_control(frame), frame.px(4));
  const TextStyle style{Font::Small, frame.theme.muted};
  draw_text(frame, row.cut_left(text_width(frame, tr("Or type"), style), frame.px(8)), tr("Or type"), style);
  const auto parse = [](const std::string& text) { return parse_waypoints(text).and_then(within_the_well); };
  if (auto typed = fields.read(frame, "Waypoints", row, own ? to_text(*own) : "", parse, "9,10,L,h 4,18,0,v"))
    frame.emit(well_command::SetWaypoints{std::move(typed)});
  fields.explain(frame, "Waypoints", column);

  adopt_landing_button(frame, column, model);
}

void kick_list(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  const Theme& theme = frame.theme;
  const Flight* flight = model.flight();
  if (flight == nullptr) return;
  const Rect title = column.row(frame.px(24));
  const std::optional<Tick> turn = turn_to_show(*model.game());
  if (!turn) return panel_heading(frame, title, tr("Kicks"), tr("no turn is to come"));
  const bool made = model.last_tick() != nullptr && *model.last_tick() == *turn;
  panel_heading(frame, title, tr("Kicks"),
                tr(made ? tr_noop("this {input} from {pose}") : tr_noop("coming: {input} from {pose}"),
                   {{"input", label_of(turn->input.value_or(Input::Cw))}, {"pose", to_text(turn->before)}}));

  const Scope scope(frame, "kick");
  const std::vector<KickTry> kicks = kicks_tried(flight->space, *turn);
  for (std::size_t i = 0; i < kicks.size(); ++i) {
    const KickTry& kick = kicks[i];
    const std::string words = describe(kick);
    const float lead = frame.px(42);
    Rect row = column.row(std::max(frame.finger ? frame.control() : frame.px(20),
                                   wrapped_height(frame, column.width() - lead, words, {Font::Small}) + frame.px(2)));
    const std::string label = std::to_string(i + 1);
    const Touch touched = touch(frame, label, row);
    tooltip(frame, tr("A turn tries these offsets in order. In them y points up, as in published kick tables."));
    const bool pinned = model.document().kick == i;
    if (touched.clicked) frame.emit(well_command::PinKick{pinned ? std::nullopt : std::optional(i)});
    if (touched.hovered && !frame.finger) focus.kick = kick;
    if (pinned || (touched.hovered && !frame.finger))
      fill(row, pinned ? faded(theme.accent, 0.2F) : theme.control, frame.px(4));
    Rect marks = row.cut_left(lead);
    draw_text(frame, marks.cut_left(frame.px(20)), label, {Font::Small, theme.muted, Align::Centre});
    draw_text(frame, marks, kick.obstacle ? icon::kClose : icon::kCheck,
              {.colour = kick.obstacle ? theme.trap : theme.goal});
    draw_wrapped(frame, row, words, {Font::Small});
  }
}

void compared_plan(Frame& frame, Column& column, std::string_view title, const Plan& plan, bool fails) {
  const Rect row = column.row(frame.px(kQueueHeading), frame.px(2));
  panel_heading(frame, row, title, fails ? tr("fails") : figures_of(plan));
  fill({{row.min.x, row.max.y - 1}, row.max}, frame.theme.border);
  column.paragraph(to_text(plan.waypoints), {Font::Mono});
  column.note(inputs_text(plan.inputs, !fails));
}

}  // namespace

void waypoint_panel(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  waypoint_list(frame, column, model, focus);
  typed_plan(frame, column, model, focus.fields);
  player_states(frame, column.row(frame.px(26), frame.px(4)), model);
  kick_list(frame, column, model, focus);
}

void plan_comparison(Frame& frame, Column& column, const WellModel& model) {
  const WellAnalysis& analysis = model.analysis();
  const WellDocument& subject = model.subject();
  if (model.stack_has_moved()) {
    column.note(tr("These plans are from before the attack."));
  } else if (subject.hand_made() && model.plan_replaced()) {
    column.note(tr("Gravity spoiled your plan, and the piece now follows a search's."));
  }
  if (analysis.plan && (subject.hand_made() || analysis.plan != analysis.best))
    compared_plan(frame, column, subject.hand_made() ? tr("Yours") : tr("Found"), *analysis.plan, analysis.fails);
  if (analysis.best) return compared_plan(frame, column, tr("Best"), *analysis.best, false);
  column.note(tr("There is no best plan: no inputs bring the piece to rest on this target."));
}

}  // namespace pathscope::ui
