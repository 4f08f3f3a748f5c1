#include "core/tetris/piece.h"

#include "core/tetris/piece_tables.h"

namespace pathscope {

const Placement& shape_of(Piece piece, Turn turn) {
  return kShapes[static_cast<std::size_t>(piece)][static_cast<std::size_t>(turn)];
}

Placement cells_of(Piece piece, Pose pose) {
  Placement cells = shape_of(piece, pose.turn);
  for (Square& cell : cells) cell = {cell.x + pose.x, cell.y + pose.y};
  return cells;
}

std::span<const Square> kicks(TurnRules rules, Piece piece, Turn from, int quarters) {
  const std::span<const Square> all =
      kKickTables[(piece == Piece::I ? 2U : 0U) + (quarters > 0 ? 0U : 1U)][static_cast<std::size_t>(from)];
  return rules == TurnRules::Classic || piece == Piece::O ? all.first(1) : all;
}

std::string to_text(Pose pose) { return fmt::format("{},{},{}", pose.x, pose.y, name_of(pose.turn)); }

Result<Pose> parse_pose(std::string_view text) {
  constexpr int kFar = 1000;  // Whether the piece fits there is the well's question.
  if (const auto parts = words(text, " ,()"); parts.size() == 3) {
    const auto x = parse_integer(parts[0], -kFar, kFar);
    const auto y = parse_integer(parts[1], -kFar, kFar);
    const auto turn = parse_name<Turn>(parts[2]);
    if (x && y && turn) return Pose{static_cast<int>(*x), static_cast<int>(*y), *turn};
  }
  return fail("{} is not a pose; write it as X,Y,TURN with TURN one of 0, R, 2, L", excerpt(text));
}

}  // namespace pathscope
