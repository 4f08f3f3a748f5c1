#pragma once

#include "core/picture/canvas.h"
#include "core/tetris/figure/well_layout.h"
#include "core/tetris/why_not.h"

// Marks on a picture of a well that answer a player's questions.
namespace pathscope {

/// A diamond on each corner of a T's target: solid where it is blocked, and larger where the T points.
void mark_corners(Canvas& canvas, const WellLayout& view, const Well& well, const Placement& target);

/// The piece where one try of a turn would put it, and a cross on what it hits.
void mark_kick_try(Canvas& canvas, const WellLayout& view, Piece piece, const KickTry& kick);

/// The empty cells under a floating target, the cavity of a sealed one, or the nearest pose and what stops it; and a
/// ring on the cell whose removal would open a way.
void mark_why_not(Canvas& canvas, const WellLayout& view, Piece piece, const Placement& target, const WhyNot& why);

}  // namespace pathscope
