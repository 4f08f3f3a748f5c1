#include "app/ui/grid/graph_picture.h"

#include "app/ui/kit/draw.h"

namespace pathscope::ui {
namespace {

constexpr int kMostCellsLookedAt = 600'000;
constexpr std::size_t kMostLines = 20'000;

using Line = std::pair<NodeId, NodeId>;

/// Collects lines from the cells in view, and draws them unless they are too many.
template <class Collect>
bool draw_lines(const MapView& view, const Grid& grid, Colour colour, float thickness, Collect collect) {
  const auto [first, last] = view.visible(grid);
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > kMostCellsLookedAt) return false;
  std::vector<Line> lines;
  for_each_visible(view, grid, [&](Cell cell) {
    if (lines.size() <= kMostLines) collect(cell, lines);
  });
  if (lines.size() > kMostLines) return false;
  for (const auto& [from, to] : lines)
    ImGui::GetWindowDrawList()->AddLine(view.centre(cell_of(from)), view.centre(cell_of(to)), colour, thickness);
  return true;
}

void diamond(ImVec2 centre, float radius, Colour colour) {
  ImGui::GetWindowDrawList()->AddQuadFilled(centre - ImVec2{0, radius}, centre + ImVec2{radius, 0},
                                            centre + ImVec2{0, radius}, centre - ImVec2{radius, 0}, colour);
}

}  // namespace

bool draw_tree(const Frame& frame, const MapView& view, const Grid& grid, const Run& run) {
  const float thickness = std::clamp(view.cell_size * 0.05F, 1.0F, frame.px(2));
  return draw_lines(view, grid, frame.theme.muted, thickness, [&](Cell cell, std::vector<Line>& lines) {
    const Node& node = run.nodes()[index_of(id_of(cell))];
    if (node.mark != Mark::Unseen && node.parent != NodeId::None) lines.emplace_back(id_of(cell), node.parent);
  });
}

bool draw_waypoint_graph(const Frame& frame, const MapView& view, const Grid& grid, const WaypointDomain& domain) {
  const Colour colour = faded(frame.theme.stack, 0.6F);
  const WaypointGraph& graph = domain.graph();
  std::vector<Cell> waypoints;
  const bool drawn = draw_lines(view, grid, colour, 1, [&](Cell cell, std::vector<Line>& lines) {
    if (!graph.is_waypoint(cell)) return;
    waypoints.push_back(cell);
    graph.for_each_edge(id_of(cell), [&](NodeId end) {
      if (end > id_of(cell) || !view.canvas.contains(view.centre(cell_of(end)))) lines.emplace_back(id_of(cell), end);
    });
  });
  if (!drawn) return false;
  const auto join = [&](NodeId end, const std::vector<NodeId>& others) {
    for (const NodeId other : others)
      dashed_line(view.centre(cell_of(end)), view.centre(cell_of(other)), colour, frame.px(1.5F));
  };
  join(domain.start(), domain.joined_to_start());
  join(domain.goal(), domain.joined_to_goal());
  for (const Cell cell : waypoints)
    diamond(view.centre(cell), std::clamp(view.cell_size * 0.22F, 1.5F, frame.px(7)), frame.theme.muted);
  return true;
}

void draw_scans(const Frame& frame, const MapView& view, const Moment& moment) {
  const Theme& theme = frame.theme;
  const float size = std::clamp(view.cell_size * 0.3F, frame.px(4), frame.px(13));
  for (const Event& event : moment.events) {
    const bool main = event.kind == EventKind::Scanned || event.kind == EventKind::InView;
    if ((!main && event.kind != EventKind::Probed) || event.node == event.from) continue;
    const ImVec2 from = view.centre(cell_of(event.from));
    const ImVec2 to = view.centre(cell_of(event.node));
    const bool found = event.obstacle == Obstacle::None;
    const Colour colour = found ? theme.accent : faded(theme.stack, main ? 1 : 0.5F);
    stroke(std::array{from, to}, colour, frame.px(main || found ? 2 : 1));
    if (main || found) arrow_head(to, to - from, size, colour);
  }
  for (const Event& event : moment.events) {
    if (event.kind != EventKind::Forced) continue;
    const ImVec2 centre = view.centre(cell_of(event.node));
    diamond(centre, size * 1.45F, theme.text);
    if (size > frame.px(6))
      draw_text_at(frame, centre, "F", {.font = Font::Strong, .colour = theme.card, .size = size * 1.7F});
  }
}

bool draw_turning_points(const Frame& frame, const MapView& view, const Moment& moment) {
  if (!moment.places.empty()) return false;
  const std::vector<Cell> points = turning_points(cells_of(moment.path));
  const float radius = std::clamp(view.cell_size * 0.42F, frame.px(3), frame.px(15));
  ImVec2 last = view.canvas.min - ImVec2{radius, radius};
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const ImVec2 centre = view.centre(points[i]);
    if (!view.canvas.contains(centre) || length(centre - last) < radius) continue;
    last = centre;
    badge(frame, centre, radius, radius > frame.px(8) && i < 100 ? std::to_string(i) : "", frame.theme.accent);
  }
  return true;
}

}  // namespace pathscope::ui
