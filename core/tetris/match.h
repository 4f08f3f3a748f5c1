#pragma once

#include <optional>

#include "core/tetris/game.h"

namespace pathscope {

/// A game, and perhaps the central AI's beside it, with the same stack and pieces. Each line that one clears is an
/// attack on the other. The rival moves only at an Act::RivalStep, and the match ends with either game.
class Match : public Game {
 public:
  Match(const GameSetup& setup, bool with_rival);

  void advance_one();
  void play(Act act);
  /// Takes the steps that need no act.
  void settle();

  const std::optional<Game>& rival() const { return rival_; }

 private:
  using Game::act;
  using Game::step;

  std::optional<Game> rival_;
};

}  // namespace pathscope
