#pragma once

#include "core/teach/exercises.h"

namespace pathscope {

/// The smallest problem found on which a search misses the optimum or never arrives.
struct Hunt {
  static constexpr int kMostTries = 20'000;

  int tried = 0;
  SharedSpace found;  ///< Null if none was.
  /// What goes wrong on the problem found, or that none was.
  std::string sentence;
};

/// Among seeded random problems. Fails if the algorithm refuses the settings.
Task<Result<Hunt>> hunt_at_random(SharedExercises exercises, std::uint64_t seed);
/// Only shrinks this problem. Fails if it is too large, or the search does not miss on it.
Task<Result<Hunt>> hunt_within(SharedExercises exercises, SharedSpace problem);

}  // namespace pathscope
