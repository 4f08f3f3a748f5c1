#pragma once

#include "app/model/playback.h"
#include "core/tetris/search/game_timeline.h"

namespace pathscope {

/// A game, or one piece's flight, with play and pause.
class GamePlayback final : public Playback {
 public:
  explicit GamePlayback(Step speed) : Playback(speed), timeline_(no_game()) {}

  /// A game that is over before it begins.
  static GameSetup no_game() { return {.settings = {.pieces = 0}}; }

  /// Another setup starts from its beginning; another script keeps the position.
  void show(const GameSetup& setup, const GameScript& script, bool with_rival = false);
  /// While a bot is there to add to the script, running out of it is not the end.
  void expect_more(bool expected) { expects_more_ = expected; }
  /// Steps up to an attack that has just been ordered and, if playing, stays there long enough to read what it did.
  void show_attack();
  void skip_pieces(int by);
  /// About a millisecond of playing ahead. Returns whether more remains.
  bool work();

  const ScriptedGame& game() const { return timeline_.shown(); }
  const GameTimeline& timeline() const { return timeline_; }
  Step length() const override { return timeline_.scout().steps(); }
  bool arrived() const override { return timeline_.arrived(); }
  bool at_end() const override { return game().over() || (game().finished() && !expects_more_); }

 private:
  Step target() const override { return timeline_.target(); }
  void seek(Step to) override;

  GameTimeline timeline_;
  bool expects_more_ = false;
};

}  // namespace pathscope
