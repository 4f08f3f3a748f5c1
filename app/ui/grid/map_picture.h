#pragma once

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"
#include "core/timeline/timeline.h"

namespace pathscope::ui {

/// Draws a run on its map: the cells through the shader, and over them figures, arrows, the path, S and G.
void draw_map(Frame& frame, const MapView& view, const GridProblem& problem, const Moment& moment, NodeId lit);

/// The middles of the nodes' cells.
std::vector<ImVec2> points_of(const MapView& view, std::span<const NodeId> nodes);
float path_thickness(const Frame& frame, const MapView& view);

}  // namespace pathscope::ui
