#include "app/ui/well/plan_panel.h"

#include "app/ui/well/pose_maps.h"

namespace pathscope::ui {
namespace {

void page_browser(Frame& frame, Rect& rect, const WellDocument& document) {
  const Scope scope(frame, "page");
  const std::vector<WellPage>& pages = document.fumen->pages;
  Rect row = rect.cut_top(frame.px(26));
  if (tool_button(frame, "next", row, icon::kRight,
                  {.tip = "The next page (PageDown)", .enabled = document.page + 1 < pages.size()}))
    frame.emit(well_command::TurnPage{1});
  if (tool_button(frame, "previous", row, icon::kLeft,
                  {.tip = "The page before (PageUp)", .enabled = document.page > 0}))
    frame.emit(well_command::TurnPage{-1});
  row.cut_right(frame.px(4));
  heading(frame, row, "Fumen", fmt::format("page {} of {}", document.page + 1, pages.size()));

  // The line stays when a page has no comment, so that nothing jumps while paging.
  const bool commented = std::ranges::any_of(pages, [](const WellPage& page) { return !page.comment.empty(); });
  const Rect line = rect.cut_top(frame.px(commented ? 20 : 0), frame.px(4));
  const std::string& comment = pages[document.page].comment;
  if (comment.empty()) return;
  touch(frame, "comment", line);
  tooltip(frame, comment);
  draw_text(frame, line, comment, {Font::Small});
}

void placement_browser(Frame& frame, Rect rect, const WellModel& model) {
  const WellAnalysis& analysis = model.analysis();
  const Placement& target = model.subject().target;
  const bool any = !analysis.offered.empty();
  if (tool_button(frame, "next", rect, icon::kRight, {.tip = "The next placement (Down)", .enabled = any}))
    frame.emit(well_command::Browse{1});
  if (tool_button(frame, "previous", rect, icon::kLeft, {.tip = "The one before (Up)", .enabled = any}))
    frame.emit(well_command::Browse{-1});
  kind_filter(frame, rect, model);

  const Candidate* candidate = analysis.find(target);
  if (candidate == nullptr) return heading(frame, rect, "Unreachable", "", frame.theme.goal);
  constexpr auto kTitles = names("Drop", "Tuck", "Spin");
  const auto found = std::ranges::find(analysis.offered, target);
  heading(frame, rect, kTitles[static_cast<std::size_t>(candidate->approach)],
          found == analysis.offered.end()
              ? ""
              : fmt::format("{}/{}", found - analysis.offered.begin() + 1, analysis.offered.size()),
          frame.theme.goal);
}

void waypoint_row(const Frame& frame, Rect rect, const std::array<std::string, 4>& cells, TextStyle style) {
  constexpr std::array kRightEdges{0.08F, 0.34F, 0.53F, 1.0F};
  rect = rect.inset(frame.px(6), 0);
  style.align = Align::Right;
  for (std::size_t i = 0; i < cells.size(); ++i)
    draw_text(frame, {{rect.min.x - frame.px(6), rect.min.y}, {rect.min.x + rect.width() * kRightEdges[i], rect.max.y}},
              cells[i], style);
}

std::string_view why_no_waypoints(const WellModel& model) {
  const WellDocument& subject = model.subject();
  if (!model.search().finished())
    return "They come when the search reaches the target. Point at the well to choose another.";
  if (subject.own) return "None yet: add some under Edit.";
  if (!subject.well.supports(subject.target)) return "None: the target is in mid-air, where no piece can rest.";
  return "None: no inputs bring the piece to rest on this target.";
}

void waypoint_table(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  const Theme& theme = frame.theme;
  const std::span<const Waypoint> waypoints = waypoints_shown(model);
  const Flight* flight = model.flight();
  std::string remark;
  if (flight != nullptr && flight->recheck) {
    remark = name_of(flight->recheck->verdict);
  } else if (const Plan* plan = model.plan()) {
    remark = model.analysis().fails ? "fails" : counted(std::ssize(plan->inputs), "input");
  }
  heading(frame, rect.cut_top(frame.px(24)), waypoints_title(model), remark, theme.accent);
  if (waypoints.empty()) return note(frame, rect, why_no_waypoints(model));
  const Rect header = rect.cut_top(frame.px(20));
  waypoint_row(frame, header, {"#", "aim", "turn", "first"}, {Font::Small, theme.muted});
  fill({{header.min.x, header.max.y - 1}, header.max}, theme.border);

  const Tick* tick = model.last_tick();
  const std::optional<std::size_t> current = tick != nullptr ? std::optional(tick->waypoint) : std::nullopt;
  const auto visible = static_cast<std::size_t>(rect.height() / frame.px(kQueueRow));
  const std::size_t first = scroll_rows(frame, "waypoints", rect, waypoints.size(), visible, current);
  for (std::size_t i = first; i < std::min(waypoints.size(), first + visible); ++i) {
    const auto& [aim, horizontal_first] = waypoints[i];
    const Rect row = rect.cut_top(frame.px(kQueueRow));
    if (i == current) fill(row, faded(theme.accent, 0.28F), frame.px(4));
    if (pointer_over(row)) focus.aim = aim;
    waypoint_row(frame, row,
                 {std::to_string(i + 1), fmt::format("{},{}", aim.x, aim.y), std::string(name_of(aim.turn)),
                  horizontal_first ? "horizontal" : "vertical"},
                 {Font::Mono});
  }
}

std::string inputs_of(const WellModel& model) {
  const Flight* flight = model.flight();
  if (flight == nullptr || !flight->recheck) {
    const Plan* plan = model.plan();
    return plan != nullptr && !model.analysis().fails ? "Inputs: " + summarise(plan->inputs, " · ", "×") : "";
  }
  if (flight->locked) return "";
  return "Inputs to come: " + summarise(inputs_made(dry_run(flight->space, flight->pose, flight->player)), " · ", "×");
}

}  // namespace

void plan_summary(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus) {
  if (model.plan() == nullptr) {
    heading(frame, rect.cut_top(frame.px(kQueueHeading), frame.px(2)), "Poses searched", "by turn");
    return pose_maps(frame, rect, model, focus.link);
  }
  player_states(frame, rect.cut_bottom(frame.px(30), frame.px(2)), model);
  heading(frame, rect.cut_bottom(frame.px(kQueueHeading)), "Player");
  waypoint_table(frame, rect, model, focus);
}

void plan_panel(Frame& frame, Rect rect, std::optional<Rect> beside, const WellModel& model, WellFocus& focus) {
  const float gap = frame.px(6);
  if (model.document().fumen && !model.document().autoplaying()) page_browser(frame, rect, model.document());
  const bool roomy = beside || rect.height() > frame.px(400);
  const bool cramped = !beside && rect.height() < frame.px(270);

  placement_browser(frame, rect.cut_top(frame.px(26), gap / 2), model);
  const float rows = beside    ? std::max(3.0F, std::floor((rect.height() - frame.px(170)) / frame.px(kQueueRow)))
                     : cramped ? 2
                               : 3;
  waypoint_table(frame, rect.cut_top(frame.px(44) + rows * frame.px(kQueueRow), gap / 2), model, focus);
  if (roomy) heading(frame, rect.cut_top(frame.px(24)), "Player");
  player_states(frame, rect.cut_top(frame.px(26), gap), model);
  if (beside || rect.height() > frame.px(200)) {
    note(frame, beside ? rect : rect.cut_bottom(frame.px(34)), inputs_of(model));
  }

  Rect maps = beside.value_or(rect);
  heading(frame, maps.cut_top(frame.px(24), frame.px(2)), "Poses searched",
          stack_has_moved(model) ? "before the attack" : "by turn");
  pose_maps(frame, maps, model, focus.link);
}

}  // namespace pathscope::ui
