#pragma once

#include <imgui.h>

#include "core/picture/geometry.h"

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float factor) { return {a.x * factor, a.y * factor}; }

namespace pathscope::ui {

inline float length(ImVec2 v) { return std::hypot(v.x, v.y); }
inline ImVec2 rounded(ImVec2 v) { return {std::round(v.x), std::round(v.y)}; }

using Rect = Rectangle<ImVec2>;

// Between the window's coordinates and a figure's, which differ only in type.
inline Vec2 in_figure(ImVec2 point) { return {point.x, point.y}; }
inline Area in_figure(Rect rect) { return {in_figure(rect.min), in_figure(rect.max)}; }
inline ImVec2 in_window(Vec2 point) { return {point.x, point.y}; }
inline Rect in_window(Area area) { return {in_window(area.min), in_window(area.max)}; }

}  // namespace pathscope::ui
