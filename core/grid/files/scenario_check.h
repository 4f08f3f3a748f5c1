#pragma once

#include "core/grid/files/scenario_map.h"
#include "core/grid/search/path_finder.h"

namespace pathscope {

/// How a row's search compares with its published length.
struct RowVerdict {
  enum class Kind : std::uint8_t { Matched, Mismatch, Invalid };

  Kind kind = Kind::Matched;
  std::optional<double> length;  ///< What the search found.
  std::string reason;            ///< Empty for a match.
};

/// Files print 2 to 8 decimals, and some give a length of 0 where there is no path.
RowVerdict judge(const ScenarioRow& row, const Finding& finding);

/// Searches one row, whose ends are free on the finder's grid, and extracts its path. The row and the finder must
/// outlive the task.
Task<RowVerdict> check_row(const ScenarioRow& row, PathFinder& finder);

/// Keeps a finder for each grid of a scenario's map, since making one may take far longer than a search.
class RowFinders {
 public:
  explicit RowFinders(GridSettings settings) : settings_(std::move(settings)) {}

  /// The finder for a grid that `map` has just given, which may have work left to do. Fails, with the reason, for a
  /// map that the algorithm cannot serve.
  Result<Task<std::unique_ptr<PathFinder>>*> for_grid(const ScenarioMap& map, const Grid* grid);
  /// For when the rows move on to another map.
  void clear() { finders_.clear(); }

 private:
  GridSettings settings_;
  std::map<const Grid*, Task<std::unique_ptr<PathFinder>>> finders_;
  int scalings_ = 0;
};

/// "158 of 160 rows matched; 1 mismatched, 1 invalid"
std::string tally(std::span<const RowVerdict> verdicts);
/// What may explain it, if many rows missed; otherwise empty.
std::string_view hint_for(std::span<const RowVerdict> verdicts);

}  // namespace pathscope
