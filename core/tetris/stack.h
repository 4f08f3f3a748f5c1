#pragma once

#include <optional>

#include "core/tetris/well.h"

namespace pathscope {

/// Which piece each filled cell came from. Garbage, painted cells and empty cells have none.
class Colours {
 public:
  std::optional<Piece> at(Square square) const;
  /// A square outside the well is ignored.
  void set(Square square, std::optional<Piece> piece);
  /// Removes these rows, and moves those above them down.
  void remove_rows(Rows rows);
  void lift();

  bool operator==(const Colours&) const = default;

 private:
  /// From the floor up. A cell is 0 for no piece, or else the piece's number plus 1.
  std::array<std::array<std::uint8_t, kWellWidth>, kWellRows> rows_{};
};

/// A well as it is shown. Searches take the bare Well, which is a fifth of the size.
struct Stack {
  Well well;
  Colours colours;

  void fill(Square square, std::optional<Piece> colour);
  /// Returns how many rows were cleared.
  int clear_full_rows();
  void add_garbage(int hole);

  bool operator==(const Stack&) const = default;
};

}  // namespace pathscope
