#pragma once

#include <optional>
#include <vector>

#include "core/grid/paint.h"

namespace pathscope {

/// An agent's own map: each cell as it was when last in range, and free ground where it has not looked.
class Belief {
 public:
  /// With no range it sees the whole map, always.
  Belief(const Grid& world, Cell from, std::optional<int> range);

  const Grid& grid() const { return grid_; }
  /// Whether any of the map can be out of range.
  bool has_fog() const { return range_ < std::max(grid_.width(), grid_.height()) - 1; }
  bool has_seen(Cell cell) const { return !has_fog() || seen_[index_of(id_of(cell))]; }
  CellBox in_range(Cell from) const;

  // These return the cells that were not as it believed.

  /// Looks at what a move brings into range.
  std::vector<Cell> look_after_move(const Grid& world, Cell from, Cell to);
  /// Looks at those of some cells that are in range.
  std::vector<Cell> look_at(const Grid& world, Cell from, const std::vector<Cell>& cells);

  std::size_t bytes_beside(const Belief& later) const;

 private:
  /// Returns whether it was not as believed.
  bool see(const Grid& world, Cell cell);

  Grid grid_;
  PagedArray<bool> seen_;
  int range_;
};

}  // namespace pathscope
