#pragma once

#include <span>
#include <string>

#include "core/base/json.h"
#include "core/tetris/player.h"
#include "core/tetris/stack.h"
#include "core/tetris/well_domain.h"

namespace pathscope {

/// {"plans": [...]}
Json plans_json(std::span<const Plan> plans);
/// The well with the placement drawn in, the waypoints as a table, the inputs, and the kicks that were tried.
std::string plan_text(const WellProblem& problem, const Colours& colours, const Plan& plan);
/// A line a plan, and their totals.
std::string plans_table(const PoseSpace& space, Pose from, std::span<const Plan> plans);

/// How the dry run of someone's own waypoints went.
Json check_json(const WellProblem& problem, std::span<const Waypoint> waypoints, std::span<const Tick> ticks);
std::string check_text(const WellProblem& problem, const Colours& colours, std::span<const Waypoint> waypoints,
                       std::span<const Tick> ticks, const std::optional<Plan>& best);

}  // namespace pathscope
