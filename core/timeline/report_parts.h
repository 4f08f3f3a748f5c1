#pragma once

#include <array>
#include <functional>
#include <string>

#include "core/search/types.h"

/// What a space may add to the reports and traces that core/formats writes for any run.
namespace pathscope {

/// Whether a report also says what went wrong in the run.
enum class Traps : bool { Skip, Find };

/// The parts of a run's JSON, in order, after each of which a space may add fields of its own.
enum class ReportPart : std::uint8_t { Path, Search, Diagnosis };

/// A space's share of a report for people. Both are whole lines.
struct RunDescription {
  std::string drawing;
  std::string details;
};

/// A space seen as unit squares, with y growing down, for another program to draw.
struct FloorPlan {
  int width = 0;
  int top = 0;
  int height = 0;
  std::function<bool(int x, int y)> is_wall;
  std::function<std::array<int, 2>(NodeId)> place;
  /// Several nodes may be on one square, so that only their names tell them apart.
  bool places_are_shared = false;
};

}  // namespace pathscope
