#pragma once

#include "core/formats/moving_ai.h"
#include "core/timeline/grid_algorithms.h"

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
RowVerdict judge(const ScenarioRow& row, const Run& finished);

/// Searches one row and extracts its path. `index` is the grid's, for these settings.
Task<RowVerdict> check_row(ScenarioRow row, Grid grid, GridSettings settings, MapIndex index);

/// "158 of 160 rows matched; 1 mismatched, 1 invalid"
std::string tally(std::span<const RowVerdict> verdicts);

}  // namespace pathscope
