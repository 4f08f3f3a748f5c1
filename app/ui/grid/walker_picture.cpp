#include "app/ui/grid/walker_picture.h"

#include <numbers>

#include "app/ui/grid/path_picture.h"
#include "app/ui/kit/draw.h"

namespace pathscope::ui {
namespace {

constexpr float kRoomForCycleArrows = 6;
constexpr float kRoomForScan = 16;

std::vector<NodeId> trail_from(const Walker& walker, std::size_t first) {
  std::vector<NodeId> cells;
  // Of a long trail, only the end.
  first = std::max(first, walker.trail().size() - std::min(walker.trail().size(), Moment::kLongPath));
  for (std::size_t i = first; i < walker.trail().size(); ++i) cells.push_back(walker.trail()[i].cell);
  return cells;
}

const Event* find(const Moment& moment, EventKind kind) {
  const auto found = std::ranges::find(moment.events, kind, &Event::kind);
  return found != moment.events.end() ? &*found : nullptr;
}

void cross(ImVec2 centre, float arm, Colour colour, float thickness) {
  ImGui::GetWindowDrawList()->AddLine(centre - ImVec2{arm, arm}, centre + ImVec2{arm, arm}, colour, thickness);
  ImGui::GetWindowDrawList()->AddLine(centre - ImVec2{arm, -arm}, centre + ImVec2{arm, -arm}, colour, thickness);
}

void draw_sight(const Frame& frame, const MapView& view, const Walker& walker, const Moment& moment) {
  const ImVec2 goal = view.centre(walker.problem().goal);
  if (const Event* clear = find(moment, EventKind::SightClear)) {
    dashed_line(view.centre(walker.line_from().value_or(cell_of(clear->from))), goal, frame.theme.goal, frame.px(3));
  } else if (const Event* blocked = find(moment, EventKind::SightBlocked)) {
    const Cell from = cell_of(blocked->from);
    const float share = static_cast<float>(line_length(from, cell_of(blocked->node))) /
                        static_cast<float>(line_length(from, walker.problem().goal));
    const ImVec2 cut = view.centre(from) + (goal - view.centre(from)) * share;
    dashed_line(cut, goal, faded(frame.theme.goal, 0.4F), frame.px(2));
    dashed_line(view.centre(from), cut, frame.theme.goal, frame.px(2));
    ImGui::GetWindowDrawList()->AddCircleFilled(cut, frame.px(4), frame.theme.goal);
  }
}

void draw_cycle(const Frame& frame, const MapView& view, const Walker& walker, std::size_t first) {
  const std::vector<NodeId> cycle = trail_from(walker, first);
  const std::vector<ImVec2> points = points_of(view, cycle);
  if (view.cell_size < frame.px(kRoomForCycleArrows))
    return stroke(points, frame.theme.trap, path_thickness(frame, view));
  const Rect near = view.canvas.inset(-2 * view.cell_size);
  for (const NodeId cell : cycle) {
    if (near.contains(view.centre(cell_of(cell))))
      fill(view.rect(cell_of(cell)), blend(frame.theme.ground, frame.theme.trap, 0.2F));
  }
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (!near.contains(points[i])) continue;
    // Each arrow keeps to its own side, so that there and back both show.
    const ImVec2 along = points[i] - points[i - 1];
    const ImVec2 aside = ImVec2{along.y, -along.x} * (view.cell_size * 0.3F / length(along));
    const float head = std::min(view.cell_size * 0.26F, frame.px(16));
    stroke(std::array{points[i - 1] + aside + along * 0.1F, points[i] + aside - along * 0.2F}, frame.theme.trap,
           path_thickness(frame, view) * 0.7F);
    arrow_head(points[i] + aside - along * 0.05F, along, head, frame.theme.trap);
  }
}

/// An arrow that sweeps from the first direction tried to the latest.
void draw_sweep(const Frame& frame, const MapView& view, Cell centre, Direction first, Direction last, Rotation turn) {
  constexpr float kEighth = std::numbers::pi_v<float> / 4;
  const auto sign = static_cast<float>(sign_of(turn));
  const int eighths = ((last - first) * sign_of(turn) + kDirections) % kDirections;
  const float from = (static_cast<float>(first) - 2 - sign * 0.35F) * kEighth;
  const float to = from + sign * (static_cast<float>(eighths) + 0.35F) * kEighth;
  const float radius = view.cell_size * 0.56F;
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.PathArcTo(view.centre(centre), radius, from, to, 32);
  canvas.PathStroke(frame.theme.accent, 0, frame.px(2));
  const ImVec2 outward{std::cos(to), std::sin(to)};
  const ImVec2 onward = ImVec2{-outward.y, outward.x} * sign;
  const float head = std::min(view.cell_size * 0.2F, frame.px(11));
  arrow_head(view.centre(centre) + outward * radius + onward * (head * 0.8F), onward, head, frame.theme.accent);
}

void draw_numbers(const Frame& frame, const MapView& view, const Walker& walker) {
  const Theme& theme = frame.theme;
  const Grid& grid = walker.problem().grid;
  const float size = std::clamp(view.cell_size * 0.36F, frame.px(12), frame.px(26));
  for (Direction direction = 0; direction < kDirections; ++direction) {
    const Cell cell = neighbour(walker.position(), direction);
    if (!walker.rules().movement.has(direction)) continue;
    const bool marked = grid.contains(cell) && walker.nodes()[index_of(id_of(cell))].mark != Mark::Unseen;
    const Colour ink = !grid.is_free(cell) ? theme.on_accent : marked ? theme.on_mark : theme.text;
    const ImVec2 corner = view.corner(cell) + ImVec2{size * 0.45F, size * 0.58F};
    if (grid.contains(cell))
      draw_text_at(frame, corner, std::to_string(direction),
                   {.font = size > frame.px(20) ? Font::Display : Font::Strong, .colour = ink, .size = size});
  }
}

/// The scan of the latest step, around the cell it was made from.
void draw_tries(const Frame& frame, const MapView& view, const Walker& walker, const Moment& moment) {
  if (moment.events.empty()) return;
  const Cell centre = cell_of(moment.events.front().from);
  std::vector<Direction> tried;
  for (const Event& event : moment.events) {
    const bool refused = event.kind == EventKind::Blocked || event.kind == EventKind::InSearched;
    if (refused || event.kind == EventKind::Chosen) tried.push_back(event.move);
    if (refused)
      cross(view.centre(neighbour(centre, event.move)), view.cell_size * 0.13F, frame.theme.trap, frame.px(2.5F));
  }
  if (!tried.empty()) draw_sweep(frame, view, centre, tried.front(), tried.back(), walker.rules().turn);
}

}  // namespace

void draw_trail(const Frame& frame, const MapView& view, const Walker& walker, const Moment& moment) {
  const Theme& theme = frame.theme;
  const float thickness = path_thickness(frame, view);
  // What is left of the trail beside the path is where the walker backed out.
  if (walker.trail().size() > moment.path.size())
    stroke(points_of(view, trail_from(walker, 0)), theme.stack, thickness * 0.5F);
  draw_path(frame, view, walker.problem().grid, moment);
  if (const std::optional<std::size_t> first = walker.cycle_start()) draw_cycle(frame, view, walker, *first);
  if (walker.outcome() == Outcome::Running) draw_sight(frame, view, walker, moment);
}

void draw_scan(const Frame& frame, const MapView& view, const Walker& walker, const Moment& moment) {
  const Theme& theme = frame.theme;
  const Cell here = walker.position();
  const float radius = std::clamp(view.cell_size * 0.27F, frame.px(6), frame.px(20));
  const bool scanning = walker.outcome() != Outcome::Looped && walker.outcome() != Outcome::Found;
  const Event* chosen = scanning ? find(moment, EventKind::Chosen) : nullptr;

  if (scanning && view.cell_size >= frame.px(kRoomForScan)) {
    draw_numbers(frame, view, walker);
    draw_tries(frame, view, walker, moment);
    if (chosen != nullptr) {
      outline(view.rect(cell_of(chosen->node)), theme.accent, frame.px(3), frame.px(3));
      draw_text_at(frame, view.centre(cell_of(chosen->node)), "X",
                   {.font = Font::Display, .colour = theme.accent, .size = radius * 1.9F});
    }
    if (const Event* rotated = find(moment, EventKind::Rotated); rotated != nullptr && chosen != nullptr) {
      badge(frame, view.centre(neighbour(cell_of(chosen->node), rotated->move)), radius, "Y", theme.muted);
    }
  }

  const bool on_endpoint = here == walker.problem().start || here == walker.problem().goal;
  const Colour colour = walker.outcome() == Outcome::Looped ? theme.trap : theme.accent;
  if (on_endpoint) {
    outline(view.rect(here), colour, frame.px(3), frame.px(3));
  } else {
    badge(frame, view.centre(here), chosen != nullptr ? radius : radius * 0.75F,
          chosen != nullptr && cell_of(chosen->node) == here ? "X" : "", colour);
  }
}

}  // namespace pathscope::ui
