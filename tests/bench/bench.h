#pragma once

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace pathscope::bench {

/// The processor time that the program has used, on all its threads. Other programs do not add to it.
inline double cpu_seconds(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

template <class Work>
double seconds_of(Work&& work) {
  const double began = cpu_seconds();
  work();
  return cpu_seconds() - began;
}

/// The least time that each piece of work takes. They take turns, so that a busy spell is not one side's alone.
template <class... Work>
std::vector<double> best_seconds(int rounds, Work&&... work) {
  std::vector<double> best(sizeof...(work), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    auto least = best.begin();
    ((*least = std::min(*least, seconds_of(work)), ++least), ...);
  }
  return best;
}

/// The value of a result; without one, the benchmark ends.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error());
  return std::move(*result);
}

/// What a section is asked for, and where it records what it finds.
class Bench {
 public:
  explicit Bench(bool quick) : quick_(quick) {}

  /// Whether to use a small sample: enough to check the answers, but not to trust the figures.
  bool quick() const { return quick_; }
  /// The folder of this name under PATHSCOPE_DATA, if there is one.
  static std::optional<std::filesystem::path> data(std::string_view name);

  /// A wrong answer is printed, and makes the program fail.
  void check(bool right, std::string_view what);
  /// Each prints a figure beside its target. A miss is reported, but is no failure: timings vary.
  static void at_least(std::string_view what, double figure, double target);
  static void at_most(std::string_view what, double figure, double target);

  int wrong_answers() const { return wrong_answers_; }

 private:
  bool quick_;
  int wrong_answers_ = 0;
};

// The sections, each in files named after it.
void reading_section(Bench& bench);
void timeline_section(Bench& bench);
void graph_section(Bench& bench);
void graph_search_section(Bench& bench);
void released_section(Bench& bench);
void grid_section(Bench& bench);
void drive_section(Bench& bench);
void well_section(Bench& bench);
void steps_section(Bench& bench);
void window_section(Bench& bench);
void graph_window_section(Bench& bench);

}  // namespace pathscope::bench
