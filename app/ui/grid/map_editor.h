#pragma once

#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

enum class GridTool : std::uint8_t { Wall, Erase };

/// Turns the pointer on the map into commands and camera moves.
class MapEditor {
 public:
  /// Returns the cell under the pointer, if it is on the map.
  std::optional<Cell> update(Frame& frame, const MapView& view, Camera& camera, const GridProblem& problem,
                             GridTool tool);

 private:
  enum class Drag : std::uint8_t { None, Paint, Erase, Start, Goal, Pan };

  void continue_drag(Frame& frame, const MapView& view, Camera& camera);

  Drag drag_ = Drag::None;
  ImVec2 last_point_;
};

}  // namespace pathscope::ui
