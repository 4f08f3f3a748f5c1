#pragma once

#include <algorithm>
#include <cmath>

namespace pathscope {

/// A place in a figure, or a distance: x runs to the right and y down.
struct Vec2 {
  float x = 0;
  float y = 0;

  friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
  friend float length(Vec2 v) { return std::hypot(v.x, v.y); }
  friend Vec2 rounded(Vec2 v) { return {std::round(v.x), std::round(v.y)}; }
};

/// Layout is done by cutting strips off a rectangle. A cut never takes more than there is.
/// The window lays itself out in ImGui's vectors, and a figure in Vec2s.
template <class Vector>
struct Rectangle {
  Vector min;
  Vector max;

  static Rectangle around(Vector centre, Vector size) { return {centre - size * 0.5F, centre + size * 0.5F}; }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  Vector size() const { return max - min; }
  Vector centre() const { return (min + max) * 0.5F; }
  bool contains(Vector point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
  }

  /// Negative amounts grow it.
  Rectangle inset(float x, float y) const {
    const Vector by{std::min(x, width() / 2), std::min(y, height() / 2)};
    return {min + by, max - by};
  }
  Rectangle inset(float all) const { return inset(all, all); }

  /// Each returns the strip, and leaves the rest less a gap.
  Rectangle cut_left(float size, float gap = 0) {
    const Rectangle strip{min, {std::min(max.x, min.x + std::round(size)), max.y}};
    min.x = std::min(max.x, strip.max.x + gap);
    return strip;
  }
  Rectangle cut_right(float size, float gap = 0) {
    const Rectangle strip{{std::max(min.x, max.x - std::round(size)), min.y}, max};
    max.x = std::max(min.x, strip.min.x - gap);
    return strip;
  }
  Rectangle cut_top(float size, float gap = 0) {
    const Rectangle strip{min, {max.x, std::min(max.y, min.y + std::round(size))}};
    min.y = std::min(max.y, strip.max.y + gap);
    return strip;
  }
  Rectangle cut_bottom(float size, float gap = 0) {
    const Rectangle strip{{min.x, std::max(min.y, max.y - std::round(size))}, max};
    max.y = std::max(min.y, strip.min.y - gap);
    return strip;
  }
};

using Area = Rectangle<Vec2>;

}  // namespace pathscope
