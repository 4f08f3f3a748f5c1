#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float factor) { return {a.x * factor, a.y * factor}; }

namespace pathscope::ui {

inline float length(ImVec2 v) { return std::hypot(v.x, v.y); }
inline ImVec2 rounded(ImVec2 v) { return {std::round(v.x), std::round(v.y)}; }

/// Layout is done by cutting strips off a rectangle. A cut never takes more than there is.
struct Rect {
  ImVec2 min;
  ImVec2 max;

  static Rect around(ImVec2 centre, ImVec2 size) { return {centre - size * 0.5F, centre + size * 0.5F}; }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 centre() const { return (min + max) * 0.5F; }
  bool contains(ImVec2 point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
  }

  /// Negative amounts grow it.
  Rect inset(float x, float y) const {
    const ImVec2 by{std::min(x, width() / 2), std::min(y, height() / 2)};
    return {min + by, max - by};
  }
  Rect inset(float all) const { return inset(all, all); }

  /// Each returns the strip, and leaves the rest less a gap.
  Rect cut_left(float size, float gap = 0) {
    const Rect strip{min, {std::min(max.x, min.x + std::round(size)), max.y}};
    min.x = std::min(max.x, strip.max.x + gap);
    return strip;
  }
  Rect cut_right(float size, float gap = 0) {
    const Rect strip{{std::max(min.x, max.x - std::round(size)), min.y}, max};
    max.x = std::max(min.x, strip.min.x - gap);
    return strip;
  }
  Rect cut_top(float size, float gap = 0) {
    const Rect strip{min, {max.x, std::min(max.y, min.y + std::round(size))}};
    min.y = std::min(max.y, strip.max.y + gap);
    return strip;
  }
  Rect cut_bottom(float size, float gap = 0) {
    const Rect strip{{min.x, std::max(min.y, max.y - std::round(size))}, max};
    max.y = std::max(min.y, strip.min.y - gap);
    return strip;
  }
};

}  // namespace pathscope::ui
