#pragma once

#include <array>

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

}  // namespace pathscope
