#pragma once

#include <vector>

#include "core/tetris/game.h"

namespace pathscope {

/// A game that can be stepped both ways. A scout plays ahead, in slices as small as the caller likes, and leaves
/// checkpoints; any step that it has passed is replayed from the nearest one.
class GameTimeline {
 public:
  explicit GameTimeline(GameSetup setup);

  /// The steps at which an attack is ordered by hand, in order. What was played before the first change is kept.
  void set_attacks(std::vector<Step> attacks);
  /// Past the end means the end. A step that the scout has not passed is reached by work().
  void seek(Step step);
  /// Settles for as far as the scout has come.
  void cancel() { seek(std::min(target_, scout_.steps())); }
  /// Plays at most this many steps ahead.
  void work(Step steps);

  /// The step at which a piece, counted from 1, spawns; as far as the scout has come if it has not seen that one.
  Step spawn_of(std::int64_t piece) const;

  const Game& shown() const { return shown_; }
  /// The game as far as it is known; once over, its result.
  const Game& scout() const { return scout_; }
  Step target() const { return target_; }
  bool arrived() const { return shown_.steps() == target_; }
  bool idle() const { return scout_.over(); }

 private:
  void advance(Game& game) const;

  std::vector<Step> attacks_;
  Game scout_;
  Game shown_;
  std::vector<Game> checkpoints_;  ///< One every `interval_` steps, from 0.
  Step interval_ = 64;
  Step target_ = 0;
};

}  // namespace pathscope
