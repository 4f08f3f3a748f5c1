#pragma once

#include <optional>

#include "core/tetris/well_domain.h"

namespace pathscope {

/// Which a plan should have fewest of; the other settles ties.
enum class Prefer : std::uint8_t { Inputs, Waypoints };
template <>
inline constexpr auto kNames<Prefer> = names("inputs", "waypoints");

struct Planned {
  std::optional<Plan> plan;  ///< Nothing if the target is unreachable.
  Step expanded = 0;         ///< The nodes that its search expanded.
};

/// The exact best plan. Preferring waypoints, it is A* over a WellDomain; preferring inputs, a search of the
/// ShortestRoutes. Nothing is kept from one call to the next.
Planned best_plan(const WellProblem& problem, Prefer prefer);

}  // namespace pathscope
