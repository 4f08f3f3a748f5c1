#pragma once

#include "app/model/transport.h"
#include "core/tetris/search/game_timeline.h"

namespace pathscope {

/// A game's timeline with play and pause.
class GamePlayback {
 public:
  explicit GamePlayback(Step speed) : timeline_(no_game()), pacer_(speed) {}

  /// A game that is over before it begins.
  static GameSetup no_game() { return {.settings = {.pieces = 0}}; }

  /// Another setup starts from its beginning; other attacks keep the position.
  void show(const GameSetup& setup, const std::vector<Step>& attacks);
  void apply(const Transport& transport);
  void play() { pacer_.play(); }
  void pause() { pacer_.pause(); }
  /// Steps up to an attack that has just been ordered and, if playing, stays there long enough to read what it did.
  void show_attack();
  void skip_pieces(int by);
  void pass_time(double seconds);
  std::optional<double> seconds_to_next() const;
  /// About a millisecond of playing ahead. Returns whether more remains.
  bool work();

  const Game& game() const { return timeline_.shown(); }
  const GameTimeline& timeline() const { return timeline_; }
  const Pacer& pacer() const { return pacer_; }
  /// How far along the part of the game that is known, from 0 to 1.
  double fraction() const;

 private:
  void seek(Step step);

  GameTimeline timeline_;
  Pacer pacer_;
  double held_for_ = 0;
};

}  // namespace pathscope
