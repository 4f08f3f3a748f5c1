#pragma once

#include "core/formats/moving_ai.h"
#include "core/timeline/path_finder.h"

namespace pathscope {

/// A row's problem on its map. Fails, with the reason, for an invalid row.
Result<GridProblem> problem_of(const ScenarioRow& row, const Grid& grid);

/// How a row's search compares with its published length.
struct RowVerdict {
  enum class Kind : std::uint8_t { Matched, Mismatch, Invalid };

  Kind kind = Kind::Matched;
  std::optional<double> length;  ///< What the search found.
  std::string reason;            ///< Empty for a match.
};

/// Files print 2 to 8 decimals, and some give a length of 0 where there is no path.
RowVerdict judge(const ScenarioRow& row, const Finding& finding);

/// Searches one row and extracts its path. The row and the finder must outlive the task.
Task<RowVerdict> check_row(const ScenarioRow& row, PathFinder& finder);

/// "158 of 160 rows matched; 1 mismatched, 1 invalid"
std::string tally(std::span<const RowVerdict> verdicts);

}  // namespace pathscope
