#pragma once

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"
#include "core/explain/traps.h"
#include "core/grid/figure/overview.h"
#include "core/grid/search/reachable.h"
#include "core/timeline/timeline.h"

namespace pathscope::ui {

/// What one picture of a map shows. It points into the model, so it is good for one frame.
struct MapScene {
  const GridProblem* problem = nullptr;
  const Moment* moment = nullptr;
  const Diagnosis* diagnosis = nullptr;  ///< Null until it is known.
  const Trap* trap = nullptr;            ///< The one to name, if any.
  const Reachable* reachable = nullptr;  ///< Null unless the run is over and there is no path.
  Notation notation;
  GridLook look;
  bool labelled = true;  ///< With axes and the trap's name, which a lane of a race has no room for.
  NodeId lit = NodeId::None;
  std::optional<Cell> inspected;
  int lanes = 1;  ///< How many pictures share the frame's time.
};

/// Draws a run on its map: the cells through the shader, and over them figures, arrows, the path, S and G.
/// The overview is the one that was last given for this place on the screen.
void draw_map(Frame& frame, const MapView& view, const MapScene& scene, Overview& overview);

template <class Visit>
void for_each_visible(const MapView& view, const Grid& grid, Visit visit) {
  const auto [first, last] = view.visible(grid);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
  }
}

}  // namespace pathscope::ui
