#pragma once

#include <array>

#include "core/tetris/well_domain.h"

// What a piece can get to, under any gravity and with any spin. It finds no routes: the planner does.
namespace pathscope {

/// All that inputs can lead to from a pose; none if the piece does not fit there. An O may be left unturned.
PoseSet reachable_poses(const PoseSpace& space, Pose from);

/// The spins with which a piece can lock at each placement. One placement can often be had with a spin or without.
class Spins {
 public:
  Spins(const PoseSpace& space, Pose from);

  bool can_lock(const Placement& cells, Spin spin) const;
  /// None too if the placement cannot be reached.
  Spin best_at(const Placement& cells) const;

 private:
  Piece piece_;
  std::array<PoseSet, kNames<Spin>.size()> arrivals_;  ///< The resting poses that can be come to with each spin.
};

/// Whether the piece can lock on the target as it asks.
bool is_solvable(const WellProblem& problem);

}  // namespace pathscope
