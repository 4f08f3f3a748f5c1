#pragma once

#include <algorithm>

#include "core/tetris/piece.h"

// The shapes as constants, for code that is compiled for one piece or turn. Other code asks piece.h.
namespace pathscope {

/// The top two rows of each box at turn 0, in the order of Piece.
inline constexpr auto kPictures = names("..../XXXX", ".XX/.XX", ".X./XXX", ".XX/XX.", "XX./.XX", "X../XXX", "..X/XXX");

constexpr bool reads_before(Square a, Square b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

constexpr Placement make_shape(Piece piece, Turn turn) {
  const std::string_view picture = kPictures[static_cast<std::size_t>(piece)];
  const auto side = static_cast<int>(picture.size() / 2);
  const int quarters = piece == Piece::O ? 0 : static_cast<int>(turn);
  Placement shape;
  std::size_t count = 0;
  for (std::size_t i = 0; i < picture.size(); ++i) {
    if (picture[i] != 'X') continue;
    Square square{static_cast<int>(i) % (side + 1), static_cast<int>(i) / (side + 1)};
    for (int q = 0; q < quarters; ++q) square = {side - 1 - square.y, square.x};
    shape[count++] = {square.x - 1, square.y - 1};
  }
  std::sort(shape.begin(), shape.end(), reads_before);
  return shape;
}

inline constexpr auto kShapes = [] {
  std::array<std::array<Placement, 4>, kPieces.size()> shapes;
  for (const Piece piece : kPieces) {
    for (const Turn turn : kTurns)
      shapes[static_cast<std::size_t>(piece)][static_cast<std::size_t>(turn)] = make_shape(piece, turn);
  }
  return shapes;
}();

/// Calls `work` with the piece as its template argument.
template <class Work>
auto with_piece(Piece piece, Work work) {
  switch (piece) {
    case Piece::I: return work.template operator()<Piece::I>();
    case Piece::O: return work.template operator()<Piece::O>();
    case Piece::T: return work.template operator()<Piece::T>();
    case Piece::S: return work.template operator()<Piece::S>();
    case Piece::Z: return work.template operator()<Piece::Z>();
    case Piece::J: return work.template operator()<Piece::J>();
    case Piece::L: break;
  }
  return work.template operator()<Piece::L>();
}

}  // namespace pathscope
