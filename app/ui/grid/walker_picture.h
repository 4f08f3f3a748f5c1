#pragma once

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"
#include "core/grid/walker.h"
#include "core/timeline/timeline.h"

namespace pathscope::ui {

/// Under S and G: the trail, the path, the line of sight, and the cycle once it loops.
void draw_trail(const Frame& frame, const MapView& view, const Walker& walker, const Moment& moment);
/// Over them: the latest scan with its numbered neighbours, X and Y, and the walker.
void draw_scan(const Frame& frame, const MapView& view, const Walker& walker, const Moment& moment);

}  // namespace pathscope::ui
