#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/tetris/planner.h"

namespace pathscope {

/// Someone's keys, played and compared with the best. Keys are numbered from 0, and the hard drop comes after the last.
struct KeyCheck {
  std::vector<KeyStroke> strokes;
  Plan plan;  ///< What they come to, wherever that lands.
  PlanFacts facts;
  bool lands = false;  ///< On the target, with the spin that it demands.
  /// The fewest keys; nothing if the target is unreachable.
  std::optional<std::vector<WellKey>> best;
  /// The first key that is on no best route, and the keys that would have been best from there.
  std::optional<std::size_t> first_wrong;
  std::vector<WellKey> instead;
  /// The key after which the target can no longer be reached.
  std::optional<std::size_t> lost_at;

  /// How many more keys they are than the best, if they land.
  int spare() const { return lands && best ? std::max(0, count_of(facts.keys).keys - count_of(*best).keys) : 0; }
};

/// What keys come to, with no target to compare them with.
Plan plan_of(const PoseSpace& space, Pose from, std::span<const WellKey> keys);
KeyCheck check_keys(const WellProblem& problem, std::span<const WellKey> keys);

}  // namespace pathscope
