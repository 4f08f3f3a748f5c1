#pragma once

#include <array>
#include <string_view>

#include "core/grid/search/grid_settings.h"

namespace pathscope {

/// A file in examples/, with the settings under which it makes its point.
struct Example {
  std::string_view file;
  std::string_view title;
  std::string_view algorithm;  ///< Empty for a well.
  Corners corners = Corners::Never;

  std::string_view text() const;
  GridSettings settings() const { return {.algorithm = std::string(algorithm), .corners = corners}; }
};

inline constexpr std::array kExamples{
    Example{"two-walkers.txt", "Two walkers", "fixed-scan", Corners::Always},
    Example{"under-the-arch.txt", "Under the arch", "rotating-scan", Corners::Always},
    Example{"cup.txt", "The cup", "astar"},
    Example{"case-1.well", "Turn, move, drop"},
    Example{"case-2.well", "A tuck"},
    Example{"case-3.well", "Down the edge, turn, slide"},
};

}  // namespace pathscope
