#pragma once

#include "app/ui/grid/map_picture.h"

namespace pathscope::ui {

// These return false where there is too much to draw.

/// A line from each node to its parent.
bool draw_tree(const Frame& frame, const MapView& view, const Grid& grid, const Run& run);
bool draw_waypoint_graph(const Frame& frame, const MapView& view, const Grid& grid, const WaypointDomain& domain);
/// The latest step's scans and forced neighbours, if it has any.
void draw_scans(const Frame& frame, const MapView& view, const Moment& moment);
bool draw_turning_points(const Frame& frame, const MapView& view, const Moment& moment);

}  // namespace pathscope::ui
