#pragma once

#include "core/grid/figure/map_figure.h"

namespace pathscope {

// These return false where there is too much to draw.

/// A line from each node to its parent.
bool draw_tree(Canvas& canvas, const MapLayout& view, const Grid& grid, const Run& run);
bool draw_waypoint_graph(Canvas& canvas, const MapLayout& view, const Grid& grid, const WaypointDomain& domain);
/// The latest step's scans and forced neighbours, if it has any.
void draw_scans(Canvas& canvas, const MapLayout& view, const Moment& moment);
bool draw_turning_points(Canvas& canvas, const MapLayout& view, const Moment& moment);

}  // namespace pathscope
