#include "core/tetris/piece.h"

#include "core/base/catalogue.h"
#include "core/tetris/piece_tables.h"
#include "core/tetris/rotation_system.h"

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
  const KickList& rotation = rotation_system(rules).table(piece).at(from, quarters);
  return {rotation.kicks.data(), std::max<std::size_t>(1, rotation.tries)};
}

std::string to_text(Pose pose) { return fmt::format("{},{},{}", pose.x, pose.y, name_of(pose.turn)); }

Result<Pose> parse_pose(std::string_view text) {
  constexpr int kFar = 1000;  // This only keeps sums from overflowing; the caller checks that the piece fits.
  const std::string plain = narrowed(text);
  if (const auto parts = words(plain, " ,()"); parts.size() == 3) {
    const auto x = parse_integer(parts[0], -kFar, kFar);
    const auto y = parse_integer(parts[1], -kFar, kFar);
    const auto turn = parse_name<Turn>(parts[2]);
    if (x && y && turn) return Pose{static_cast<int>(*x), static_cast<int>(*y), *turn};
  }
  return refuse("{text} is not a pose; write it as X,Y,TURN with TURN one of 0, R, 2, L", {{"text", excerpt(text)}});
}

}  // namespace pathscope
