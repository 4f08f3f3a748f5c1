#pragma once

#include "core/grid/search/grid_algorithms.h"

namespace pathscope {

/// What a search came to.
struct Finding {
  Outcome outcome = Outcome::Running;
  Step expanded = 0;
  Cost cost = 0;           ///< If found,
  std::vector<Cell> path;  ///< and every cell from S to G.

  bool operator==(const Finding&) const = default;
};

Finding finding_of(const Run& finished);

/// One search after another on the same map, with nobody watching. It runs the loop that a Run does and gets the same
/// results, but where it can it reuses its memory and keeps nothing that only a listing or a replay would need.
class PathFinder {
 public:
  explicit PathFinder(Grid grid) : grid_(std::move(grid)) {}
  PathFinder(const PathFinder&) = delete;
  PathFinder(PathFinder&&) = delete;
  PathFinder& operator=(const PathFinder&) = delete;
  PathFinder& operator=(PathFinder&&) = delete;
  virtual ~PathFinder() = default;

  const Grid& grid() const { return grid_; }

  /// Both cells must be free.
  virtual void begin(Cell start, Cell goal) = 0;
  /// Makes at most `count` steps. Returns null until the search ends, and then what it found, until the next begins.
  virtual const Finding* advance(Step count) = 0;

  const Finding& find(Cell start, Cell goal) {
    begin(start, goal);
    return *advance(kNoLimit);
  }

 private:
  Grid grid_;
};

/// Fails, with the reason, for a map or rules that the algorithm cannot serve.
Result<Task<std::unique_ptr<PathFinder>>> make_path_finder(const Grid& grid, const GridSettings& settings);

/// The settings with which `scen` starts: the usual ones, but for A* the tie rule that has the quickest Start.
GridSettings for_many_searches(GridSettings settings);

}  // namespace pathscope
