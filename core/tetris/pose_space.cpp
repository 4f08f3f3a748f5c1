#include "core/tetris/pose_space.h"

#include <bit>

#include "core/tetris/piece_tables.h"
#include "core/tetris/rotation_system.h"

namespace pathscope {
namespace {

/// Unrolled for each piece, so that every shift is a constant and most are shared.
template <Piece kPiece>
[[gnu::flatten]] PoseSet fitting_poses(const Well& well) {
  PoseSet fitting;
#pragma GCC unroll 4
  for (std::size_t turn = 0; turn < kTurns.size(); ++turn) {
    const Placement& shape = kShapes[static_cast<std::size_t>(kPiece)][turn];
#pragma GCC unroll 11
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      const auto clear = [&](Square cell) -> Rows {
        const int column = x + cell.x;
        return column >= 0 && column < kWellWidth ? lowered(~well.column(column) & kAllRows, -cell.y) : 0;
      };
      fitting.rows(kTurns[turn], x) = clear(shape[0]) & clear(shape[1]) & clear(shape[2]) & clear(shape[3]);
    }
  }
  return fitting;
}

}  // namespace

std::vector<Pose> PoseSet::poses() const {
  std::vector<Pose> listed;
  for (const Turn turn : kTurns) {
    for (int x = kLeastX; x < kWellWidth; ++x) {
      for (Rows left = rows(turn, x); left != 0; left &= left - 1)
        listed.push_back({x, kBottomRow - std::countr_zero(left), turn});
    }
  }
  return listed;
}

PoseSpace::PoseSpace(const Well& well, Piece piece, TurnRules rules, Physics physics)
    : well_(well),
      piece_(piece),
      rules_(rules),
      physics_(physics),
      fitting_(with_piece(piece, [&]<Piece kPiece>() { return fitting_poses<kPiece>(well); })) {}

std::span<const Input> PoseSpace::inputs() const {
  const RotationSystem& system = rotation_system(rules_);
  return {system.inputs.data(), system.input_count};
}

std::optional<Pose> PoseSpace::before_falling(Pose pose, Input input) const {
  const Pose moved = unobstructed(pose, input);
  if (quarters_of(input) == 0) return fits(moved) ? std::optional(moved) : std::nullopt;
  const KickList& rotation = rotation_system(rules_).table(piece_).at(pose.turn, quarters_of(input));
  for (const Square kick : std::span(rotation.kicks.data(), rotation.tries)) {
    const Pose kicked{moved.x + kick.x, moved.y + kick.y, moved.turn};
    if (fits(kicked)) return kicked;
  }
  return std::nullopt;
}

std::vector<KickTry> PoseSpace::kick_tries(Pose pose, Input turn) const {
  const Pose moved = unobstructed(pose, turn);
  std::vector<KickTry> tries;
  for (const Square kick : kicks(rules_, piece_, pose.turn, quarters_of(turn))) {
    const Pose kicked{moved.x + kick.x, moved.y + kick.y, moved.turn};
    tries.push_back({kick, kicked, obstacle_at(kicked)});
    if (fits(kicked)) break;
  }
  return tries;
}

std::optional<Square> PoseSpace::obstacle_at(Pose pose) const {
  std::optional<Square> lowest;
  for (const Square cell : cells_of(piece_, pose)) {
    if (well_.is_filled(cell)) lowest = cell;
  }
  return lowest;
}

Pose PoseSpace::dropped(Pose pose) const {
  const Rows blocked_below = ~fitting_.rows(pose.turn, pose.x) & (row_bit(pose.y) - 1);
  pose.y = kBottomRow - static_cast<int>(std::bit_width(blocked_below));
  return pose;
}

}  // namespace pathscope
