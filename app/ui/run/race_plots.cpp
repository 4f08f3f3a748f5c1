#include "app/ui/run/race_plots.h"

#include "app/ui/kit/widgets.h"
#include "core/base/catalogue.h"

namespace pathscope::ui {
namespace {

/// None of these means anything else in the window, and each racer has a letter besides.
constexpr std::array<Colour, kMostRacers> kRacerColours{rgb(0x7E57C2), rgb(0xC2478B), rgb(0x5F7080), rgb(0x8D7B1F)};

float badge_radius(const Frame& frame) { return std::max(frame.px(9), std::ceil(least_size(frame) / 1.55F)); }

void start_size_plot(Frame& frame, Rect rect, const Lanes& lanes) {
  const Theme& theme = frame.theme;
  const TextStyle small{Font::Small, theme.muted, Align::Right};
  frame.landmark("plot", rect);
  rect.cut_top(badge_radius(frame) + frame.px(3));
  if (lanes.result() == nullptr) {
    const std::string waiting =
        lanes.length_known() ? tr("Comparing the runs: {percent}%", {{"percent", std::lround(100 * lanes.comparing())}})
                             : tr("Running the race…");
    return draw_wrapped(frame, rect, waiting, {Font::Small, theme.muted});
  }
  const std::vector<Finisher>& finishers = lanes.result()->finishers;
  std::size_t largest = 1;
  for (const Finisher& finisher : finishers) largest = std::max(largest, finisher.start_sizes.largest());

  // A badge may stand on any edge of the plot, and must clear the labels.
  const float clearance = badge_radius(frame) + frame.px(4);
  rect.cut_right(clearance);
  const Rect axis = rect.cut_bottom(frame.px(18), clearance);
  frame.landmark("plot-steps", axis);
  draw_text(frame, axis, tr("step {step}", {{"step", lanes.length()}}), small);
  Rect scale = rect.cut_left(text_width(frame, std::to_string(largest), small), clearance);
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
    while (std::ranges::any_of(heads, [&](ImVec2 other) { return length(other - head) < 2 * badge_radius(frame); }))
      head.x += frame.px(points.back().x > rect.centre().x ? -6 : 6);
    heads.push_back(head);
  }
  for (std::size_t i = 0; i < heads.size(); ++i) {
    frame.landmark(fmt::format("plot-{}", i), Rect{heads[i], heads[i]}.inset(-badge_radius(frame)));
    racer_badge(frame, heads[i], i);
  }
}

bool any_plans(const Lanes& lanes) {
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    if (lanes[i].moment().run->plans() != nullptr) return true;
  }
  return false;
}

/// A bar for each plan so far, or where they are too many for the dearest of several. If there is room it has its
/// figure.
void plan_bars(const Frame& frame, Rect row, const PagedArray<PlanRecord>& plans, std::size_t places, Step most,
               Colour colour) {
  const TextStyle style{Font::Small, frame.theme.text, Align::Centre};
  const float widest = text_width(frame, std::to_string(most), style) + frame.px(4);
  const auto together =
      static_cast<std::size_t>(std::ceil(static_cast<float>(places) * frame.px(2) / std::max(1.0F, row.width())));
  const float pitch =
      std::min(row.width() * static_cast<float>(together) / static_cast<float>(places), widest + frame.px(16));
  const float line = frame.fonts.size(Font::Small);
  const bool labelled = together == 1 && pitch >= widest && row.height() >= 1.5F * line;
  fill({{row.min.x, row.max.y}, {row.max.x, row.max.y + 1}}, frame.theme.border);
  for (std::size_t first = 0; first < plans.size(); first += together) {
    Step expanded = 0;
    for (std::size_t i = first; i < std::min(plans.size(), first + together); ++i)
      expanded = std::max(expanded, plans[i].expanded);
    Rect column = row.cut_left(pitch);
    const float height = (column.height() - (labelled ? line : 0)) * static_cast<float>(fraction(expanded, most));
    fill(column.cut_bottom(std::max(1.0F, height)).inset(pitch * 0.12F, 0), colour);
    if (labelled) draw_text(frame, column.cut_bottom(line), std::to_string(expanded), style);
  }
}

/// A row of bars for each racer that plans, all on one scale.
void plans_plot(Frame& frame, Rect rect, const Lanes& lanes) {
  frame.landmark("plot", rect);
  std::vector<std::size_t> planners;
  std::size_t places = 1;
  Step most = 1;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    // The scout is ahead, so the scale stays put while the race plays.
    const PagedArray<PlanRecord>* plans = lanes[i].timeline().scout().plans();
    if (plans == nullptr) continue;
    planners.push_back(i);
    places = std::max(places, plans->size());
    for (std::size_t plan = 0; plan < plans->size(); ++plan) most = std::max(most, (*plans)[plan].expanded);
  }
  const float height = std::floor(rect.height() / static_cast<float>(planners.size()));
  for (const std::size_t lane : planners) {
    Rect row = rect.cut_top(height).inset(0, frame.px(2));
    const Rect head = row.cut_left(2 * badge_radius(frame), frame.px(6));
    racer_badge(frame, {head.centre().x, head.max.y - badge_radius(frame)}, lane);
    const PagedArray<PlanRecord>& plans = *lanes[lane].moment().run->plans();
    plan_bars(frame, row, plans, places, most, kRacerColours[lane]);
    if (frame.finger) continue;
    touch(frame, fmt::format("plans-{}", lane), row);
    constexpr std::size_t kMostListed = 30;
    std::vector<std::string> counts(std::min(plans.size(), kMostListed));
    for (std::size_t i = 0; i < counts.size(); ++i)
      counts[i] = std::to_string(plans[plans.size() - counts.size() + i].expanded);
    tooltip(frame, (plans.size() > kMostListed ? "… " : "") + join(counts, ", "));
  }
}

}  // namespace

void racer_badge(const Frame& frame, ImVec2 centre, std::size_t lane) {
  badge(frame, centre, badge_radius(frame), kRacerLetters[lane], kRacerColours[lane]);
}

const std::string& race_plot_title(const Lanes& lanes) {
  return any_plans(lanes) ? tr("Expansions by plan") : tr("Size of {Start}");
}

void race_plot(Frame& frame, Rect rect, const Lanes& lanes) {
  any_plans(lanes) ? plans_plot(frame, rect, lanes) : start_size_plot(frame, rect, lanes);
}

}  // namespace pathscope::ui
