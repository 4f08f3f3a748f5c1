#include "core/grid/long_moves.h"

#include <algorithm>

namespace pathscope {

bool LongMoves::walk(Cell from, Cell to, std::vector<NodeId>& cells) const {
  while (from != to) {
    const bool vertical = movement_.moves == Moves::Four && from.y != to.y;
    const Direction direction = direction_towards(from, vertical ? Cell{from.x, to.y} : to);
    if (!can_move(problem_->grid, movement_, from, direction)) return false;
    from = neighbour(from, direction);
    cells.push_back(id_of(from));
  }
  return true;
}

std::vector<NodeId> LongMoves::filled_in(const std::vector<NodeId>& path) const {
  std::vector<NodeId> cells(path.begin(), path.begin() + (path.empty() ? 0 : 1));
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::size_t known = cells.size();
    if (walk(cell_of(path[i - 1]), cell_of(path[i]), cells)) continue;
    // The edge was found from its other end.
    cells.resize(known);
    cells.back() = path[i];
    walk(cell_of(path[i]), cell_of(path[i - 1]), cells);
    std::reverse(cells.begin() + static_cast<std::ptrdiff_t>(known) - 1, cells.end());
  }
  return cells;
}

}  // namespace pathscope
