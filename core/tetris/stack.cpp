#include "core/tetris/stack.h"

namespace pathscope {

std::optional<Piece> Colours::at(Square square) const {
  if (!Well::contains(square)) return std::nullopt;
  const int code = rows_[static_cast<std::size_t>(kBottomRow - square.y)][static_cast<std::size_t>(square.x)];
  return code == 0 ? std::nullopt : std::optional(static_cast<Piece>(code - 1));
}

void Colours::set(Square square, std::optional<Piece> piece) {
  if (!Well::contains(square)) return;
  rows_[static_cast<std::size_t>(kBottomRow - square.y)][static_cast<std::size_t>(square.x)] =
      static_cast<std::uint8_t>(piece ? static_cast<int>(*piece) + 1 : 0);
}

void Colours::remove_rows(Rows rows) {
  std::size_t kept = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if ((rows >> row & 1U) == 0) rows_[kept++] = rows_[row];
  }
  while (kept < rows_.size()) rows_[kept++] = {};
}

void Colours::lift() {
  std::shift_right(rows_.begin(), rows_.end(), 1);
  rows_.front() = {};
}

void Stack::fill(Square square, std::optional<Piece> colour) {
  well.set(square, true);
  colours.set(square, colour);
}

int Stack::clear_full_rows() {
  colours.remove_rows(well.full_rows());
  return well.clear_full_rows();
}

void Stack::add_garbage(int hole) {
  well.add_garbage(hole);
  colours.lift();
}

}  // namespace pathscope
