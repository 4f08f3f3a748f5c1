#include "core/grid/any_angle.h"

#include <cmath>

namespace pathscope {

std::optional<Cell> wall_on_line(const Grid& grid, Cell from, Cell to) {
  const int dx = std::abs(to.x - from.x);
  const int dy = std::abs(to.y - from.y);
  const Cell across{to.x < from.x ? -1 : 1, 0};
  const Cell down{0, to.y < from.y ? -1 : 1};
  // Positive if the line leaves the cell by its side, negative if by its top or bottom, and 0 if by the corner.
  int lead = dx - dy;
  for (Cell at = from; at != to;) {
    if (lead == 0) {
      if (grid.at(at + across) == kWall) return at + across;
      if (grid.at(at + down) == kWall) return at + down;
      at = at + across + down;
      lead = 2 * (dx - dy);
    } else if (lead > 0) {
      at = at + across;
      lead -= 2 * dy;
    } else {
      at = at + down;
      lead += 2 * dx;
    }
    if (grid.at(at) == kWall) return at;
  }
  return std::nullopt;
}

Cost line_cost(Cell from, Cell to) {
  const Cell gap = to - from;
  return std::llround(std::sqrt(gap.x * gap.x + gap.y * gap.y) * kStraightCost);
}

Task<Route> smoothed(Grid grid, std::vector<NodeId> path) {
  Route route;
  if (path.empty()) co_return route;
  route.nodes.push_back(path.front());
  Pace pace;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell kept = cell_of(route.nodes.back());
    if (i + 1 == path.size() || wall_on_line(grid, kept, cell_of(path[i + 1]))) {
      route.nodes.push_back(path[i]);
      route.cost += line_cost(kept, cell_of(path[i]));
    }
    if (pace.due(1 + line_length(kept, cell_of(path[i])) / 16)) co_yield fraction(i, path.size());
  }
  co_return route;
}

}  // namespace pathscope
