#pragma once

#include <variant>
#include <vector>

#include "core/tetris/pose_board.h"

// What a piece can reach, found a whole set of poses at a time. It finds no routes: the planner does.
namespace pathscope {

/// Placements, each as the first turn's pose among those found to cover it.
class Rests {
 public:
  template <class Column>
  explicit Rests(const Boards<Column>& poses) : poses_(poses) {}

  int size() const;
  /// By turn, then from left to right, then upwards.
  std::vector<Pose> poses() const;

 private:
  std::variant<Boards<std::uint16_t>, Boards<std::uint32_t>, Boards<std::uint64_t>> poses_;
};

/// Where the piece can lock; nowhere if it does not fit at `from`.
Rests reachable_rests(const Well& well, Piece piece, TurnRules rules, Pose from);
/// Where it would rest, whether or not it can get there.
Rests all_rests(const Well& well, Piece piece);

/// `poses`, and all that inputs can lead to from them.
PoseSet flooded(const PoseSpace& space, const PoseSet& poses);
/// The same without turning.
PoseSet slid(const PoseSpace& space, const PoseSet& poses);

}  // namespace pathscope
