#include "core/tetris/well.h"

#include <bit>

namespace pathscope {

int Well::top() const {
  Rows any = 0;
  for (const Rows column : columns_) any |= column;
  return kBottomRow + 1 - static_cast<int>(std::bit_width(any));
}

Rows Well::full_rows() const {
  Rows full = kAllRows;
  for (const Rows column : columns_) full &= column;
  return full;
}

Well Well::solid() const {
  Well filled = *this;
  for (Rows& column : filled.columns_) column = (Rows{1} << std::bit_width(column)) - 1;
  return filled;
}

void Well::set(Square square, bool filled) {
  if (!contains(square)) return;
  Rows& column = columns_[static_cast<std::size_t>(square.x)];
  column = filled ? column | row_bit(square.y) : column & ~row_bit(square.y);
}

int Well::lock(const Placement& cells) {
  for (const Square cell : cells) set(cell, true);
  return clear_full_rows();
}

int Well::clear_full_rows() {
  int cleared = 0;
  for (Rows full = full_rows(); full != 0; full = full_rows(), ++cleared) {
    const Rows below = (Rows{1} << std::countr_zero(full)) - 1;
    for (Rows& column : columns_) column = (column & below) | (column >> 1U & ~below);
  }
  return cleared;
}

void Well::add_garbage(int hole) {
  for (int x = 0; Rows & column : columns_) column = column << 1U | (x++ == hole ? 0U : 1U);
}

}  // namespace pathscope
