#pragma once

#include <optional>

#include "core/tetris/well_domain.h"

namespace pathscope {

/// Which a plan should have fewest of. Inputs and waypoints settle each other's ties; keys are counted as in KeyCount.
enum class Prefer : std::uint8_t { Inputs, Waypoints, Keys };
template <>
inline constexpr auto kNames<Prefer> = names("inputs", "waypoints", "keys");

struct Planned {
  std::optional<Plan> plan;  ///< Nothing if the target is unreachable.
  Step expanded = 0;         ///< The nodes that its search expanded.
};

/// The exact best plan. Preferring inputs, it is a search of the ShortestRoutes. For waypoints or keys, or with a spin
/// or instant gravity, it is A* over a WellDomain. Nothing is kept from one call to the next.
Planned best_plan(const WellProblem& problem, Prefer prefer);

/// A plan in a player's terms.
struct PlanFacts {
  std::vector<WellKey> keys;
  Spin spin = Spin::None;
  int lines = 0;
};
PlanFacts facts_of(const PoseSpace& space, Pose from, const Plan& plan);

}  // namespace pathscope
