#pragma once

#include <vector>

#include "core/tetris/pose_space.h"

namespace pathscope {

/// The placements that the piece can reach and lock at: by turn, and then from left to right.
std::vector<Placement> reachable_placements(const PoseSpace& space, Pose from);
/// A pose for each placement at which it would rest, reachable or not, in the same order.
std::vector<Pose> resting_poses(const PoseSpace& space);

/// A drop falls straight from the open. A tuck has to slide under cover, and a spin has to turn there.
enum class Approach : std::uint8_t { Drop, Tuck, Spin };
template <>
inline constexpr auto kNames<Approach> = names("drop", "tuck", "spin");

/// Labels a piece's reachable placements by the simplest way to each, which need not be the shortest.
class Approaches {
 public:
  Approaches(const PoseSpace& space, Pose from);
  Approach to(const Placement& cells) const;

 private:
  Piece piece_;
  PoseSet dropped_;
  PoseSet slid_;
};

/// The poses in which a piece would cover exactly these cells; none if they are another shape.
std::vector<Pose> poses_covering(Piece piece, const Placement& cells);
std::optional<Piece> piece_shaped_like(const Placement& cells);

}  // namespace pathscope
