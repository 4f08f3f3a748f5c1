#pragma once

#include <array>
#include <string>

#include "core/grid/cell.h"

namespace pathscope {

/// How people write a cell. All three count from 0: the first two from the top left, and y up from the bottom left.
enum class Coordinates : std::uint8_t { Xy, RowColumn, YUp };
template <>
inline constexpr auto kNames<Coordinates> = names("xy", "row-column", "y-up");

/// "x, y", "row, column" or "x, y up".
std::string_view title_of(Coordinates coordinates);
/// "Cells are (row, column), from (0,0) at the top left."
std::string explain(Coordinates coordinates);

/// Names the cells of one map for people, and reads what they type. A Cell itself is always x,y from the top left.
struct Notation {
  Coordinates coordinates = Coordinates::Xy;
  int height = 1;  ///< The map's, which y up counts from.

  /// The two numbers that name a cell, in the order in which they are written.
  std::array<int, 2> numbers(Cell cell) const;
  /// The cell that they name, which may lie off the map.
  Cell cell(int first, int second) const;
  /// What is written beside the row that is `y` from the top. A column's number is always its x.
  int row_number(int y) const { return coordinates == Coordinates::YUp ? height - 1 - y : y; }
  /// What the two numbers are called: "x" and "y", or "row" and "column".
  std::array<std::string_view, 2> axes() const;

  /// "3,4".
  std::string name(Cell cell) const;
  /// "(3,4)", for a sentence.
  std::string place(Cell cell) const;
  /// Reads "3,4", "3 4" or "(3, 4)".
  Result<Cell> parse(std::string_view text) const;

  bool operator==(const Notation&) const = default;
};

}  // namespace pathscope
