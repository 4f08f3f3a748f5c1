#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/tetris/files/well_file.h"
#include "core/tetris/waypoint.h"

namespace pathscope {

inline constexpr std::size_t kMostFumenPages = 2000;

struct WellPage {
  WellFile file;  ///< A fumen page's piece is the target, unless it overlaps the stack.
  std::string comment;

  bool operator==(const WellPage&) const = default;
};

/// Every page of a fumen, however it was pasted. There is at least one.
Result<std::vector<WellPage>> read_fumen(std::string_view text);
/// The same for a fumen, or the one page of a .well file.
Result<std::vector<WellPage>> read_well_pages(std::string_view bytes);

/// One page, with the target as its piece. A fumen holds 23 rows, so a taller well is refused.
Result<std::string> write_fumen(const WellFile& file);
/// The same for several, each of which locks its piece. A page with no comment shows the one before.
Result<std::string> write_fumen_pages(std::span<const WellPage> pages);
/// A page for each waypoint, with the piece on its aim.
Result<std::string> write_fumen(const Stack& stack, Piece piece, std::span<const Waypoint> waypoints);

}  // namespace pathscope
