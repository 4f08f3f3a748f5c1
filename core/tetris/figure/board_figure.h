#pragma once

#include "core/picture/canvas.h"
#include "core/tetris/figure/well_layout.h"
#include "core/tetris/match.h"

namespace pathscope {

/// A piece as it spawns, in the middle of an area.
void draw_piece(Canvas& canvas, Area area, Piece piece);

/// The size of a cell that `draw_match` would give.
float match_cell_size(const Canvas& canvas, Area area, const Match& match);
/// A person's well with their held piece and the next ones beside it, and then the rival's. Returns the person's well.
WellLayout draw_match(Canvas& canvas, Area area, const Match& match);

}  // namespace pathscope
