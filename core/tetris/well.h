#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/tetris/piece.h"

namespace pathscope {

inline constexpr int kWellWidth = 10;
inline constexpr int kBottomRow = 19;
inline constexpr int kTopRow = -20;  ///< The highest hidden row.
inline constexpr int kWellRows = kBottomRow - kTopRow + 1;

/// A set of rows in one column. Bit 0 is the bottom row, so falling is a shift right.
using Rows = std::uint64_t;
inline constexpr Rows kAllRows = (Rows{1} << kWellRows) - 1;
constexpr Rows row_bit(int y) { return Rows{1} << (kBottomRow - y); }
/// The same rows, `dy` further down.
constexpr Rows lowered(Rows rows, int dy) { return dy >= 0 ? rows >> dy : rows << -dy; }

/// The filled cells, as one word of Rows for each column.
class Well {
 public:
  static constexpr bool contains(Square square) {
    return square.x >= 0 && square.x < kWellWidth && square.y >= kTopRow && square.y <= kBottomRow;
  }

  Rows column(int x) const { return columns_[static_cast<std::size_t>(x)]; }
  /// Outside the well counts as filled.
  bool is_filled(Square square) const { return !contains(square) || (column(square.x) & row_bit(square.y)) != 0; }
  bool fits(const Placement& cells) const {
    return std::ranges::none_of(cells, [this](Square cell) { return is_filled(cell); });
  }
  /// Whether something under the cells would keep them from falling.
  bool supports(const Placement& cells) const {
    return std::ranges::any_of(cells, [this](Square cell) { return is_filled({cell.x, cell.y + 1}); });
  }
  /// The row of the highest filled cell; kBottomRow + 1 when there is none.
  int top() const;
  Rows full_rows() const;
  /// The same well with every cell under cover filled in.
  Well solid() const;

  /// A square outside the well is ignored.
  void set(Square square, bool filled);
  /// Returns how many rows were cleared.
  int clear_full_rows();
  /// Fills the cells and clears the full rows. Returns how many rows were cleared.
  int lock(const Placement& cells);
  /// Lifts the stack onto a new bottom row that is full but for one hole. The top row must be empty.
  void add_garbage(int hole);

  bool operator==(const Well&) const = default;

 private:
  std::array<Rows, kWellWidth> columns_{};
};

}  // namespace pathscope
