#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/grid/figure/patch.h"
#include "core/picture/colour.h"

namespace pathscope {

/// Shades for the cells in view: a level for every `stride`-th cell of every `stride`-th row, from `first`.
struct Shading {
  Cell first;
  int stride = 1;
  int width = 0;
  /// 0 leaves a cell its usual colour, and 1 to 255 run along its queue's ramp. Empty for no shading.
  std::vector<std::uint8_t> levels;
  std::array<Colour, 4> ramps{};  ///< Start's two ends, and then Searched's.
};

/// The part of a map that is in view, for the cell shader to draw under the panels, or draw_cells() in a figure.
struct CellView {
  Patch patch;

  // From the top left.
  std::array<float, 4> clip{};  ///< Left, top, right and bottom of the part to draw.
  std::array<float, 2> origin{};
  float cell_size = 1;
  float line_width = 1;

  std::array<Colour, 5> inks{};  ///< By Ink.
  Colour wall = 0;
  Colour heavy = 0;
  Colour line = 0;
  Shading shading;
};

class Canvas;
/// Draws a whole map as shapes. This and the shader, cells.frag, must colour it alike.
void draw_cells(Canvas& canvas, const CellView& view);

}  // namespace pathscope
