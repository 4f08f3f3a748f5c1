#pragma once

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"
#include "core/grid/figure/map_figure.h"

namespace pathscope::ui {

/// Draws a run on its map: the cells through the shader, and its figure over them.
/// The overview is the one that was last given for this place on the screen.
void draw_map(Frame& frame, const MapView& view, MapScene scene, Overview& overview);

}  // namespace pathscope::ui
