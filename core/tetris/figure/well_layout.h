#pragma once

#include "core/picture/geometry.h"
#include "core/tetris/well.h"

namespace pathscope {

/// Where a well's cells lie, in a figure or in the window.
template <class Vector>
struct BasicWellLayout {
  Vector origin;  ///< The top left corner of `top_row`.
  float cell_size = 1;
  int top_row = 0;

  /// As large as fits, at the top left of `room`.
  static BasicWellLayout fit(Rectangle<Vector> room, int top_row) {
    const float size =
        std::min(room.width() / kWellWidth, room.height() / static_cast<float>(kBottomRow + 1 - top_row));
    return {
        {std::round(room.min.x), std::round(room.min.y)}, std::max(1.0F, size >= 8 ? std::floor(size) : size), top_row};
  }

  Vector corner(Square square) const {
    return origin + Vector{static_cast<float>(square.x), static_cast<float>(square.y - top_row)} * cell_size;
  }
  Rectangle<Vector> rect(Square square) const { return {corner(square), corner({square.x + 1, square.y + 1})}; }
  Vector centre(Pose pose) const { return rect({pose.x, pose.y}).centre(); }
  Rectangle<Vector> bounds() const { return {origin, corner({kWellWidth, kBottomRow + 1})}; }

  /// In cells, with fractions.
  Vector place_at(Vector point) const {
    const Vector place = (point - origin) * (1 / cell_size) + Vector{0, static_cast<float>(top_row)};
    return {std::clamp(place.x, -100.0F, 100.0F), std::clamp(place.y, -100.0F, 100.0F)};
  }
  Square square_at(Vector point) const {
    return {static_cast<int>(std::floor(place_at(point).x)), static_cast<int>(std::floor(place_at(point).y))};
  }
};

using WellLayout = BasicWellLayout<Vec2>;

}  // namespace pathscope
