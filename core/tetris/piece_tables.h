#pragma once

#include <algorithm>

#include "core/tetris/piece.h"

// The shapes and kicks as constants, for code that is compiled for one piece or turn. Other code asks piece.h.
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

using KickTable = std::array<std::array<Square, 5>, 4>;

// Clockwise from 0, R, 2 and L, with y up, as the tables are published.
inline constexpr KickTable kPublished{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
inline constexpr KickTable kPublishedForI{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

/// Flips y. A counter-clockwise turn negates the kicks of the clockwise turn that it undoes.
constexpr KickTable make_kicks(const KickTable& published, int quarters) {
  KickTable table;
  for (const Turn from : kTurns) {
    auto& row = table[static_cast<std::size_t>(from)];
    row = published[static_cast<std::size_t>(quarters > 0 ? from : turned(from, -1))];
    for (Square& kick : row) kick = {kick.x * quarters, -kick.y * quarters};
  }
  return table;
}

inline constexpr std::array kKickTables{make_kicks(kPublished, 1), make_kicks(kPublished, -1),
                                        make_kicks(kPublishedForI, 1), make_kicks(kPublishedForI, -1)};

/// Which kicks a piece has. With None, it is taken to turn counter-clockwise only.
enum class Kicks : std::uint8_t { None, Common, OfI };

constexpr Kicks kicks_of(TurnRules rules, Piece piece) {
  if (rules == TurnRules::Classic || piece == Piece::O) return Kicks::None;
  return piece == Piece::I ? Kicks::OfI : Kicks::Common;
}

/// A quarter turn from one turn, and the offsets that it tries.
struct Turning {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t tries = 0;
  std::array<Square, 5> kicks;
};

constexpr Turning turning_of(Kicks kicks, Turn from, int quarters) {
  const auto index = static_cast<std::size_t>(from);
  const auto& row = kKickTables[(kicks == Kicks::OfI ? 2U : 0U) + (quarters > 0 ? 0U : 1U)][index];
  return {index, static_cast<std::size_t>(turned(from, quarters)), kicks == Kicks::None ? 1 : row.size(), row};
}

/// Calls `visit` with each turning as its template argument.
template <Kicks kKicks, class Visit>
void for_each_turning(Visit visit) {
  [&]<std::size_t... kFrom>(std::index_sequence<kFrom...>) {
    (visit.template operator()<turning_of(kKicks, kTurns[kFrom], -1)>(), ...);
    if constexpr (kKicks != Kicks::None) (visit.template operator()<turning_of(kKicks, kTurns[kFrom], 1)>(), ...);
  }(std::make_index_sequence<kTurns.size()>());
}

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

template <class Work>
void with_kicks(Kicks kicks, Work work) {
  switch (kicks) {
    case Kicks::None: return work.template operator()<Kicks::None>();
    case Kicks::Common: return work.template operator()<Kicks::Common>();
    case Kicks::OfI: return work.template operator()<Kicks::OfI>();
  }
}

}  // namespace pathscope
