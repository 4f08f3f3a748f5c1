#pragma once

#include "app/ui/kit/geometry.h"
#include "core/tetris/well.h"

namespace pathscope::ui {

/// Where a well's cells lie in the window.
struct WellView {
  ImVec2 origin;  ///< The top left corner of `top_row`.
  float cell_size = 1;
  int top_row = 0;

  /// As large as fits, at the top left of `room`.
  static WellView fit(Rect room, int top_row) {
    const float size =
        std::min(room.width() / kWellWidth, room.height() / static_cast<float>(kBottomRow + 1 - top_row));
    return {rounded(room.min), std::max(1.0F, size >= 8 ? std::floor(size) : size), top_row};
  }

  ImVec2 corner(Square square) const {
    return origin + ImVec2{static_cast<float>(square.x), static_cast<float>(square.y - top_row)} * cell_size;
  }
  Rect rect(Square square) const { return {corner(square), corner({square.x + 1, square.y + 1})}; }
  ImVec2 centre(Pose pose) const { return rect({pose.x, pose.y}).centre(); }
  Rect bounds() const { return {origin, corner({kWellWidth, kBottomRow + 1})}; }

  /// In cells, with fractions.
  ImVec2 place_at(ImVec2 point) const {
    const ImVec2 place = (point - origin) * (1 / cell_size) + ImVec2{0, static_cast<float>(top_row)};
    return {std::clamp(place.x, -100.0F, 100.0F), std::clamp(place.y, -100.0F, 100.0F)};
  }
  Square square_at(ImVec2 point) const {
    return {static_cast<int>(std::floor(place_at(point).x)), static_cast<int>(std::floor(place_at(point).y))};
  }
};

}  // namespace pathscope::ui
