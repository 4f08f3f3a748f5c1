#pragma once

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"
#include "core/timeline/timeline.h"
#include "core/timeline/traps.h"

namespace pathscope::ui {

/// What one picture of a map shows. It points into the model, so it is good for one frame.
struct MapScene {
  const GridProblem* problem = nullptr;
  const Moment* moment = nullptr;
  const Diagnosis* diagnosis = nullptr;  ///< Null until it is known.
  const Trap* trap = nullptr;            ///< The one to name, if any.
  GridLook look;
  bool labelled = true;  ///< With axes and the trap's name, which a lane of a race has no room for.
  NodeId lit = NodeId::None;
  std::optional<Cell> inspected;
};

/// Draws a run on its map: the cells through the shader, and over them figures, arrows, the path, S and G.
void draw_map(Frame& frame, const MapView& view, const MapScene& scene);

/// The middles of the nodes' cells.
std::vector<ImVec2> points_of(const MapView& view, std::span<const NodeId> nodes);
float path_thickness(const Frame& frame, const MapView& view);

template <class Visit>
void for_each_visible(const MapView& view, const Grid& grid, Visit visit) {
  const auto [first, last] = view.visible(grid);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
  }
}

}  // namespace pathscope::ui
