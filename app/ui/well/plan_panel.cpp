#include "app/ui/well/plan_panel.h"

#include "app/ui/kit/popups.h"
#include "app/ui/run/narration.h"
#include "app/ui/run/pseudocode.h"
#include "app/ui/well/key_strip.h"
#include "app/ui/well/keys_panel.h"
#include "app/ui/well/pose_maps.h"
#include "core/tetris/labels.h"

namespace pathscope::ui {
namespace {

bool queues_fit_abreast(const Frame& frame, float width) { return width >= frame.px(frame.finger ? 520 : 420); }

float queue_height(const Frame& frame, float rows) { return heading_height(frame) + (rows + 1) * row_height(frame); }

/// A long comment is cut after three lines, and a press shows all of it.
void page_comment(Frame& frame, Column& column, const std::string& comment, PageDrift drift) {
  constexpr std::array kDrifts{tr_noop("The comment is faded because the stack has been changed."),
                               tr_noop("The comment is faded because it is about another target."),
                               tr_noop("The comment is faded because an attack has lifted the stack.")};
  const Theme& theme = frame.theme;
  const TextStyle style{Font::Small, drift == PageDrift::None ? theme.text : faded(theme.muted, 0.6F)};
  const float whole = wrapped_height(frame, column.width(), comment, style) + frame.px(2);
  const float most = 3 * frame.fonts.size(Font::Small) + frame.px(2);
  const Rect rect = column.row(std::min(whole, most), frame.px(4));
  frame.landmark("comment", rect);
  {
    const Clip clip(rect);
    draw_wrapped(frame, {rect.min, {rect.max.x, rect.min.y + whole}}, comment, style);
  }
  if (whole > most) {
    const Rect more = column.row(panel_control(frame), frame.px(4));
    const bool open = button(frame, "whole", more, tr("Read the whole comment"));
    if (Popup dialog = Popup::dialog(frame, "comment", tr("The page's comment"), open, 460)) dialog.paragraph(comment);
  }
  if (drift != PageDrift::None)
    frame.landmark("faded",
                   column.paragraph(tr(kDrifts[static_cast<std::size_t>(drift) - 1]), {Font::Small, theme.muted}));
}

void page_browser(Frame& frame, Column& column, const WellModel& model) {
  const Scope scope(frame, "page");
  const WellDocument& document = model.document();
  const std::vector<WellPage>& pages = document.fumen->pages;
  Rect row = column.row(panel_control(frame), frame.px(4));
  if (tool_button(frame, "next", row, icon::kRight,
                  {.tip = tr("The next page (Page Down)"), .enabled = document.page + 1 < pages.size()}))
    frame.emit(well_command::TurnPage{1});
  if (tool_button(frame, "previous", row, icon::kLeft,
                  {.tip = tr("The page before (Page Up)"), .enabled = document.page > 0}))
    frame.emit(well_command::TurnPage{-1});
  heading(frame, row, tr("Page {page} of {pages}", {{"page", document.page + 1}, {"pages", pages.size()}}));
  const std::string& comment = pages[document.page].comment;
  if (!comment.empty()) page_comment(frame, column, comment, model.page_drift());
}

void placement_browser(Frame& frame, Rect rect, const WellModel& model) {
  const WellAnalysis& choices = model.choices();
  const Placement& target = model.pictured().target;
  const bool any = !choices.offered.empty();
  if (tool_button(frame, "next", rect, icon::kRight, {.tip = tr("The next target (Down)"), .enabled = any}))
    frame.emit(well_command::Browse{1});
  if (tool_button(frame, "previous", rect, icon::kLeft, {.tip = tr("The target before (Up)"), .enabled = any}))
    frame.emit(well_command::Browse{-1});
  kind_filter(frame, rect, model);

  const Candidate* candidate = choices.find(target);
  if (candidate == nullptr) return heading(frame, rect, tr("Unreachable"));
  const auto found = std::ranges::find(choices.offered, target);
  panel_heading(frame, rect, title_of(*candidate, choices),
                found == choices.offered.end()
                    ? ""
                    : fmt::format("{}/{}", found - choices.offered.begin() + 1, choices.offered.size()),
                frame.theme.goal);
}

void waypoint_row(const Frame& frame, Rect rect, const std::array<std::string, 4>& cells, TextStyle style) {
  constexpr std::array kShares{0.12F, 0.26F, 0.18F, 0.44F};
  rect.cut_right(frame.px(6));
  const float width = std::min(rect.width(), frame.px(420));
  style.align = Align::Right;
  for (std::size_t i = 0; i < cells.size(); ++i) draw_text(frame, rect.cut_left(width * kShares[i]), cells[i], style);
}

const std::string& why_no_waypoints(const WellModel& model) {
  const WellDocument& subject = model.subject();
  if (!model.search().finished()) return tr("They come when the search reaches the target.");
  if (subject.own) return tr("There are none yet. Add some under Edit.");
  return tr("There are none: the search found no way to this target.");
}

/// As many rows as there are waypoints, or as fit in `room`, but at least three.
void waypoint_table(Frame& frame, Column& column, float room, const WellModel& model, WellFocus& focus,
                    bool with_drill) {
  const Theme& theme = frame.theme;
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  const Flight* flight = model.flight();
  std::string remark;
  if (flight != nullptr && flight->recheck) {
    remark = label_of(flight->recheck->verdict);
  } else if (const Plan* plan = model.plan()) {
    remark = model.analysis().fails ? tr("fails") : tr_n("{count} input", "{count} inputs", std::ssize(plan->inputs));
  }
  const float height = frame.px(kQueueRow);
  Rect title = column.row(panel_control(frame));
  if (with_drill) try_it_button(frame, title, model, focus.handling);
  panel_heading(frame, title, waypoints_title(model), remark, theme.accent);
  if (waypoints.empty()) return column.note(why_no_waypoints(model));
  const Rect header = column.row(height);
  waypoint_row(frame, header, {"#", tr("aim"), tr("turn"), tr("first")}, {Font::Small, theme.muted});
  fill({{header.min.x, header.max.y - 1}, header.max}, theme.border);

  const Tick* tick = model.last_tick();
  const std::optional<std::size_t> current = tick != nullptr ? std::optional(tick->waypoint) : std::nullopt;
  const auto fitting = static_cast<std::size_t>(std::max(3.0F, (room - panel_control(frame)) / height - 1));
  // Three rows even for a shorter plan, so that nothing jumps from piece to piece in a game.
  const std::size_t visible = std::clamp<std::size_t>(waypoints.size(), 3, fitting);
  Rect rect = column.row(static_cast<float>(visible) * height, frame.px(4));
  const std::size_t first = scroll_rows(frame, "waypoints", rect, waypoints.size(), visible, current);
  for (std::size_t i = first; i < std::min(waypoints.size(), first + visible); ++i) {
    const auto& [aim, horizontal_first] = waypoints[i];
    const Rect row = rect.cut_top(height);
    if (i == current) fill(row, faded(theme.accent, 0.28F), frame.px(4));
    if (pointer_over(row)) focus.aim = aim;
    waypoint_row(frame, row,
                 {std::to_string(i + 1), fmt::format("{},{}", aim.x, aim.y), std::string(name_of(aim.turn)),
                  horizontal_first ? tr("horizontal") : tr("vertical")},
                 {Font::Mono});
  }
}

bool counts_keys(const WellModel& model) {
  return model.subject().keys || model.subject().search.prefer == Prefer::Keys;
}

/// The spin and the lines, and an offer of a better spin if the plan passes one up.
void plan_result(Frame& frame, Column& column, const WellModel& model) {
  if (counts_keys(model)) key_strip(frame, column, model);
  const WellAnalysis& analysis = model.analysis();
  if (model.plan() == nullptr || analysis.fails || model.stack_has_moved()) return;
  if (!counts_keys(model)) {
    const Rect row = column.row(frame.fonts.size(Font::Small) + frame.px(2));
    frame.landmark("result", row);
    draw_text(frame, row, tr("Result: {result}", {{"result", result_of(analysis.facts.spin, analysis.facts.lines)}}),
              {Font::Small, frame.theme.muted});
  }
  const Spin best = analysis.spins.best_at(model.subject().target);
  if (best <= analysis.facts.spin || model.subject().spin || model.subject().hand_made() || model.displaced()) return;
  column.row(frame.px(2));
  if (button(frame, "take-spin", column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420)),
             best == Spin::Full ? tr("Plan it as a full T-spin") : tr("Plan it as a mini T-spin")))
    frame.emit(well_command::SetSpin{best});
}

std::string inputs_line(const WellModel& model) {
  const Flight* flight = model.flight();
  if (flight == nullptr || !flight->recheck) {
    const Plan* plan = model.plan();
    if (plan == nullptr || model.analysis().fails) return "";
    return tr("Inputs: {inputs}", {{"inputs", inputs_text(plan->inputs)}});
  }
  if (flight->locked) return "";
  return tr("Inputs to come: {inputs}",
            {{"inputs", inputs_text(inputs_made(dry_run(flight->space, flight->pose, flight->player)))}});
}

}  // namespace

float well_queues_height(const Frame& frame) { return queue_height(frame, 4); }

void well_queues(Frame& frame, Column& column, const WellModel& model, WellFocus& focus) {
  const Moment& moment = model.search().moment();
  const Run& run = *moment.run;
  Link& link = focus.link;
  Rect rect = column.row(std::max(column.spare(), well_queues_height(frame)));
  std::vector<PanelTab> tabs;
  for (const Queue queue : {Queue::Start, Queue::Searched}) {
    const QueueHeading top = queue_heading(run, queue, frame.theme);
    tabs.push_back({queue == Queue::Start ? "start" : "searched", top.title, std::to_string(top.count), top.colour});
  }
  // A game's timeline is not this search's, so its lines cannot be stepped through.
  if (!model.document().autoplaying()) tabs.push_back({"code", tr_in("tab", "Code")});

  const bool abreast = queues_fit_abreast(frame, rect.width());
  if (abreast || rect.height() >= 2 * queue_height(frame, 3)) {
    Rect first = abreast ? rect.cut_left(rect.width() / 2 - frame.px(8), frame.px(16))
                         : rect.cut_top(rect.height() / 2 - frame.px(2), frame.px(4));
    const QueueHeading top = queue_heading(run, Queue::Start, frame.theme);
    heading(frame, first.cut_top(heading_height(frame)), top.title, top.note, top.colour);
    queue_columns(frame, first, Queue::Start, run, link);
    tabs.erase(tabs.begin());
  }
  link.folded = false;
  const std::string_view chosen = tab_row(frame, rect.cut_top(heading_height(frame)), tabs, link);
  if (chosen == "code") return pseudocode(frame, rect, Pane::Well, moment, false);
  queue_columns(frame, rect, chosen == "start" ? Queue::Start : Queue::Searched, run, link);
}

void plan_summary(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  if (model.plan() == nullptr) {
    heading(frame, rect.cut_top(frame.px(kQueueHeading), frame.px(2)), pose_maps_title(model));
    return pose_maps(frame, rect, model, focus);
  }
  player_states(frame, rect.cut_bottom(frame.px(30), frame.px(2)), model);
  heading(frame, rect.cut_bottom(frame.px(kQueueHeading)), tr("Player"));
  Column column(frame, "summary", rect);
  if (counts_keys(model)) key_strip(frame, column, model);
  waypoint_table(frame, column, column.spare() - frame.px(4), model, focus, false);
}

void plan_panel(Frame& frame, Column& column, float reserved, const WellModel& model, WellFocus& focus) {
  if (model.document().fumen && !model.document().autoplaying()) page_browser(frame, column, model);
  placement_browser(frame, column.row(panel_control(frame), frame.px(4)), model);
  if (model.analysis().why_not && !model.subject().hand_made()) return why_not_panel(frame, column, model);
  if (!model.search().finished()) {
    const float height = pose_maps_height(frame, column.width(), model);
    // They have a tab of their own, so here they give way to the queues.
    if (reserved > 0 && column.spare() - 2 * queue_height(frame, 4) >= height)
      pose_maps(frame, column.row(height, frame.px(6)), model, focus);
    return;
  }
  const std::string inputs = inputs_line(model);
  const float states = frame.px(26);
  plan_result(frame, column, model);
  waypoint_table(frame, column, column.spare() - reserved - states - frame.px(70), model, focus, true);
  if (model.plan() == nullptr) return;
  player_states(frame, column.row(states, frame.px(4)), model);
  // A long list of inputs would push the queues out of sight. It is under Edit as well.
  if (wrapped_height(frame, column.width(), inputs, {Font::Small}) + frame.px(8) <= column.spare() - reserved)
    column.note(inputs);
}

}  // namespace pathscope::ui
