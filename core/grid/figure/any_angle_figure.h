#pragma once

#include "core/grid/figure/label_places.h"

namespace pathscope {

/// The latest step's tests of a line of sight, if it has any, and the walls that they touch.
void draw_sight_lines(Canvas& canvas, const MapLayout& view, const Grid& grid, const Moment& moment);

/// Whether an any-angle search has arrived, and is to be shown beside A*'s path and that path smoothed.
bool compares_paths(const MapScene& scene);
/// The same, and those two are short enough to draw.
bool draws_compared_paths(const MapScene& scene);
void draw_compared_paths(Canvas& canvas, const MapLayout& view, const MapScene& scene);
/// The three paths' lengths, as a key to their lines.
void draw_compared_lengths(Canvas& canvas, const MapLayout& view, const MapScene& scene, LabelPlaces& places);

}  // namespace pathscope
