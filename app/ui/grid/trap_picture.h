#pragma once

#include "app/ui/grid/map_picture.h"

namespace pathscope::ui {

/// Outlines the dead ends entered so far and the trap in view, and draws the optimum beside a detour.
void draw_traps(const Frame& frame, const MapView& view, const MapScene& scene);
/// Names the trap in view and its cost. It goes over everything else.
void draw_trap_label(const Frame& frame, const MapView& view, const MapScene& scene);

}  // namespace pathscope::ui
