#pragma once

#include "core/teach/small_maps.h"

namespace pathscope {

/// Takes rows, columns, walls and weights from a map on which a search misses, one try a step, until none can go.
class Shrinker {
 public:
  Shrinker(GridProblem problem, GridSettings settings) : problem_(std::move(problem)), settings_(std::move(settings)) {}

  void step();
  bool done() const { return failures_ >= cuts(); }
  const GridProblem& problem() const { return problem_; }

 private:
  int cuts() const;
  std::optional<GridProblem> cut(int number) const;

  GridProblem problem_;
  GridSettings settings_;
  int next_ = 0;
  int failures_ = 0;  ///< In a row. A whole round of them means that nothing can go.
};

/// Looks for the smallest map on which a search misses the optimum or never arrives, a map or a cut a step.
class Hunter {
 public:
  static constexpr int kMostMaps = 20'000;
  static constexpr int kLargestOwnSide = 128;

  /// Among seeded random maps. Fails if the algorithm refuses the settings.
  static Result<Hunter> among_random_maps(GridSettings settings, std::uint64_t seed);
  /// Only shrinks this map. Fails if it is too large, or the search does not miss on it.
  static Result<Hunter> from_map(GridSettings settings, const GridProblem& problem);

  void step();
  bool done() const { return !shrinker_ && (maps_tried_ >= kMostMaps || finds_left_ == 0); }
  double progress() const;
  int maps_tried() const { return maps_tried_; }
  const std::optional<GridProblem>& found() const { return found_; }
  /// What goes wrong on the map found, or that none was.
  std::string sentence() const;

 private:
  Hunter(GridSettings settings, std::uint64_t seed, int finds)
      : settings_(std::move(settings)), random_(seed), finds_left_(finds) {}

  GridSettings settings_;
  Random random_;
  int maps_tried_ = 0;
  /// Shrinking can stall on a largish map, so several finds are shrunk and the smallest kept.
  int finds_left_;
  int own_cells_ = 0;
  std::optional<Shrinker> shrinker_;
  std::optional<GridProblem> found_;
};

}  // namespace pathscope
