#pragma once

#include "core/tetris/match.h"
#include "core/timeline/basic_timeline.h"

namespace pathscope {

/// All that comes to a game from outside.
struct GameScript {
  std::vector<Step> attacks;   ///< The steps at which one is ordered by hand, in order.
  std::string acts;            ///< A person's, as letters.
  std::vector<BotMove> moves;  ///< A bot's suggestions, one after another.

  bool operator==(const GameScript&) const = default;
};

/// A game that takes those from a script, so that a replay meets them again. It stops where the script runs out, and
/// goes on if that is added to.
class ScriptedGame : public Match {
 public:
  ScriptedGame(const GameSetup& setup, bool with_rival, std::shared_ptr<const GameScript> script)
      : Match(setup, with_rival), script_(std::move(script)) {}

  std::unique_ptr<ScriptedGame> clone() const { return std::make_unique<ScriptedGame>(*this); }
  void advance(Step count);
  bool finished() const;
  /// Looking ahead makes a piece take many times as long.
  Step steps_worth(Step steps) const;
  static std::size_t bytes_beside(const ScriptedGame& /*later*/) { return sizeof(ScriptedGame); }

  /// How much of the script it has used.
  std::size_t acts_used() const { return acts_used_; }
  std::size_t moves_used() const { return moves_used_; }

 private:
  std::shared_ptr<const GameScript> script_;
  std::size_t acts_used_ = 0;
  std::size_t moves_used_ = 0;
};

/// A game, or one piece's flight, that can be stepped both ways.
class GameTimeline {
 public:
  explicit GameTimeline(const GameSetup& setup, bool with_rival = false);

  /// What was played before the first change is kept.
  void set_script(GameScript script);
  /// Past the end means the end. A step that the scout has not passed is reached by work(), and any other at once.
  void seek(Step step);
  /// Plays ahead for as long as this many plain steps take.
  void work(Step steps);

  /// The step at which a piece, counted from 1, spawns; as far as the scout has come if it has not seen that one.
  Step spawn_of(std::int64_t piece) const;

  const ScriptedGame& shown() const { return *states_.shown(); }
  /// The game as far as it is known; once over, its result.
  const ScriptedGame& scout() const { return states_.scout(); }
  Step target() const { return states_.target(); }
  bool arrived() const { return states_.arrived(); }

 private:
  void scout_to(Step step);

  std::shared_ptr<GameScript> script_ = std::make_shared<GameScript>();
  BasicTimeline<ScriptedGame> states_;
};

}  // namespace pathscope
