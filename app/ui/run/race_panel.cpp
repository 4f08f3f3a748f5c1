#include "app/ui/run/race_panel.h"

#include <numeric>

#include "app/ui/kit/widgets.h"
#include "app/ui/run/race_plots.h"
#include "app/ui/run/run_panel.h"
#include "app/ui/run/trap_marks.h"
#include "core/base/catalogue.h"

// g++ 12 wrongly warns that moving a race's command, a variant within a variant, reads uninitialised members.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace pathscope::ui {
namespace {

constexpr float kLaneBadge = 28;

float racer_row(const Frame& frame) { return frame.finger ? frame.control() : frame.px(24); }
float race_buttons_height(const Frame& frame) { return frame.finger ? frame.control() : frame.px(28); }

std::string plan_sentence(const PagedArray<PlanRecord>& plans, std::string_view racer) {
  const PlanRecord& plan = plans.back();
  const Placeholders values{{"racer", racer}};
  if (!plan.cost) return tr("{racer} knows of no way.", values);
  if (plan.kept)
    return tr_n("{racer} kept its plan, after {count} expansion.", "{racer} kept its plan, after {count} expansions.",
                plan.expanded, values);
  if (plans.size() == 1)
    return tr_n("{racer} planned in {count} expansion.", "{racer} planned in {count} expansions.", plan.expanded,
                values);
  return tr_n("{racer} replanned in {count} expansion.", "{racer} replanned in {count} expansions.", plan.expanded,
              values);
}

std::string racer_sentence(const Moment& moment, std::string_view racer) {
  const Run& run = *moment.run;
  if (run.outcome() == Outcome::Found)
    return tr("{racer} reached the goal at step {step}.", {{"racer", racer}, {"step", run.steps()}});
  if (run.outcome() == Outcome::Budget)
    return tr("{racer} used up its budget at step {step}.", {{"racer", racer}, {"step", run.steps()}});
  if (run.outcome() == Outcome::Looped)
    return tr("{racer} was going round in a loop at step {step}.", {{"racer", racer}, {"step", run.steps()}});
  if (run.finished())
    return tr("{racer} had nowhere left to go at step {step}.", {{"racer", racer}, {"step", run.steps()}});
  const auto did = [&](EventKind kind) { return std::ranges::count(moment.events, kind, &Event::kind) > 0; };
  if (did(EventKind::Planned) || did(EventKind::Kept)) return plan_sentence(*run.plans(), racer);
  if (did(EventKind::Replanning)) return tr("{racer} must plan again.", {{"racer", racer}});
  if (did(EventKind::Painted) || did(EventKind::Spared)) return tr("{racer} sees nothing new.", {{"racer", racer}});
  const auto visit = std::ranges::find_if(moment.events, is_visit);
  if (visit == moment.events.end()) return "";
  if (run.plans() != nullptr && visit->kind == EventKind::Moved)
    return tr("{racer} moves to {node}.", {{"racer", racer}, {"node", run.narrator().words().place(visit->node)}});
  return tr("{racer} takes {node}.", {{"racer", racer}, {"node", run.narrator().words().place(visit->node)}});
}

std::string race_sentence(const Frame& frame, const Lanes& lanes, const std::string& remark) {
  if (lanes.step() == 0)
    return tr("The racers take one step each in turn. Select one to change its algorithm and settings above.");
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    if (std::string part = racer_sentence(lanes[i].moment(), kRacerLetters[i]); !part.empty())
      parts.push_back(std::move(part));
  }
  if (parts.empty()) return frame.finger ? tr("Searching…") : tr("Searching. Esc stops here.");
  if (lanes.result() != nullptr && lanes.result()->first_difference == lanes.step())
    parts.insert(parts.begin(), tr("This is where they first differ."));
  if (!remark.empty()) parts.push_back(remark);
  return paragraph_of(parts);
}

const std::string& failure_label(Outcome outcome) {
  if (outcome == Outcome::Budget) return tr("out of budget");
  if (outcome == Outcome::Looped) return tr("looped");
  return outcome == Outcome::Stuck ? tr("stuck") : tr("no path");
}

/// Expanded, largest Start, cost and excess, as they stand at the step on show. A failure stands across the last two.
std::array<std::string, 4> racer_figures(const Lanes& lanes, std::size_t lane) {
  const Run& run = *lanes[lane].moment().run;
  const auto figure = run.narrator().words().figure;
  std::array<std::string, 4> cells{std::to_string(run.expansions()), "…", "–", "–"};
  if (run.outcome() == Outcome::Found) {
    cells[2] = figure(run.cost());
    cells[3] = "…";
  } else if (run.finished()) {
    cells[2] = failure_label(run.outcome());
    cells[3].clear();
  }
  if (lanes.result() == nullptr) return cells;
  const Finisher& finisher = lanes.result()->finishers[lane];
  const std::span<const std::uint32_t> points = finisher.start_sizes.points();
  const auto complete = static_cast<std::size_t>((run.steps() + 1) / finisher.start_sizes.stride());
  std::size_t largest = run.finished() ? finisher.start_sizes.largest() : run.start_count();
  for (const std::size_t size : points.first(std::min(points.size(), complete))) largest = std::max(largest, size);
  cells[1] = std::to_string(largest);
  if (run.outcome() == Outcome::Found) cells[3] = "–";
  if (run.finished() && finisher.excess) {
    const std::string excess = run.narrator().words().excess_figure(run.cost(), *finisher.excess);
    cells[3] = *finisher.excess == 0 ? "0" : excess.starts_with("≈") || *finisher.excess < 0 ? excess : "+" + excess;
  }
  return cells;
}

void race_buttons(Frame& frame, Rect row, const PaneModel& model) {
  const RaceResult* result = model.lanes().result();
  const std::optional<Step> parting = result != nullptr ? result->first_difference : std::nullopt;
  const std::string& add = tr("Add a racer");
  const std::string& in_full = tr("Jump to where they first differ");
  const bool roomy = button_width(frame, in_full) + frame.px(kGap) + button_width(frame, add) <= row.width();
  const std::string& jump = result != nullptr && !parting ? tr("They never differ")
                            : roomy                       ? in_full
                                                          : tr("First difference");
  if (button(frame, "differ", row.cut_left(button_width(frame, jump), frame.px(kGap)), jump,
             {.enabled = parting.has_value()}))
    frame.emit(command::Move{model.pane(), {Transport::Kind::Seek, parting.value_or(0)}});
  if (button(frame, "add", row.cut_left(button_width(frame, add)), add,
             {.enabled = model.lanes().size() < kMostRacers}))
    frame.emit(command::Race{model.pane(), race_command::AddRacer{}});
}

using RaceCells = std::array<std::string, 4>;

/// Cuts the cells off the right of the row.
void race_cells(const Frame& frame, Rect& row, const RaceCells& cells, const std::array<float, 4>& widths, Font font,
                Colour colour = 0) {
  const bool failed = cells[3].empty();
  if (failed)
    draw_text(frame, row.cut_right(widths[2] + widths[3]), cells[2], {Font::Small, frame.theme.trap, Align::Right});
  for (std::size_t i = failed ? 2 : 4; i-- > 0;)
    draw_text(frame, row.cut_right(widths[i]), cells[i], {font, colour, Align::Right});
}

void race_table(Frame& frame, Rect rect, const PaneModel& model) {
  const Theme& theme = frame.theme;
  const Lanes& lanes = model.lanes();
  const float height = racer_row(frame);
  race_buttons(frame, rect.cut_bottom(race_buttons_height(frame), frame.px(2)), model);

  const RaceCells heads{tr("expanded"), tr("largest {Start}"), tr("cost"), tr("excess")};
  std::vector<RaceCells> figures(lanes.size());
  std::array<float, 4> widths{};
  for (std::size_t i = 0; i < lanes.size(); ++i) figures[i] = racer_figures(lanes, i);
  for (std::size_t column = 0; column < widths.size(); ++column) {
    widths[column] =
        std::max(text_width(frame, heads[column], {Font::Small}), text_width(frame, "00.00", {Font::Mono}));
    for (const RaceCells& cells : figures) {
      if (column < 2 || !cells[3].empty())
        widths[column] = std::max(widths[column], text_width(frame, cells[column], {Font::Mono}));
    }
  }
  // A name is shown whole or not at all, since its end tells it from the others. The lanes' titles always have it.
  const std::vector<std::string> titles = racer_names(lanes.spaces());
  const float spare = rect.width() - frame.px(28) - height - std::accumulate(widths.begin(), widths.end(), 0.0F);
  const bool named = std::ranges::all_of(titles, [&](const std::string& title) {
    return text_width(frame, title, {Font::Small}) + 4 * frame.px(12) <= spare;
  });
  for (float& width : widths) width += named ? frame.px(12) : std::floor(spare / 4);

  Rect header = rect.cut_top(frame.px(kQueueHeading));
  fill({{header.min.x, header.max.y - 2}, {header.max.x, header.max.y - 1}}, theme.border);
  header.cut_right(height + frame.px(2));
  race_cells(frame, header, heads, widths, Font::Small, theme.muted);
  if (named) heading(frame, header, tr_in("noun", "Race"));

  const auto visible = static_cast<std::size_t>(rect.height() / height);
  const std::size_t first = scroll_rows(frame, "racers", rect, lanes.size(), visible);
  for (std::size_t i = first; i < std::min(lanes.size(), first + visible); ++i) {
    const Scope scope(frame, fmt::format("racer-{}", i));
    Rect row = rect.cut_top(height);
    if (i == model.selected()) fill(row, theme.banner, frame.px(4));
    if (button(frame, "remove", row.cut_right(height, frame.px(2)), icon::kClose,
               {.tip = tr("Take it out of the race"), .flat = true}))
      frame.emit(command::Race{model.pane(), race_command::RemoveRacer{i}});
    if (touch(frame, "row", row).clicked) frame.emit(command::Race{model.pane(), race_command::SelectRacer{i}});
    tooltip(frame, to_flags(*lanes.spaces()[i]));
    racer_badge(frame, row.cut_left(frame.px(26)).centre(), i);
    race_cells(frame, row, figures[i], widths, Font::Mono);
    if (named) draw_text(frame, row, titles[i], {Font::Small});
  }
}

/// How the lanes share their area.
struct LaneGrid {
  std::size_t across = 1;
  ImVec2 size;             ///< Of each, with its title.
  float title_height = 0;  ///< Enough for the longest name, on as many lines as it needs.
  float cell_size = 0;
};

LaneGrid lane_grid(const Frame& frame, Rect area, std::span<const std::string> titles, ImVec2 shape) {
  const float gap = frame.px(8);
  std::optional<LaneGrid> best;
  for (const std::size_t across : {std::size_t{2}, titles.size(), std::size_t{1}}) {
    const std::size_t down = (titles.size() + across - 1) / across;
    LaneGrid grid{across,
                  {std::max(1.0F, std::floor((area.width() + gap) / static_cast<float>(across)) - gap),
                   std::max(1.0F, std::floor((area.height() + gap) / static_cast<float>(down)) - gap)},
                  frame.px(24)};
    for (const std::string& title : titles) {
      const float height = wrapped_height(frame, grid.size.x - frame.px(kLaneBadge), title, {Font::Strong});
      grid.title_height = std::max(grid.title_height, std::ceil(height) + frame.px(4));
    }
    grid.cell_size = std::min(grid.size.x / shape.x, (grid.size.y - grid.title_height) / shape.y);
    if (!best || grid.cell_size > best->cell_size) best = grid;
  }
  return *best;
}

void lane_title(Frame& frame, Rect rect, const PaneModel& model, std::size_t lane, std::string_view name,
                const Trap* trap) {
  const bool selected = lane == model.selected();
  // A finger has the table and the picture to select with, so the title can stay low.
  frame.landmark("title", rect);
  if (!frame.finger && touch(frame, "title", rect).clicked)
    frame.emit(command::Race{model.pane(), race_command::SelectRacer{lane}});
  if (selected) fill(rect, frame.theme.banner, frame.px(4));
  racer_badge(frame, rect.cut_left(frame.px(kLaneBadge)).centre(), lane);
  const TextStyle style{selected ? Font::Strong : Font::Body};
  draw_wrapped(frame, rect.cut_left(text_width(frame, name, style) + 2, frame.px(10)), name, style);
  if (trap == nullptr) return;
  const TextStyle warning{Font::Small, frame.theme.trap, Align::Right};
  rect.cut_right(frame.px(6));
  for (const std::string& label :
       {trap->label(model.lanes()[lane].moment().position.step), std::string(trap->title())}) {
    if (text_width(frame, label, warning) <= rect.width()) return draw_text(frame, rect, label, warning);
  }
}

}  // namespace

void toggle_race(Frame& frame, const PaneModel& model) {
  using namespace race_command;
  frame.emit(command::Race{model.pane(), model.lanes().racing() ? RaceCommand(EndRace{}) : AddRacer{}});
}

void race_button(Frame& frame, Rect& toolbar, const PaneModel& model, std::string_view key) {
  constexpr const char* kFlagIcon = "\uf11e";
  const bool racing = model.lanes().racing();
  const std::string& action = racing ? tr("End the race") : tr("Race against another algorithm");
  const std::string tip = frame.finger ? action : fmt::format("{} ({})", action, key);
  if (tool_button(frame, "race", toolbar, kFlagIcon, {tip, racing})) toggle_race(frame, model);
}

void race_panel(Frame& frame, Rect& pane, const PaneModel& model, Link& link, const std::string& remark,
                const std::function<void(Rect)>& aside) {
  const Lanes& lanes = model.lanes();
  const auto height_for = [&](std::size_t rows) {
    return frame.px(kQueueHeading) + racer_row(frame) * static_cast<float>(rows) + frame.px(6) +
           race_buttons_height(frame);
  };
  const RunView view{.transport = transport_of(model), .sentence = race_sentence(frame, lanes, remark), .aside = aside};
  const std::string& plot_title = race_plot_title(lanes);
  const float width = panel_width(frame, pane);
  if (width < frame.px(frame.finger ? 620 : 540) || width < pane.width()) {
    const OpenTab open = cut_tabs(frame, pane, view, link, {{"results", tr("Results")}, {"plot", plot_title}},
                                  height_for(frame.finger ? 2 : lanes.size()), height_for(1));
    if (open.id == "results") race_table(frame, open.room, model);
    if (open.id == "plot") race_plot(frame, open.room, lanes);
    return;
  }

  Rect room = cut_narration(frame, pane, view, link, height_for(std::max<std::size_t>(3, lanes.size())),
                            height_for(lanes.size()));
  Rect right = room.cut_right(width * (width > frame.px(760) ? 0.34F : 0.26F), frame.px(16));
  race_table(frame, room, model);
  if (aside) return aside(right);
  heading(frame, right.cut_top(frame.px(20)), plot_title);
  race_plot(frame, right, lanes);
}

void race_lanes(Frame& frame, Rect area, const PaneModel& model, const Link& link, ImVec2 shape, bool traps,
                const std::function<void(Rect, std::size_t)>& draw) {
  const std::vector<std::string> titles = racer_names(model.lanes().spaces());
  const LaneGrid grid = lane_grid(frame, area, titles, shape);
  const ImVec2 pitch = grid.size + ImVec2{frame.px(8), frame.px(8)};
  for (std::size_t lane = 0; lane < titles.size(); ++lane) {
    const Scope scope(frame, fmt::format("lane-{}", lane));
    const std::size_t row = lane / grid.across;
    const ImVec2 corner =
        area.min + ImVec2{pitch.x * static_cast<float>(lane % grid.across), pitch.y * static_cast<float>(row)};
    Rect place{corner, corner + grid.size};
    lane_title(frame, place.cut_top(grid.title_height), model, lane, titles[lane],
               traps ? trap_in_view(model.lanes()[lane], link) : nullptr);
    draw(place, lane);
  }
}

}  // namespace pathscope::ui

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
