#pragma once

#include "core/picture/slide.h"
#include "core/timeline/grid_algorithms.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// A slide of a run on a grid.
Picture grid_slide(const GridProblem& problem, const Moment& moment, const SlideText& text);
/// Only the map with its coordinates, and a finished run on it if one is given.
Picture bare_map_picture(const GridProblem& problem, const Run* run);

}  // namespace pathscope
