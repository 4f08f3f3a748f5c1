#pragma once

#include <string>

#include "core/tetris/game.h"

namespace pathscope {

/// What the game's latest step did and why, in a sentence or two.
std::string describe(const Game& game);

/// What moved, what became of the plan, and why.
std::string describe(const Recheck& recheck);
/// What is wrong with one of the moves of a game's latest suggestion. The stack must not have changed since.
std::string describe(const Objection& objection, const Game& game);
/// A person's keys beside the fewest, and their placement's rank.
std::string describe(const Review& review);

}  // namespace pathscope
