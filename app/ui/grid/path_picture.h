#pragma once

#include <span>

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"
#include "core/timeline/timeline.h"

namespace pathscope::ui {

/// The middles of the nodes' cells.
std::vector<ImVec2> points_of(const MapView& view, std::span<const NodeId> nodes);
float path_thickness(const Frame& frame, const MapView& view);
/// Nothing for a search that has failed, and so has no path to show.
std::optional<Colour> path_colour(const Theme& theme, const Run& run);

/// Whether the path is left to the cell shader: zoomed out, a long one has too many turns in view for a line.
bool is_inked(const Frame& frame, const MapView& view, const PathPlaces& places);
/// Draws it as a line, unless it is inked.
void draw_line(const Frame& frame, const MapView& view, const Grid& grid, std::span<const NodeId> path,
               const PathPlaces& places, Colour colour, float thickness);
/// The same for a run's path, if it has one to show.
void draw_path(const Frame& frame, const MapView& view, const Grid& grid, const Moment& moment);

}  // namespace pathscope::ui
