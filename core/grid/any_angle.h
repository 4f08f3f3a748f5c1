#pragma once

#include <optional>

#include "core/grid/grid_domain.h"
#include "core/search/task.h"

namespace pathscope {

/// Theta*'s time grows with the cube of a map's side, since each cell may trace a line across it.
inline constexpr int kLargestAnyAngleSide = 1024;

/// The first wall whose square the line between two cells' centres touches, at a corner or more. It is exact.
std::optional<Cell> wall_on_line(const Grid& grid, Cell from, Cell to);
/// The line's Euclidean length. Along a row, a column or a diagonal it equals the cost of the moves.
Cost line_cost(Cell from, Cell to);

/// Goes along a path of cells and drops each whose successor is in sight of the last that was kept.
Task<Route> smoothed(Grid grid, std::vector<NodeId> path);

/// Theta*'s state space: a grid without weights, with 8 moves and no corners cut, where any two cells that see each
/// other are joined by a shortcut.
class AnyAngleDomain : public GridDomain {
 public:
  explicit AnyAngleDomain(std::shared_ptr<const GridProblem> problem)
      : GridDomain(std::move(problem), Movement(), {Heuristic::Euclidean}) {}

  static Cost cost(NodeId from, NodeId to) { return line_cost(cell_of(from), cell_of(to)); }
  bool has_shortcut(NodeId from, NodeId to) const { return !wall_on_line(problem().grid, cell_of(from), cell_of(to)); }
  /// A line may cross the whole map.
  Step effort() const { return 1 + std::max(problem().grid.width(), problem().grid.height()) / 32; }
};

}  // namespace pathscope
