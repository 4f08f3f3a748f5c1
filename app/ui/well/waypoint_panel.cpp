#include "app/ui/well/waypoint_panel.h"

#include "app/model/well/waypoint_edits.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope::ui {
namespace {

constexpr float kWaypointRow = 26;
constexpr float kKickRow = 18;

void editor_row(Frame& frame, Rect row, std::span<const Waypoint> waypoints, std::size_t index, bool editable,
                WellFocus& focus) {
  const Scope scope(frame, std::to_string(index + 1));
  const auto emit = [&](std::vector<Waypoint> next, std::optional<std::size_t> selected) {
    frame.emit(well_command::SetWaypoints{std::move(next)});
    focus.waypoint = selected;
  };
  const auto& [aim, horizontal_first] = waypoints[index];
  if (pointer_over(row)) focus.aim = aim;
  row = row.inset(frame.px(2), frame.px(1));
  const auto small_button = [&](std::string_view id, std::string_view icon, std::string_view tip, bool possible) {
    return button(frame, id, row.cut_right(frame.px(21)), icon,
                  {.tip = tip, .enabled = editable && possible, .flat = true});
  };
  if (small_button("delete", icon::kClose, "Delete it (Delete)", true)) emit(without(waypoints, index), {});
  if (small_button("later", icon::kLater, "Move it later", index + 1 < waypoints.size()))
    emit(swapped(waypoints, index), index + 1);
  if (small_button("earlier", icon::kEarlier, "Move it earlier", index > 0))
    emit(swapped(waypoints, index - 1), index - 1);
  row.cut_right(frame.px(4));

  const bool wide = row.width() > frame.px(200);
  const std::string_view axis = horizontal_first ? (wide ? "horizontal" : "horiz.") : (wide ? "vertical" : "vert.");
  const auto value_button = [&](std::string_view id, float width, std::string_view label, std::string_view tip) {
    const Rect rect = row.cut_right(frame.px(width), frame.px(5));
    if (!editable) draw_text(frame, rect, label, {.align = Align::Centre});
    return editable && button(frame, id, rect, label, {tip});
  };
  if (value_button("first", wide ? 88 : 56, axis, "Which way it moves first (H)"))
    emit(replaced(waypoints, index, {aim, !horizontal_first}), index);
  if (value_button("turn", 28, name_of(aim.turn), "Its aim turn (R, or the wheel over its disc)"))
    emit(turned(waypoints, index, 1), index);
  if (touch(frame, "select", row).clicked && editable) focus.waypoint = index;
  draw_text(frame, row.cut_left(frame.px(26)), std::to_string(index + 1),
            {Font::Mono, frame.theme.muted, Align::Centre});
  draw_text(frame, row, fmt::format("{},{}", aim.x, aim.y), {.font = Font::Mono, .align = Align::Right});
}

void editor_heading(Frame& frame, Rect row, const WellModel& model, WellFocus& focus) {
  const WellDocument& subject = model.subject();
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  if (!model.search().finished()) {
    if (button(frame, "solve", row.cut_right(button_width(frame, "Show them")), "Show them",
               {"Finish the search (End)"}))
      frame.emit(command::Move{Pane::Well, {Transport::Kind::End}});
  } else if (model.displaced()) {
    const std::string_view tip = model.document().autoplaying() ? "Take this piece out of the game to edit its plan"
                                                                : "Go back to the first tick to edit the plan";
    if (button(frame, "rewind", row.cut_right(button_width(frame, "Edit these")), "Edit these", {tip}))
      frame.emit(well_command::Rewind{});
  } else {
    if (tool_button(frame, "add", row, icon::kAdd,
                    {.tip = "Add a waypoint (or click in the well)", .enabled = waypoints.size() < kMostWaypoints})) {
      // To turn after moving takes a second waypoint with the same aim point, so a copy is the useful start.
      const std::size_t index = waypoints.empty() ? 0 : focus.waypoint.value_or(waypoints.size() - 1) + 1;
      const Waypoint added =
          waypoints.empty() ? Waypoint{poses_covering(subject.piece, subject.target).front()} : waypoints[index - 1];
      frame.emit(well_command::SetWaypoints{inserted(waypoints, index, added)});
      focus.waypoint = index;
    }
    if (tool_button(frame, "reset", row, icon::kUndo,
                    {.tip = "Go back to the search's plan", .enabled = subject.own.has_value()}))
      frame.emit(well_command::SetWaypoints{});
  }
  heading(frame, row, waypoints_title(model), "", frame.theme.accent);
}

void editor(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  const Scope scope(frame, "waypoint");
  editor_heading(frame, rect.cut_top(frame.px(26), frame.px(4)), model, focus);
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  if (!model.search().finished())
    return note(frame, rect, "The timeline is still in the search, which comes before them.");
  if (waypoints.empty()) return note(frame, rect, "Click in the well to add a waypoint, and drag its disc to move it.");

  const Tick* tick = model.last_tick();
  const std::optional<std::size_t> current = tick != nullptr ? std::optional(tick->waypoint) : focus.waypoint;
  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(kWaypointRow));
  const std::size_t first = scroll_rows(frame, "list", rect, waypoints.size(), visible,
                                        pointer_over(rect.inset(-frame.px(9), 0)) ? std::nullopt : current);
  for (std::size_t i = first; i < std::min(waypoints.size(), first + visible); ++i) {
    const Rect row = rect.cut_top(frame.px(kWaypointRow));
    if (i == current) fill(row, faded(frame.theme.accent, 0.2F), frame.px(4));
    editor_row(frame, row, waypoints, i, !model.displaced(), focus);
  }
  if (!model.displaced() && rect.height() > frame.px(40))
    note(frame, rect, "Drag a disc in the well to move it, or click there to add one.");
}

/// The turn just made; or else the next that needs a kick, or the next of any kind.
std::optional<Tick> turn_to_show(const WellModel& model, const Flight& flight) {
  const Tick* last = model.last_tick();
  if (last != nullptr && !kicks_tried(flight.space, *last).empty()) return *last;
  if (flight.last_tick && is_final(flight.last_tick->action)) return std::nullopt;
  const std::vector<Tick> ahead = dry_run(flight.space, flight.pose, flight.player);
  for (const std::size_t least : {2U, 1U}) {
    for (const Tick& tick : ahead) {
      if (kicks_tried(flight.space, tick).size() >= least) return tick;
    }
  }
  return std::nullopt;
}

void kick_list(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  const Theme& theme = frame.theme;
  const Rect title = rect.cut_top(frame.px(22));
  const Flight* flight = model.flight();
  const std::optional<Tick> turn = flight != nullptr ? turn_to_show(model, *flight) : std::nullopt;
  if (!turn) return heading(frame, title, "Kicks", flight != nullptr ? "no turn is to come" : "");
  const bool made = model.last_tick() != nullptr && *model.last_tick() == *turn;
  heading(frame, title, "Kicks",
          fmt::format("{} {} from {}", made ? "this" : "coming:", name_of(turn->input.value_or(Input::Cw)),
                      to_text(turn->before)));

  const Scope scope(frame, "kick");
  const float height = std::min(frame.px(kQueueRow), std::floor(rect.height() / 5));
  for (int number = 1; const KickTry& kick : kicks_tried(flight->space, *turn)) {
    Rect row = rect.cut_top(height);
    const std::string label = std::to_string(number++);
    if (touch(frame, label, row).hovered) {
      fill(row, theme.control, frame.px(4));
      focus.kick = kick;
    }
    tooltip(frame, "Offsets are tried in this order. They have y up, as kick tables are published.");
    draw_text(frame, row.cut_left(frame.px(22)), label, {Font::Small, theme.muted, Align::Centre});
    draw_text(frame, row.cut_left(frame.px(20)), kick.obstacle ? icon::kClose : icon::kCheck,
              {.colour = kick.obstacle ? theme.trap : theme.goal});
    draw_text(frame, row, describe(kick), {Font::Small});
  }
}

void plan_column(Frame& frame, Rect rect, std::string_view title, const Plan& plan, bool fails) {
  heading(frame, rect.cut_top(frame.px(kQueueHeading)), title, fails ? "fails" : figures_of(plan));
  fill(rect.cut_top(1, frame.px(3)), frame.theme.border);
  std::string inputs = summarise(plan.inputs, " · ", "×");
  if (fails) inputs.replace(inputs.rfind("drop"), 4, "…");
  const std::string aims = to_text(plan.waypoints);
  const TextStyle style{Font::Mono};
  draw_wrapped(frame,
               rect.cut_top(std::min(rect.height() / 2, wrapped_height(frame, rect.width(), aims, style)), frame.px(2)),
               aims, style);
  note(frame, rect, inputs);
}

}  // namespace

void waypoint_panel(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  kick_list(
      frame,
      rect.cut_bottom(frame.px(22) + 5 * frame.px(rect.height() > frame.px(380) ? kQueueRow : kKickRow), frame.px(6)),
      model, focus);
  player_states(frame, rect.cut_bottom(frame.px(26), frame.px(4)), model);
  editor(frame, rect, model, focus);
}

void plan_comparison(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  const WellAnalysis& analysis = model.analysis();
  const WellDocument& subject = model.subject();
  Rect row = rect.cut_bottom(frame.px(28), frame.px(4));
  if (analysis.fails && analysis.ticks.back().action == Action::Locked) {
    constexpr std::string_view kLabel = "Target its landing";
    if (button(frame, "adopt", row.cut_right(button_width(frame, kLabel), frame.px(kGap)), kLabel,
               {"Make the place where your plan locks the target"}))
      frame.emit(well_command::SetTarget{cells_of(subject.piece, analysis.ticks.back().after)});
  }
  draw_text(frame, row.cut_left(text_width(frame, "Or type"), frame.px(10)), "Or type", {.colour = frame.theme.muted});
  if (auto typed = focus.fields.read(frame, "Waypoints", row, subject.own ? to_text(*subject.own) : "", parse_waypoints,
                                     "9,10,L,h 4,18,0,v"))
    frame.emit(well_command::SetWaypoints{std::move(typed)});

  const float gap = frame.px(18);
  Rect left = rect.cut_left((rect.width() - gap) / 2, gap);
  const bool searched_blind = !subject.own && subject.search.algorithm != WellAlgorithm::AStar;
  if (analysis.plan && (subject.own || searched_blind)) {
    plan_column(frame, left, searched_blind ? "Found" : "Yours", *analysis.plan, analysis.fails);
  } else {
    heading(frame, left.cut_top(frame.px(kQueueHeading), frame.px(4)), "Yours");
    note(frame, left, "Change a waypoint, and your plan appears here beside the best.");
  }
  if (analysis.best)
    return plan_column(frame, rect, stack_has_moved(model) ? "Was best" : "Best", *analysis.best, false);
  heading(frame, rect.cut_top(frame.px(kQueueHeading), frame.px(4)), "Best");
  note(frame, rect, "None: no inputs bring the piece to rest on this target.");
}

}  // namespace pathscope::ui
