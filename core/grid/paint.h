#pragma once

#include "core/grid/grid.h"
#include "core/search/task.h"

namespace pathscope {

/// Rectangle is an outline and Block a solid one. Fill covers the like ground that is joined to `to` by straight moves.
enum class Shape : std::uint8_t { Line, Rectangle, Block, Fill };

inline constexpr int kLargestBrush = 64;

/// One edit of a map's terrain. Its ends may lie off the map.
struct Stroke {
  Shape shape = Shape::Line;
  Cell from;
  Cell to;
  Terrain terrain = kWall;
  int brush = 1;  ///< The side of the square that draws a line or an outline.
};

/// Both corners included.
struct CellBox {
  Cell least;
  Cell most;
};

/// The cells that a stroke other than a fill covers. A line has no diagonal gaps, so that it stops a search under
/// every corner rule.
std::vector<CellBox> boxes_of(const Stroke& stroke);

/// No wall is put on S or G.
Task<Map> paint(Map map, Stroke stroke);

}  // namespace pathscope
