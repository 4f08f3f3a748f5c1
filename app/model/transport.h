#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "core/search/types.h"

namespace pathscope {

/// A command that moves through a run.
struct Transport {
  enum class Kind : std::uint8_t {
    Steps,  ///< By `amount`, forward or back.
    Line,   ///< Forward if `amount` is positive, else back.
    Seek,   ///< To step `amount`.
    Scrub,  ///< To `fraction` of the timeline.
    Home,
    End,
    TogglePlay,
    Stop,   ///< Pauses, and gives up a long seek.
    Speed,  ///< `amount` steps a second.
  };

  Kind kind = Kind::Steps;
  Step amount = 0;
  double fraction = 0;
};

inline constexpr std::array<Step, 11> kSpeeds{1, 2, 4, 8, 15, 30, 60, 250, 1000, 20'000, 500'000};

/// Turns time into steps while playing.
class Pacer {
 public:
  explicit Pacer(Step speed) : speed_(speed) {}

  bool playing() const { return playing_; }
  Step speed() const { return speed_; }
  void set_speed(Step speed) { speed_ = speed; }
  /// The first step comes at once, so that the key press shows.
  void play() {
    playing_ = true;
    owed_ = 1;
    just_started_ = true;
  }
  void pause() { playing_ = false; }

  Step steps_after(double seconds) {
    if (!playing_) return 0;
    // The time before play was pressed does not count.
    if (!std::exchange(just_started_, false)) owed_ += seconds * static_cast<double>(speed_);
    const double whole = std::floor(owed_);
    owed_ -= whole;
    return static_cast<Step>(whole);
  }
  std::optional<double> seconds_to_next() const {
    if (!playing_) return std::nullopt;
    return (1 - owed_) / static_cast<double>(speed_);
  }

 private:
  Step speed_;
  double owed_ = 0;
  bool playing_ = false;
  bool just_started_ = false;
};

}  // namespace pathscope
