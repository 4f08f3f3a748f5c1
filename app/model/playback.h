#pragma once

#include "app/model/transport.h"
#include "core/explain/traps.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// A timeline with play and pause, and the traps on it.
class Playback {
 public:
  /// A longer run waits to be asked for its traps: finding them takes as much time and memory again.
  static constexpr Step kLongestExamined = 4'000'000;

  Playback(std::unique_ptr<Run> fresh, Step speed);

  /// After an edit. A run that stood at its end is solved again; any other goes back to its beginning.
  void restart(std::unique_ptr<Run> fresh);
  void apply(const Transport& transport);
  void go_to(Position position);
  void pass_time(double seconds);
  /// A slice of pending work, well under a millisecond on most maps. Returns whether more remains.
  bool work();
  void find_traps() { traps_wanted_ = true; }

  const Timeline& timeline() const { return timeline_; }
  const Pacer& pacer() const { return pacer_; }
  /// Null until the whole run has been gone through.
  const Diagnosis* diagnosis() const { return diagnosis_.result(); }
  bool withholds_traps() const { return !traps_wanted_ && timeline_.scout().steps() > kLongestExamined; }
  /// What to draw. On the way to a step that nothing has reached yet, it is the search as far as it has come.
  const Moment& moment() const;
  /// Whether what is drawn is the finished run.
  bool finished() const { return timeline_.arrived() && timeline_.at_end(); }
  /// How far along the part of the run that is known, from 0 to 1.
  double fraction() const;

 private:
  void seek(Step step);
  void hurry();

  Timeline timeline_;
  Task<Diagnosis> diagnosis_;
  bool traps_wanted_ = false;
  Pacer pacer_;
  mutable std::optional<Moment> under_way_;
};

}  // namespace pathscope
