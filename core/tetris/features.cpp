#include "core/tetris/features.h"

#include <bit>

namespace pathscope {
namespace {

/// For sparse sets this beats std::popcount, which is a library call on a baseline x86-64.
int count(Rows rows) {
  int total = 0;
  for (; rows != 0; rows &= rows - 1) ++total;
  return total;
}

/// Each of `rows` counts 1, and 1 more for each step of `dy` that it can take through `through`.
int run_lengths(Rows rows, int dy, Rows through) {
  int total = 0;
  for (; rows != 0; rows = lowered(rows, dy) & through) total += count(rows);
  return total;
}

}  // namespace

Features features_of(Well well, const Placement& cells, int height) {
  for (const Square cell : cells) well.set(cell, true);
  const Rows full = well.full_rows();
  int removed = 0;
  for (const Square cell : cells) removed += static_cast<int>((full & row_bit(cell.y)) != 0);
  const int lines = full == 0 ? 0 : well.clear_full_rows();

  const int stacked = kBottomRow + 1 - well.top();
  const Rows wall = (Rows{1} << stacked) - 1;
  const Well solid = well.solid();
  int row_transitions = 2 * std::max(0, height - stacked) + count(wall & ~well.column(kWellWidth - 1));
  int column_transitions = 0;
  int holes = 0;
  int wells = 0;
  int hole_depth = 0;
  Rows rows_with_holes = 0;
  for (int x = 0; x < kWellWidth; ++x) {
    const Rows column = well.column(x);
    const Rows left = x > 0 ? well.column(x - 1) : wall;
    const Rows right = x + 1 < kWellWidth ? well.column(x + 1) : wall;
    const Rows covered = solid.column(x) & ~column;
    row_transitions += count(left ^ column);
    column_transitions += count(column ^ (column << 1U | 1U));
    holes += count(covered);
    wells += run_lengths(left & right & ~column, 1, ~column);
    hole_depth += run_lengths(covered << 1U & column, -1, column);
    rows_with_holes |= covered;
  }
  return {{2 * kBottomRow - cells.front().y - cells.back().y, 2 * lines * removed, 2 * row_transitions,
           2 * column_transitions, 2 * holes, 2 * wells, 2 * hole_depth, 2 * count(rows_with_holes)}};
}

}  // namespace pathscope
