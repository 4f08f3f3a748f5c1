#pragma once

#include <algorithm>
#include <cstdint>

#include "core/tetris/spin.h"

namespace pathscope {

/// A move as the Tetris Bot Protocol gives it: x,y is the piece's true centre of rotation, and y counts up from the
/// floor.
struct BotMove {
  Piece piece = Piece::T;
  Turn turn = Turn::Spawn;
  int x = 0;
  int y = 0;
  Spin spin = Spin::None;
  /// A suggestion lists moves in order of preference. This says that the next is of the same suggestion.
  bool or_else = false;

  Placement cells() const {
    Placement cells = shape_of(piece, Turn::Spawn);
    for (Square& cell : cells) {
      for (int quarter = 0; quarter < static_cast<int>(turn); ++quarter) cell = {-cell.y, cell.x};
      cell = {x + cell.x, kBottomRow - y + cell.y};
    }
    std::ranges::sort(cells, {}, [](Square cell) { return std::pair(cell.y, cell.x); });
    return cells;
  }
  bool operator==(const BotMove&) const = default;
};

/// What is wrong with a move. One with the wrong spin is played all the same.
struct Objection {
  enum class Kind : std::uint8_t { NotOffered, Overlaps, Unreachable, WrongSpin };
  Kind kind = Kind::Unreachable;
  BotMove move;
};
template <>
inline constexpr auto kNames<Objection::Kind> = names("not-offered", "overlaps", "unreachable", "wrong-spin");

}  // namespace pathscope
