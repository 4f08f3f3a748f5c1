#pragma once

#include <variant>
#include <vector>

#include "core/timeline/grid_settings.h"

namespace pathscope {

namespace grid_command {

/// Paints along the lines between the points, which may lie off the map. S and G are spared. Part of a drag.
struct Paint {
  std::vector<Cell> points;
  Terrain terrain;
};

enum class Endpoint : std::uint8_t { Start, Goal };
/// Part of a drag. The endpoint stays where it is while the cell is not free.
struct MoveEndpoint {
  Endpoint which;
  Cell cell;
};

struct EndDrag {};
struct Clear {};
struct Resize {
  int width;
  int height;
};
struct Configure {
  GridSettings settings;
};

}  // namespace grid_command

using GridCommand = std::variant<grid_command::Paint, grid_command::MoveEndpoint, grid_command::EndDrag,
                                 grid_command::Clear, grid_command::Resize, grid_command::Configure>;

}  // namespace pathscope
