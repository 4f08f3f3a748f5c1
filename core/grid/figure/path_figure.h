#pragma once

#include <span>

#include "core/grid/figure/map_layout.h"
#include "core/picture/canvas.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// The middles of the nodes' cells.
std::vector<Vec2> points_of(const MapLayout& view, std::span<const NodeId> nodes);
float path_thickness(const Canvas& canvas, const MapLayout& view);
/// Nothing for a search that has failed, and so has no path to show.
std::optional<Colour> path_colour(const Theme& theme, const Run& run);

/// Whether the path is left to the cell shader: zoomed out, a long one has too many turns in view for a line.
bool is_inked(const Canvas& canvas, const MapLayout& view, const PathPlaces& places);
/// Draws it as a line, unless it is inked.
void draw_route(Canvas& canvas, const MapLayout& view, const Grid& grid, std::span<const NodeId> path,
                const PathPlaces& places, Colour colour, float thickness);
/// The same for a run's path, if it has one to show.
void draw_path(Canvas& canvas, const MapLayout& view, const Grid& grid, const Moment& moment);

}  // namespace pathscope
