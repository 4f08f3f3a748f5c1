#include "app/ui/run/race_panel.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/run_panel.h"
#include "app/ui/run/trap_marks.h"

// g++ 12 wrongly warns that moving a race's command, a variant within a variant, reads uninitialised members.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace pathscope::ui {
namespace {

/// None of these means anything else in the window, and each racer has a letter besides.
constexpr std::array<Colour, kMostRacers> kRacerColours{rgb(0x7E57C2), rgb(0xC2478B), rgb(0x5F7080), rgb(0x8D7B1F)};
constexpr auto kLetters = names("A", "B", "C", "D");
constexpr float kRacerRow = 24;

void racer_badge(const Frame& frame, ImVec2 centre, std::size_t lane) {
  badge(frame, centre, frame.px(9), kLetters[lane], kRacerColours[lane]);
}

/// In smaller type if that is what it takes.
void draw_fitted(const Frame& frame, Rect rect, std::string_view text, TextStyle style) {
  style.size =
      frame.fonts.size(style.font) * std::clamp(rect.width() / (text_width(frame, text, style) + 2), 0.7F, 1.0F);
  draw_text(frame, rect, text, style);
}

std::string race_sentence(const Lanes& lanes, const std::string& remark) {
  if (lanes.step() == 0)
    return "The racers take one step each in turn. Click one to change its algorithm and settings above.";
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    const Moment& moment = lanes[i].moment();
    const Run& run = *moment.run;
    const auto visit = std::ranges::find_if(moment.events, is_visit);
    if (run.finished()) {
      const std::string_view goal = run.narrator().words().goal;
      const std::string end = run.outcome() == Outcome::Found
                                  ? (goal == "G" ? "reached G" : fmt::format("was {}", goal))
                                  : fmt::format("ended as {}", name_of(run.outcome()));
      parts.push_back(fmt::format("{} {} at step {}", kLetters[i], end, run.steps()));
    } else if (visit != moment.events.end()) {
      parts.push_back(fmt::format("{} takes {}", kLetters[i], run.narrator().words().place(visit->node)));
    }
  }
  if (parts.empty()) return "Searching. Esc stops here.";
  const bool parting = lanes.result() != nullptr && lanes.result()->first_difference == lanes.step();
  return fmt::format("{}{}.{}", parting ? "This is where they first differ: " : "", join(parts, "; "),
                     remark.empty() ? "" : " " + remark);
}

/// Expanded, largest Start, cost and excess, as they stand at the step on show.
std::array<std::string, 4> racer_figures(const Lanes& lanes, std::size_t lane) {
  const Run& run = *lanes[lane].moment().run;
  const auto figure = run.narrator().words().figure;
  std::array<std::string, 4> cells{std::to_string(run.steps()), "…", "–", "–"};
  if (run.outcome() == Outcome::Found) {
    cells[2] = figure(run.cost());
    cells[3] = "…";
  } else if (run.finished()) {
    cells[2] = name_of(run.outcome());
  }
  if (lanes.result() == nullptr) return cells;
  const Finisher& finisher = lanes.result()->finishers[lane];
  const std::span<const std::uint32_t> points = finisher.start_sizes.points();
  const auto complete = static_cast<std::size_t>((run.steps() + 1) / finisher.start_sizes.stride());
  std::size_t largest = run.finished() ? finisher.start_sizes.largest() : run.start_count();
  for (const std::size_t size : points.first(std::min(points.size(), complete))) largest = std::max(largest, size);
  cells[1] = std::to_string(largest);
  if (run.finished() && finisher.excess) cells[3] = *finisher.excess == 0 ? "0" : "+" + figure(*finisher.excess);
  return cells;
}

void race_table(Frame& frame, Rect rect, const PaneModel& model) {
  const Theme& theme = frame.theme;
  const Lanes& lanes = model.lanes();
  const std::vector<std::string> titles = racer_names(model.lanes().spaces());
  // A narrow table leaves the names to the lanes' titles.
  const bool narrow = rect.width() < frame.px(400);
  const float unit = narrow ? (rect.width() - frame.px(64)) / 4.2F : std::min(frame.px(70), rect.width() / 6.5F);
  const auto columns = [&](Rect& row, const auto& cells, TextStyle style) {
    constexpr std::array kShares{1.0F, 1.3F, 1.0F, 0.9F};
    style.align = Align::Right;
    for (std::size_t i = cells.size(); i-- > 0;)
      draw_fitted(frame, row.cut_right(unit * kShares[i] - 4, 4), cells[i], style);
  };
  Rect header = rect.cut_top(frame.px(kQueueHeading));
  fill({{header.min.x, header.max.y - 2}, {header.max.x, header.max.y - 1}}, theme.border);
  header.cut_right(frame.px(kRacerRow + 2));
  columns(header, names("expanded", "largest Start", "cost", "excess"), {Font::Small, theme.muted});
  if (!narrow) heading(frame, header, "Race");

  for (std::size_t i = 0; i < lanes.size(); ++i) {
    const Scope scope(frame, fmt::format("racer-{}", i));
    Rect row = rect.cut_top(frame.px(kRacerRow));
    if (i == model.selected()) fill(row, theme.banner, frame.px(4));
    if (button(frame, "remove", row.cut_right(row.height(), frame.px(2)), icon::kClose,
               {.tip = "Take it out of the race (no shortcut)", .flat = true}))
      frame.emit(command::Race{model.pane(), race_command::RemoveRacer{i}});
    if (touch(frame, "row", row).clicked) frame.emit(command::Race{model.pane(), race_command::SelectRacer{i}});
    tooltip(frame, to_flags(*lanes.spaces()[i]));
    racer_badge(frame, row.cut_left(frame.px(26)).centre(), i);
    columns(row, racer_figures(lanes, i), {Font::Mono});
    if (!narrow) draw_fitted(frame, row, titles[i], {Font::Small});
  }

  Rect buttons = rect.cut_bottom(frame.px(28));
  const RaceResult* result = lanes.result();
  const std::optional<Step> parting = result != nullptr ? result->first_difference : std::nullopt;
  const std::string_view jump = result != nullptr && !parting ? "They never differ"
                                : narrow                      ? "First difference"
                                                              : "Jump to where they first differ";
  if (button(frame, "differ", buttons.cut_left(button_width(frame, jump), frame.px(kGap)), jump,
             {.enabled = parting.has_value()}))
    frame.emit(command::Move{model.pane(), {Transport::Kind::Seek, parting.value_or(0)}});
  if (button(frame, "add", buttons.cut_left(button_width(frame, "Add a racer")), "Add a racer",
             {.enabled = lanes.size() < kMostRacers}))
    frame.emit(command::Race{model.pane(), race_command::AddRacer{}});
}

void start_size_plot(Frame& frame, Rect rect, const Lanes& lanes) {
  const Theme& theme = frame.theme;
  const TextStyle small{Font::Small, theme.muted, Align::Right};
  frame.landmark("plot", rect);
  heading(frame, rect.cut_top(frame.px(kQueueHeading), frame.px(6)), "Size of Start");
  if (lanes.result() == nullptr) {
    const std::string waiting = lanes.length_known()
                                    ? fmt::format("Comparing the runs: {:.0f}%", 100 * lanes.comparing())
                                    : "Running the race…";
    return draw_text(frame, rect, waiting, {Font::Small, theme.muted, Align::Centre});
  }
  const std::vector<Finisher>& finishers = lanes.result()->finishers;
  std::size_t largest = 1;
  for (const Finisher& finisher : finishers) largest = std::max(largest, finisher.start_sizes.largest());

  rect.cut_right(frame.px(10));
  draw_text(frame, rect.cut_bottom(frame.px(18), frame.px(4)), fmt::format("step {}", lanes.length()), small);
  Rect scale = rect.cut_left(text_width(frame, std::to_string(largest), small), frame.px(10));
  scale = scale.inset(0, -frame.px(8));
  draw_text(frame, scale.cut_top(frame.px(16)), std::to_string(largest), small);
  draw_text(frame, scale.cut_bottom(frame.px(16)), "0", small);
  stroke(std::array{rect.min, ImVec2{rect.min.x, rect.max.y}, rect.max}, theme.border, frame.px(1));
  const auto at = [&](Step step, std::size_t size) {
    return ImVec2{rect.min.x + rect.width() * static_cast<float>(fraction(step, lanes.length())),
                  rect.max.y - rect.height() * static_cast<float>(fraction(size, largest))};
  };
  stroke(std::array{at(lanes.step(), 0), at(lanes.step(), largest)}, theme.border, frame.px(2));

  std::vector<ImVec2> heads;
  for (std::size_t i = 0; i < finishers.size(); ++i) {
    const StartSizes& sizes = finishers[i].start_sizes;
    std::vector<ImVec2> points;
    for (const std::uint32_t size : sizes.points()) points.push_back(at(std::ssize(points) * sizes.stride(), size));
    stroke(points, blend(theme.card, kRacerColours[i], 0.25F), frame.px(1.5F));
    points.resize(std::min(points.size(), static_cast<std::size_t>(lanes.step() / sizes.stride()) + 1));
    stroke(points, kRacerColours[i], frame.px(2));
    ImVec2 head = points.back();
    while (std::ranges::any_of(heads, [&](ImVec2 other) { return length(other - head) < frame.px(16); }))
      head.x += frame.px(points.back().x > rect.centre().x ? -6 : 6);
    heads.push_back(head);
  }
  for (std::size_t i = 0; i < heads.size(); ++i) racer_badge(frame, heads[i], i);
}

std::vector<Rect> lane_places(const Frame& frame, Rect area, std::size_t count, ImVec2 shape) {
  const float gap = frame.px(8);
  const auto place_size = [&](std::size_t across) {
    const std::size_t down = (count + across - 1) / across;
    return ImVec2{std::floor((area.width() + gap) / static_cast<float>(across)),
                  std::floor((area.height() + gap) / static_cast<float>(down))};
  };
  const auto cell_size = [&](std::size_t across) {
    const ImVec2 room = place_size(across) - ImVec2{gap, gap + frame.px(kQueueHeading)};
    return std::min(room.x / shape.x, room.y / shape.y);
  };
  const std::size_t across = std::ranges::max({std::size_t{2}, count, std::size_t{1}}, {}, cell_size);
  const ImVec2 size = place_size(across);
  std::vector<Rect> places;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / across;
    const ImVec2 corner = area.min + ImVec2{size.x * static_cast<float>(i % across), size.y * static_cast<float>(row)};
    places.push_back({corner, corner + ImVec2{std::max(1.0F, size.x - gap), std::max(1.0F, size.y - gap)}});
  }
  return places;
}

void lane_title(Frame& frame, Rect rect, const PaneModel& model, std::size_t lane, const Trap* trap) {
  const bool selected = lane == model.selected();
  if (touch(frame, "title", rect).clicked) frame.emit(command::Race{model.pane(), race_command::SelectRacer{lane}});
  if (selected) fill(rect, frame.theme.banner, frame.px(4));
  racer_badge(frame, rect.cut_left(frame.px(28)).centre(), lane);
  const std::string name = racer_names(model.lanes().spaces())[lane];
  const TextStyle style{selected ? Font::Strong : Font::Body};
  draw_fitted(frame, rect.cut_left(text_width(frame, name, style) + 2, frame.px(10)), name, style);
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
  const std::string tip = fmt::format("{} ({})", racing ? "End the race" : "Race against another algorithm", key);
  if (tool_button(frame, "race", toolbar, kFlagIcon, {tip, racing})) toggle_race(frame, model);
}

void race_panel(Frame& frame, Rect& pane, const PaneModel& model, Link& link, const std::string& remark,
                const std::function<void(Rect)>& aside) {
  const Lanes& lanes = model.lanes();
  const auto rows = static_cast<float>(std::max<std::size_t>(3, lanes.size()));
  Rect results = pane.cut_bottom(frame.px(kQueueHeading + kRacerRow * rows + 34), frame.px(6));
  narrated_transport(frame, pane, {.transport = transport_of(model), .sentence = race_sentence(lanes, remark)}, link);

  const Rect right =
      results.cut_right(results.width() * (results.width() > frame.px(600) ? 0.36F : 0.25F), frame.px(16));
  race_table(frame, results, model);
  aside ? aside(right) : start_size_plot(frame, right, lanes);
}

void race_lanes(Frame& frame, Rect area, const PaneModel& model, const Link& link, ImVec2 shape, bool traps,
                const std::function<void(Rect, std::size_t)>& draw) {
  std::vector<Rect> places = lane_places(frame, area, model.lanes().size(), shape);
  for (std::size_t lane = 0; lane < places.size(); ++lane) {
    const Scope scope(frame, fmt::format("lane-{}", lane));
    lane_title(frame, places[lane].cut_top(frame.px(24)), model, lane,
               traps ? trap_in_view(model.lanes()[lane], link) : nullptr);
    draw(places[lane], lane);
  }
}

}  // namespace pathscope::ui

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
