#pragma once

#include <algorithm>
#include <optional>

#include "app/model/transport.h"

namespace pathscope {

/// Play, pause, step and seek, for any timeline: a search, a race, a flight or a game. A subclass says how its timeline
/// is moved, and this turns commands and time into those moves.
class Playback {
 public:
  explicit Playback(Step speed) : speed_(speed) {}
  Playback(const Playback&) = delete;
  Playback(Playback&&) = delete;
  Playback& operator=(const Playback&) = delete;
  Playback& operator=(Playback&&) = delete;
  virtual ~Playback() = default;

  void apply(const Transport& transport);
  /// The first step comes at once, so that the key press shows.
  void play();
  void pause() { playing_ = false; }
  /// While this is on, a slow speed is ten times itself, up to 60 steps a second.
  void hurry(bool on) { hurried_ = on; }
  /// Makes the steps that have fallen due.
  void pass_time(double seconds);

  bool playing() const { return playing_; }
  /// In steps a second.
  Step speed() const { return speed_; }
  /// When playing, how long until the next step.
  std::optional<double> seconds_to_next() const;

  /// As far as it is known.
  virtual Step length() const = 0;
  /// The step on show, or that a seek is heading for.
  Step step() const { return std::min(target(), length()); }
  /// The same, from 0 to 1.
  double fraction() const { return static_cast<double>(step()) / static_cast<double>(std::max<Step>(1, length())); }
  virtual bool arrived() const = 0;
  virtual bool at_end() const = 0;

 protected:
  /// If playing, waits this long before the next step.
  void hold(double seconds) { held_for_ = seconds; }

  virtual Step target() const = 0;
  /// Past the end means the end.
  virtual void seek(Step to) = 0;
  virtual void step_by(Step steps) { seek(step() + steps); }
  /// By a line of pseudocode, where there is any.
  virtual void step_line(bool forward) { step_by(forward ? 1 : -1); }
  /// Gives up a long seek.
  virtual void cancel() { seek(step()); }

 private:
  double steps_a_second() const;

  Step speed_;
  double steps_due_ = 0;
  double held_for_ = 0;
  bool playing_ = false;
  bool hurried_ = false;
  bool just_started_ = false;
};

}  // namespace pathscope
