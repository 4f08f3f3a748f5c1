#pragma once

#include "core/search/task.h"
#include "core/timeline/replay.h"
#include "core/timeline/space.h"

namespace pathscope {

inline constexpr std::size_t kFewestRacers = 2;
inline constexpr std::size_t kMostRacers = 4;

/// Start's size over a run, thinned to a few hundred points that keep every peak.
class StartSizes {
 public:
  void add(std::size_t size);

  /// Point i is the largest size from step i * stride() until the next point's.
  const std::vector<std::uint32_t>& points() const { return points_; }
  Step stride() const { return stride_; }
  std::size_t largest() const { return largest_; }

 private:
  std::vector<std::uint32_t> points_;
  Step stride_ = 1;
  Step added_ = 0;
  std::size_t largest_ = 0;
};

struct Finisher {
  Outcome outcome = Outcome::Running;
  Step steps = 0;
  std::optional<Cost> cost;    ///< Once found.
  std::optional<Cost> excess;  ///< Over the optimum under its own rules of movement, if it has one.
  StartSizes start_sizes;
  Step expanded = 0;
  PagedArray<PlanRecord> plans;  ///< Empty unless it plans again as it goes.
};

struct RaceResult {
  std::vector<Finisher> finishers;
  /// The first step in which the runs do not all take the same node; nothing if they agree to the end.
  std::optional<Step> first_difference;
};

/// Makes the runs in lock-step, each to its end.
Task<RaceResult> race(std::vector<Replay> racers);

/// A name for each racer: its algorithm, and the settings in which it differs from another of the same algorithm.
std::vector<std::string> racer_names(std::span<const SharedSpace> racers);

}  // namespace pathscope
