#include "core/tetris/placements.h"

#include "core/tetris/flood.h"
#include "core/tetris/reach.h"

namespace pathscope {

std::vector<Pose> locking_poses(const PoseSpace& space, Pose from) {
  if (space.physics().gravity == Gravity::None)
    return generate_placements(space.well(), space.piece(), space.rules(), from).poses();
  const PoseSet reached = reachable_poses(space, from);
  std::vector<Pose> poses = resting_poses(space);
  std::erase_if(poses, [&](Pose rest) {
    return std::ranges::none_of(poses_covering(space.piece(), cells_of(space.piece(), rest)),
                                [&](Pose pose) { return reached.contains(pose); });
  });
  return poses;
}

std::vector<Placement> reachable_placements(const PoseSpace& space, Pose from) {
  const std::vector<Pose> poses = locking_poses(space, from);
  std::vector<Placement> placements(poses.size());
  std::ranges::transform(poses, placements.begin(), [&](Pose pose) { return cells_of(space.piece(), pose); });
  return placements;
}

std::vector<Pose> resting_poses(const PoseSpace& space) { return resting_placements(space).poses(); }

Approaches::Approaches(const PoseSpace& space, Pose from) : piece_(space.piece()) {
  if (!space.fits(from)) return;
  dropped_.rows(from.turn, from.x) = row_bit(from.y) | row_bit(space.dropped(from).y);
  const PoseSet reachable = flood_from(space, dropped_);
  const PoseSet uncovered = PoseSpace(space.well().solid(), piece_, space.rules()).fitting();
  for (const Turn turn : kTurns) {
    for (int x = PoseSet::kLeastX; x < kWellWidth; ++x)
      dropped_.rows(turn, x) |= reachable.rows(turn, x) & uncovered.rows(turn, x);
  }
  slid_ = slide_from(space, dropped_);
}

Approach Approaches::to(const Placement& cells) const {
  Approach simplest = Approach::Spin;
  for (const Pose pose : poses_covering(piece_, cells)) {
    if (dropped_.contains(pose)) return Approach::Drop;
    if (slid_.contains(pose)) simplest = Approach::Tuck;
  }
  return simplest;
}

std::vector<Pose> poses_covering(Piece piece, const Placement& cells) {
  std::vector<Pose> poses;
  for (const Turn turn : kTurns) {
    const Square offset = shape_of(piece, turn)[0];
    const Pose pose{cells[0].x - offset.x, cells[0].y - offset.y, turn};
    if (cells_of(piece, pose) == cells) poses.push_back(pose);
  }
  return poses;
}

std::optional<Piece> piece_shaped_like(const Placement& cells) {
  for (const Piece piece : kPieces) {
    if (!poses_covering(piece, cells).empty()) return piece;
  }
  return std::nullopt;
}

}  // namespace pathscope
