#pragma once

#include <span>
#include <string>

#include "core/tetris/player.h"

namespace pathscope {

/// What the player did in a tick and why, in a sentence.
std::string describe(const Tick& tick, std::span<const Waypoint> waypoints);
/// Why a run that ended with this tick missed its target, in a sentence or two.
std::string failure_of(const Tick& tick, std::span<const Waypoint> waypoints);
/// "The wall is in the way."; empty for nothing.
std::string in_the_way(std::optional<Square> obstacle);
/// "(-1,1) hits the wall", with y up as kick tables are published.
std::string describe(const KickTry& kick);

}  // namespace pathscope
