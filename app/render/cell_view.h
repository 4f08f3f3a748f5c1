#pragma once

#include <array>
#include <cstdint>

#include "core/grid/grid.h"
#include "core/search/node_table.h"

namespace pathscope {

/// Red in the lowest byte, as ImGui packs it.
using Colour = std::uint32_t;

/// A map for the cell shader to draw under the panels. It points into the model, so it is good for one frame.
struct CellView {
  const Grid* grid = nullptr;
  const NodeTable* nodes = nullptr;

  // In window coordinates, from the top left.
  std::array<float, 4> clip{};  ///< Left, top, right, bottom.
  std::array<float, 2> origin{};
  float cell_size = 1;
  float line_width = 1;

  std::array<Colour, 4> marks{};  ///< By Mark.
  Colour wall = 0;
  Colour heavy = 0;
  Colour line = 0;
};

}  // namespace pathscope
