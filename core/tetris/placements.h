#pragma once

#include <vector>

#include "core/tetris/pose_space.h"

namespace pathscope {

/// The placements that the piece can reach and lock at: by turn, and then from left to right.
std::vector<Placement> reachable_placements(const PoseSpace& space, Pose from);
/// A pose for each of those.
std::vector<Pose> locking_poses(const PoseSpace& space, Pose from);
/// A pose for each placement at which it would rest, reachable or not, in the same order.
std::vector<Pose> resting_poses(const PoseSpace& space);

/// A drop falls straight from the open. A tuck has to slide under cover, and a twist has to turn there. Files
/// and flags call a twist "spin"; what players mean by that word is in spin.h.
enum class Approach : std::uint8_t { Drop, Tuck, Spin };
template <>
inline constexpr auto kNames<Approach> = names("drop", "tuck", "spin");
template <>
inline Result<Approach> parse_name<Approach>(std::string_view text) {
  const Result<std::size_t> index = parse_choice(lower_case(trim(text)) == "twist" ? "spin" : text, kNames<Approach>);
  if (!index) return error_of(index);
  return static_cast<Approach>(*index);
}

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
