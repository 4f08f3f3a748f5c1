#pragma once

#include <string>

#include "core/tetris/game.h"

namespace pathscope {

/// What the game's latest step did and why, in a sentence or two.
std::string describe(const Game& game);

/// What became of a plan and why: "Replanned to the same target: ...".
std::string describe(const Recheck& recheck);

}  // namespace pathscope
