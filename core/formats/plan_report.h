#pragma once

#include <span>
#include <string>

#include "core/formats/json.h"
#include "core/tetris/waypoint.h"

namespace pathscope {

/// {"plans": [...]}
Json plans_json(std::span<const Plan> plans);
/// The well with the placement drawn in, the waypoints as a table, and the inputs.
std::string plan_text(const Well& well, const Plan& plan);
/// A line a plan, and their totals.
std::string plans_table(std::span<const Plan> plans);

}  // namespace pathscope
