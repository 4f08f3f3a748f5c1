#pragma once

#include "app/ui/grid/map_picture.h"

namespace pathscope::ui {

/// Beside a finished detour.
void draw_optimum(const Frame& frame, const MapView& view, const MapScene& scene);
/// Outlines the dead ends entered so far, and the trap in view. Returns the middle of that one's lowest edge.
std::optional<ImVec2> draw_traps(const Frame& frame, const MapView& view, const MapScene& scene);
/// Names the trap in view and its cost. It goes over everything else.
void draw_trap_label(const Frame& frame, const MapView& view, const MapScene& scene, ImVec2 foot);
/// Outlines what S can reach, and draws the way to a ring on its cell nearest G.
void draw_reachable(const Frame& frame, const MapView& view, const GridProblem& problem, const Reachable& reachable);

}  // namespace pathscope::ui
