#pragma once

#include "core/tetris/game.h"
#include "core/timeline/basic_timeline.h"

namespace pathscope {

/// A game in which attacks are ordered by hand at given steps, so that a replay meets them again.
class ScriptedGame : public Game {
 public:
  ScriptedGame(GameSetup setup, std::shared_ptr<const std::vector<Step>> attacks)
      : Game(std::move(setup)), attacks_(std::move(attacks)) {}

  std::unique_ptr<ScriptedGame> clone() const { return std::make_unique<ScriptedGame>(*this); }
  void advance(Step count);
  bool finished() const { return over(); }
  static Step steps_worth(Step steps) { return steps; }
  static std::size_t bytes_beside(const ScriptedGame& /*later*/) { return sizeof(ScriptedGame); }

 private:
  std::shared_ptr<const std::vector<Step>> attacks_;
};

/// A game, or one piece's flight, that can be stepped both ways.
class GameTimeline {
 public:
  explicit GameTimeline(GameSetup setup);

  /// The steps at which an attack is ordered by hand, in order. What was played before the first change is kept.
  void set_attacks(std::vector<Step> attacks);
  /// Past the end means the end. A step that the scout has not passed is reached by work(), and any other at once.
  void seek(Step step);
  /// Plays at most this many steps ahead.
  void work(Step steps);

  /// The step at which a piece, counted from 1, spawns; as far as the scout has come if it has not seen that one.
  Step spawn_of(std::int64_t piece) const;

  const Game& shown() const { return *states_.shown(); }
  /// The game as far as it is known; once over, its result.
  const Game& scout() const { return states_.scout(); }
  Step target() const { return states_.target(); }
  bool arrived() const { return states_.arrived(); }

 private:
  std::shared_ptr<std::vector<Step>> attacks_ = std::make_shared<std::vector<Step>>();
  BasicTimeline<ScriptedGame> states_;
};

}  // namespace pathscope
