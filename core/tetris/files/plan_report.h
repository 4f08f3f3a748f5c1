#pragma once

#include <span>
#include <string>

#include "core/base/json.h"
#include "core/tetris/planner.h"
#include "core/tetris/player.h"
#include "core/tetris/stack.h"

namespace pathscope {

Json waypoints_json(std::span<const Waypoint> waypoints);
/// One entry of "plans".
Json plan_json(const PoseSpace& space, Pose from, const Plan& plan);
/// {"plans": [...]}
Json plans_json(const PoseSpace& space, Pose from, std::span<const Plan> plans);
/// The well with the placement drawn in, the waypoints as a table, the inputs, the keys, and the kicks that were tried.
std::string plan_text(const WellProblem& problem, const Colours& colours, const Plan& plan);
/// A line a plan, and their totals. The route is in keys if those are preferred.
std::string plans_table(const PoseSpace& space, Pose from, std::span<const Plan> plans, Prefer prefer);

/// How the dry run of someone's own waypoints went.
Json check_json(const WellProblem& problem, std::span<const Waypoint> waypoints, std::span<const Tick> ticks);
std::string check_text(const WellProblem& problem, const Colours& colours, std::span<const Waypoint> waypoints,
                       std::span<const Tick> ticks, const std::optional<Plan>& best);

}  // namespace pathscope
