#pragma once

#include <array>
#include <compare>
#include <span>
#include <string>

#include "core/base/names.h"

namespace pathscope {

enum class Piece : std::uint8_t { I, O, T, S, Z, J, L };
template <>
inline constexpr auto kNames<Piece> = names("I", "O", "T", "S", "Z", "J", "L");
inline constexpr std::array kPieces{Piece::I, Piece::O, Piece::T, Piece::S, Piece::Z, Piece::J, Piece::L};

/// Quarter turns clockwise from the way a piece spawns.
enum class Turn : std::uint8_t { Spawn, Right, Half, Left };
template <>
inline constexpr auto kNames<Turn> = names("0", "R", "2", "L");
inline constexpr std::array kTurns{Turn::Spawn, Turn::Right, Turn::Half, Turn::Left};

constexpr Turn turned(Turn turn, int quarters) {
  return static_cast<Turn>((static_cast<int>(turn) + quarters + 4) % 4);
}

/// Names a rotation system; their tables are in rotation_system.h. Classic turns counter-clockwise only, without kicks.
/// SRS+ is TETR.IO's, with other kicks for the I, and half turns.
enum class TurnRules : std::uint8_t { Srs, Classic, SrsPlus };
template <>
inline constexpr auto kNames<TurnRules> = names("srs", "classic", "srs-plus");

/// A cell of the well, or an offset. y grows down: 0 to 19 are visible, and negative rows are hidden.
struct Square {
  int x = 0;
  int y = 0;

  // Written out, since g++ 16 does not take the one that <=> implies for constexpr.
  constexpr bool operator==(const Square& other) const { return x == other.x && y == other.y; }
  auto operator<=>(const Square&) const = default;
};

/// The four cells that a piece covers, in reading order. Poses that cover the same cells are one placement.
using Placement = std::array<Square, 4>;

/// x,y is cell (1,1) of the piece's box. The default is where the article's pieces spawn.
struct Pose {
  int x = 4;
  int y = 0;
  Turn turn = Turn::Spawn;

  bool operator==(const Pose&) const = default;
};

/// The piece's cells, as offsets from a pose's x,y.
const Placement& shape_of(Piece piece, Turn turn);
Placement cells_of(Piece piece, Pose pose);

/// The offsets to try, in order and with y down, for a turn by +1, -1 or 2 quarters. The first is always (0,0).
std::span<const Square> kicks(TurnRules rules, Piece piece, Turn from, int quarters);

/// "4,0,R".
std::string to_text(Pose pose);
Result<Pose> parse_pose(std::string_view text);

}  // namespace pathscope
