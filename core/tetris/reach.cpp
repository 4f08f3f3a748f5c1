#include "core/tetris/reach.h"

#include <algorithm>
#include <vector>

#include "core/tetris/flood.h"
#include "core/tetris/placements.h"

namespace pathscope {

PoseSet reachable_poses(const PoseSpace& space, Pose from) {
  PoseSet reached;
  if (!space.fits(from)) return reached;
  from = space.fallen(from);
  reached.insert(from);
  if (space.physics().gravity == Gravity::None) return flood_from(space, reached);
  // Only resting poses can be reached, and they are few enough to take one at a time.
  for (std::vector waiting{from}; !waiting.empty();) {
    const Pose pose = waiting.back();
    waiting.pop_back();
    for (const Input input : space.inputs()) {
      const Pose to = space.after(pose, input).value_or(pose);
      if (reached.contains(to)) continue;
      reached.insert(to);
      waiting.push_back(to);
    }
  }
  return reached;
}

Spins::Spins(const PoseSpace& space, Pose from) : piece_(space.piece()) {
  const auto arrive = [&](Pose pose, Spin spin) {
    if (space.rests(pose)) arrivals_[static_cast<std::size_t>(spin)].insert(pose);
  };
  if (space.fits(from)) arrive(space.fallen(from), Spin::None);
  for (const Pose pose : reachable_poses(space, from).poses()) {
    for (const Input input : space.inputs()) {
      if (const std::optional<Pose> to = space.after(pose, input)) arrive(*to, spin_after(space, pose, input));
    }
  }
}

bool Spins::can_lock(const Placement& cells, Spin spin) const {
  return std::ranges::any_of(poses_covering(piece_, cells),
                             [&](Pose pose) { return arrivals_[static_cast<std::size_t>(spin)].contains(pose); });
}

Spin Spins::best_at(const Placement& cells) const {
  return can_lock(cells, Spin::Full) ? Spin::Full : can_lock(cells, Spin::Mini) ? Spin::Mini : Spin::None;
}

bool is_solvable(const WellProblem& problem) {
  const PoseSet reached = reachable_poses(problem.space, problem.from);
  const auto is_reached = [&](const GoalColumn& column) { return reached.contains(column.landing); };
  return std::ranges::any_of(GoalColumns(problem), is_reached) &&
         (!problem.spin || Spins(problem.space, problem.from).can_lock(problem.target, *problem.spin));
}

}  // namespace pathscope
