#pragma once

#include <array>
#include <string>

#include "core/grid/moves.h"

namespace pathscope {

/// The order in which a search looks at a cell's neighbours.
struct NeighbourOrder {
  std::array<Direction, kDirections> directions{0, 1, 2, 3, 4, 5, 6, 7};
  /// The directions are counted from Y instead of from north, as in the rotating scan.
  bool from_y = false;

  bool operator==(const NeighbourOrder&) const = default;
};

/// Reads "cw", "ccw", "rotating", or directions such as "N,E,S,W", "up left down right" or "0246".
/// Directions left out follow, clockwise.
Result<NeighbourOrder> parse_order(std::string_view text);
std::string to_text(const NeighbourOrder& order);

}  // namespace pathscope
