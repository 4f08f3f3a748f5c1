#pragma once

#include "app/ui/kit/geometry.h"
#include "core/grid/grid.h"

namespace pathscope::ui {

/// Where a map's cells lie in the window, for one frame.
struct MapView {
  Rect canvas;
  ImVec2 origin;
  float cell_size = 1;

  ImVec2 corner(Cell cell) const {
    return origin + ImVec2{static_cast<float>(cell.x), static_cast<float>(cell.y)} * cell_size;
  }
  Rect rect(Cell cell) const { return {corner(cell), corner(cell + Cell{1, 1})}; }
  ImVec2 centre(Cell cell) const { return rect(cell).centre(); }
  /// May lie off the map, though never absurdly far.
  Cell cell_at(ImVec2 point) const;

  struct Span {
    Cell first;
    Cell last;
  };
  Span visible(const Grid& grid) const;
};

/// Keeps the whole map in view until the user zooms or pans, and again when its size changes.
class Camera {
 public:
  /// `margin` is kept clear around a fitted map, and `largest` limits its cells.
  MapView view(Rect canvas, const Grid& grid, float margin, float largest);

  void fit() { fitted_ = true; }
  /// The point stays where it is on the screen.
  void zoom(const MapView& view, ImVec2 point, float factor);
  void pan(ImVec2 pixels);

 private:
  bool fitted_ = true;
  Cell map_size_;
  ImVec2 centre_;  ///< In cells.
  float cell_size_ = 1;
  float fitted_size_ = 1;
};

}  // namespace pathscope::ui
