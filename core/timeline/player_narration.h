#pragma once

#include <span>
#include <string>

#include "core/tetris/player.h"

namespace pathscope {

/// What the player did in a tick and why, in a sentence.
std::string describe(const Tick& tick, std::span<const Waypoint> waypoints);

}  // namespace pathscope
