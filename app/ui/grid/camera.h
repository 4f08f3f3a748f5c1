#pragma once

#include "app/ui/kit/geometry.h"
#include "core/grid/figure/map_layout.h"

namespace pathscope::ui {

using MapView = BasicMapLayout<ImVec2>;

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
