#pragma once

#include "core/grid/figure/map_layout.h"
#include "core/grid/walker.h"
#include "core/picture/canvas.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// Under S and G: the trail, the path, the line of sight, and the cycle once it loops.
void draw_trail(Canvas& canvas, const MapLayout& view, const Walker& walker, const Moment& moment);
/// Over them: the latest scan with its numbered neighbours, X and Y, and the walker.
void draw_scan(Canvas& canvas, const MapLayout& view, const Walker& walker, const Moment& moment);

}  // namespace pathscope
