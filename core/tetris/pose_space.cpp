#include "core/tetris/pose_space.h"

#include <bit>

namespace pathscope {

PoseSpace::PoseSpace(const Well& well, Piece piece, TurnRules rules) : well_(well), piece_(piece), rules_(rules) {
  // The free cells from x = -2, with two spare bits under the floor so that every shift below is to the right.
  std::array<Rows, kWellWidth + 4> free{};
  for (int x = 0; x < kWellWidth; ++x) free[static_cast<std::size_t>(x + 2)] = (~well.column(x) & kAllRows) << 2U;
  for (const Turn turn : kTurns) {
    const Placement shape = shape_of(piece, turn);
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      const auto clear = [&](Square cell) { return free[static_cast<std::size_t>(x + 2 + cell.x)] >> (2 - cell.y); };
      fitting_.rows(turn, x) = clear(shape[0]) & clear(shape[1]) & clear(shape[2]) & clear(shape[3]);
    }
  }
}

std::span<const Input> PoseSpace::inputs() const {
  static constexpr std::array kSrs{Input::Left, Input::Right, Input::Down, Input::Cw, Input::Ccw};
  static constexpr std::array kClassic{Input::Left, Input::Right, Input::Down, Input::Ccw};
  if (rules_ == TurnRules::Classic) return kClassic;
  return kSrs;
}

std::optional<Pose> PoseSpace::after(Pose pose, Input input) const {
  if (input == Input::Cw && rules_ == TurnRules::Classic) return std::nullopt;
  const Pose moved = unobstructed(pose, input);
  if (fits(moved)) return moved;
  if (quarters_of(input) == 0) return std::nullopt;
  for (const Square kick : kicks(rules_, piece_, pose.turn, quarters_of(input))) {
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
