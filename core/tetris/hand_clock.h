#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

#include "core/tetris/match.h"

namespace pathscope {

/// What a person can press.
enum class HandButton : std::uint8_t { Left, Right, SoftDrop, HardDrop, Cw, Ccw, Flip, Hold };
template <>
inline constexpr auto kNames<HandButton> =
    names("left", "right", "soft-drop", "hard-drop", "cw", "ccw", "flip", "hold");

/// The timing of a game by hand, in milliseconds.
struct Handling {
  static constexpr int kLongest = 60'000;

  int shift_delay = 167;  ///< DAS: until a held key repeats.
  int shift_rate = 33;    ///< ARR: between repeats. With 0 the piece goes all the way at once.
  int soft_drop = 25;     ///< A row. With 0 it goes all the way at once.
  int gravity = 1000;     ///< A row. With 0 there is none.
  int lock_delay = 500;   ///< At rest. With 0 only a hard drop locks.
  int rival_step = 300;   ///< The AI takes about seven steps a piece.

  bool operator==(const Handling&) const = default;
};

inline constexpr int kQuickestRivalStep = 10;

/// Each field of Handling, by its name in files.
inline constexpr std::array<std::pair<const char*, int Handling::*>, 6> kHandlingFields{
    {{"shift-delay", &Handling::shift_delay},
     {"shift-rate", &Handling::shift_rate},
     {"soft-drop", &Handling::soft_drop},
     {"gravity", &Handling::gravity},
     {"lock-delay", &Handling::lock_delay},
     {"rival-step", &Handling::rival_step}}};

/// Turns presses and releases, at given times, into a match's acts. Everything that falls due is done in the order of
/// its own time, so how often the clock is run changes nothing. It is told the time, in microseconds from its start.
class HandClock {
 public:
  using Time = std::int64_t;

  /// A drill has no gravity and no lock delay.
  HandClock(Match match, Handling handling);

  void run_until(Time time);
  /// A press of a button that is down already is the keyboard's own repeating, and is ignored.
  void set(HandButton button, bool down, Time time);
  /// A whole key at once, for a finger: a held one goes all the way.
  void tap(WellKey key, Time time);

  /// The letters of the acts since this was last called.
  std::string take_acts() { return std::exchange(acts_, {}); }
  const Match& match() const { return match_; }

 private:
  /// In the order in which they act if they fall due together.
  enum class Timer : std::uint8_t { Shift, SoftDrop, Gravity, Lock, Rival };
  static constexpr Time kNever = std::numeric_limits<Time>::max();

  Time& due(Timer timer) { return due_[static_cast<std::size_t>(timer)]; }
  void start(Timer timer, int milliseconds) { due(timer) = now_ + Time{milliseconds} * 1000; }
  bool is_down(HandButton button) const { return down_[static_cast<std::size_t>(button)]; }
  bool can(Input input) const;
  void ring(Timer timer);
  void begin_shift(HandButton button);
  void play(Act act);
  /// Starts the timers of a new piece, and keeps the lock delay in step with the piece's moves.
  void follow_piece(bool is_new, bool moved);
  /// Makes the repeats that take no time.
  void repeat_at_once();

  Match match_;
  Handling handling_;
  Time now_ = 0;
  std::array<Time, 5> due_{kNever, kNever, kNever, kNever, kNever};
  std::array<bool, kNames<HandButton>.size()> down_{};
  HandButton shifting_ = HandButton::Left;  ///< Of the two, the one pressed last.
  bool charged_ = false;                    ///< It has been held for the delay.
  int lowest_row_ = 0;
  int lock_resets_ = 0;
  std::string acts_;
};

}  // namespace pathscope
