#pragma once

#include <string>

#include "core/tetris/game.h"

namespace pathscope {

/// What the game's latest step did and why, in a sentence or two.
std::string describe(const Game& game);

/// What moved, what became of the plan, and why.
std::string describe(const Recheck& recheck);

}  // namespace pathscope
