#include "core/tetris/pose_space.h"

#include <bit>

namespace pathscope {

int PoseSet::size() const {
  int count = 0;
  for (const auto& columns : rows_) {
    for (Rows rows : columns) {
      for (; rows != 0; rows &= rows - 1) ++count;
    }
  }
  return count;
}

PoseSpace::PoseSpace(const Well& well, Piece piece, TurnRules rules) : well_(well), piece_(piece), rules_(rules) {
  for (const Turn turn : kTurns) {
    const Placement& shape = shape_of(piece, turn);
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x) {
      Rows fitting = ~Rows{0};
      for (const Square offset : shape) {
        const int column = x + offset.x;
        fitting &= column >= 0 && column < kWellWidth ? lowered(~well.column(column) & kAllRows, -offset.y) : 0;
      }
      fitting_.rows(turn, x) = fitting;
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
