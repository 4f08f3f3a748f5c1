#include "app/ui/grid/scenario_bar.h"

#include "app/ui/kit/popups.h"

namespace pathscope::ui {
namespace {

constexpr std::size_t kRowsListed = 12;
constexpr float kRowHeight = 26;

/// A scrolling list in a popup. `index_at` gives the scenario's row for each line of it.
template <class IndexAt>
void row_list(Frame& frame, Popup& popup, const Scenario& scenario, std::size_t count, IndexAt index_at,
              std::optional<std::size_t> reveal) {
  const Theme& theme = frame.theme;
  const std::size_t visible = std::min(count, kRowsListed);
  Rect rect = popup.row(kRowHeight * static_cast<float>(visible));
  const float height = rect.height() / static_cast<float>(visible);
  const std::size_t first = scroll_rows(frame, "list", rect, count, visible, reveal);
  for (std::size_t line = first; line < first + visible; ++line) {
    const std::size_t index = index_at(line);
    const ScenarioRow& row = scenario.rows()[index];
    Rect place = rect.cut_top(height);
    if (button(frame, std::to_string(index), place, "", {.flat = index != scenario.current()})) {
      frame.emit(grid_command::ChooseRow{index});
      Popup::close();
    }
    place = place.inset(frame.px(8), 0);
    draw_text(frame, place.cut_left(frame.px(84)), fmt::format("row {}", index + 1), {Font::Small, theme.muted});
    const bool checked = index < scenario.verdicts().size();
    const std::string& fault = checked ? scenario.verdicts()[index].reason : row.fault;
    if (checked && fault.empty()) draw_text(frame, place.cut_right(frame.px(20)), icon::kCheck, {.colour = theme.goal});
    const std::string text =
        fmt::format("from {} to {}, length {:.2f}", to_text(row.start), to_text(row.goal), row.length);
    draw_text(frame, place, fault.empty() ? text : fault, {Font::Small, fault.empty() ? theme.text : theme.trap});
  }
}

/// How the run on show compares with the file.
void draw_standing(const Frame& frame, Rect rect, const GridModel& model, const Scenario& scenario) {
  const ScenarioRow& row = scenario.rows()[scenario.current()];
  if (!scenario.is_current(model.problem()))
    return draw_wrapped(frame, rect, "The map on show is not this row's.", {Font::Small, frame.theme.muted});
  std::string text = fmt::format("Published length {:.2f}", row.length);
  Colour colour = frame.theme.muted;
  if (model.search().finished() && !model.wait()) {
    const RowVerdict verdict = judge(row, finding_of(*model.search().moment().run));
    const bool matched = verdict.kind == RowVerdict::Kind::Matched;
    text += matched          ? ": matched"
            : verdict.length ? fmt::format(", but found {:.2f}", *verdict.length)
                             : ", but no path found";
    colour = matched ? frame.theme.goal : frame.theme.trap;
  }
  draw_wrapped(frame, rect, text, {Font::Small, colour});
}

}  // namespace

void scenario_bar(Frame& frame, Rect rect, const GridModel& model, const Scenario& scenario) {
  const Scope scope(frame, "scen");
  const std::size_t current = scenario.current();
  const std::size_t count = scenario.rows().size();
  const float gap = frame.px(4);
  if (button(frame, "previous", rect.cut_left(rect.height(), gap), icon::kLeft,
             {.tip = "The row before (Up)", .enabled = current > 0}))
    frame.emit(grid_command::ChooseRow{current - 1});
  const Rect chooser = rect.cut_left(dropdown_width(frame, fmt::format("Row {0}0 of {0}", count)), gap);
  if (Popup popup = Popup::dropdown(frame, "rows", chooser, fmt::format("Row {} of {}", current + 1, count), 600,
                                    scenario.name()))
    row_list(frame, popup, scenario, count, std::identity(),
             Popup::appearing() ? std::optional(current) : std::nullopt);
  if (button(frame, "next", rect.cut_left(rect.height(), 2 * gap), icon::kRight,
             {.tip = "The next row (Down)", .enabled = current + 1 < count}))
    frame.emit(grid_command::ChooseRow{current + 1});

  if (tool_button(frame, "close", rect, icon::kClose, {.tip = "Close the file (no shortcut)", .flat = true}))
    frame.emit(grid_command::CloseScenario{});
  const std::string_view action = scenario.checking() ? "Stop" : "Check all";
  if (button(frame, "check", rect.cut_right(button_width(frame, "Check all"), gap), action,
             {"Search every row, and compare with its published length"})) {
    frame.emit(scenario.checking() ? Command(command::Move{Pane::Grid, {Transport::Kind::Stop}})
                                   : grid_command::CheckRows{});
  }
  const std::vector<std::size_t>& failures = scenario.failures();
  if (const std::size_t checked = scenario.verdicts().size(); checked > 0) {
    const std::string label = fmt::format("{} of {} match", checked - failures.size(), checked);
    const Rect place = rect.cut_right(dropdown_width(frame, fmt::format("{0}0 of {0} match", count)), gap);
    if (Popup popup = Popup::dropdown(frame, "failures", place, label, 600)) {
      popup.paragraph(tally(scenario.verdicts()) + (checked < count ? ", so far." : "."));
      if (const std::string_view hint = hint_for(scenario.verdicts()); !hint.empty())
        popup.paragraph(hint, {Font::Small, frame.theme.muted});
      if (!failures.empty())
        row_list(
            frame, popup, scenario, failures.size(), [&](std::size_t line) { return failures[line]; }, std::nullopt);
    }
    Rect progress = Rect(place).cut_bottom(frame.px(3)).inset(frame.px(4), 0);
    fill(progress.cut_left(progress.width() * static_cast<float>(fraction(checked, count))),
         failures.empty() ? frame.theme.goal : frame.theme.trap);
  }
  if (rect.width() > frame.px(90)) draw_standing(frame, rect, model, scenario);
}

}  // namespace pathscope::ui
