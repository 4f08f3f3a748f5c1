#include "app/ui/kit/draw.h"

#include <cfloat>

namespace pathscope::ui {
namespace {

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

float size_of(const Frame& frame, TextStyle style) {
  return style.size > 0 ? style.size : frame.fonts.size(style.font);
}

ImVec2 measure(const Frame& frame, std::string_view text, TextStyle style, float wrap = 0) {
  if (text.empty()) return {0, size_of(frame, style)};
  return frame.fonts[style.font]->CalcTextSizeA(size_of(frame, style), FLT_MAX, wrap, text.data(),
                                                text.data() + text.size());
}

void put(const Frame& frame, ImVec2 corner, std::string_view text, TextStyle style, float wrap = 0) {
  if (text.empty()) return;
  canvas().AddText(frame.fonts[style.font], size_of(frame, style), rounded(corner),
                   style.colour != 0 ? style.colour : frame.theme.text, text.data(), text.data() + text.size(), wrap);
}

/// ImGui also breaks after commas and points, which would split (3,4) and 1.41.
std::string broken_at_spaces(const Frame& frame, std::string_view text, TextStyle style, float width) {
  std::string broken(text);
  std::size_t line = 0;
  std::size_t space = std::string::npos;
  for (std::size_t i = 0; i <= broken.size(); ++i) {
    if (i < broken.size() && broken[i] != ' ' && broken[i] != '\n') continue;
    if (space != std::string::npos && measure(frame, text.substr(line, i - line), style).x >= width) {
      broken[space] = '\n';
      line = space + 1;
    }
    const bool ends_line = i < broken.size() && broken[i] == '\n';
    space = ends_line ? std::string::npos : i;
    if (ends_line) line = i + 1;
  }
  return broken;
}

}  // namespace

float text_width(const Frame& frame, std::string_view text, TextStyle style) {
  return std::ceil(measure(frame, text, style).x);
}

void draw_text(const Frame& frame, Rect rect, std::string_view text, TextStyle style) {
  std::string shortened;
  if (measure(frame, text, style).x > rect.width() + 1) {
    const float room = rect.width() - measure(frame, "…", style).x;
    if (room <= 0) return;
    const char* end = nullptr;
    frame.fonts[style.font]->CalcTextSizeA(size_of(frame, style), room, 0, text.data(), text.data() + text.size(),
                                           &end);
    text = shortened = std::string(text.substr(0, static_cast<std::size_t>(end - text.data()))) + "…";
  }
  const ImVec2 size = measure(frame, text, style);
  put(frame, {rect.min.x + (rect.width() - size.x) * static_cast<float>(style.align) / 2, rect.centre().y - size.y / 2},
      text, style);
}

void draw_text_at(const Frame& frame, ImVec2 centre, std::string_view text, TextStyle style) {
  put(frame, centre - measure(frame, text, style) * 0.5F, text, style);
}

float wrapped_height(const Frame& frame, float width, std::string_view text, TextStyle style) {
  return measure(frame, broken_at_spaces(frame, text, style, width), style, std::max(1.0F, width)).y;
}

void draw_wrapped(const Frame& frame, Rect rect, std::string_view text, TextStyle style) {
  if (rect.width() < 0 || rect.height() < 0) return;
  style.size = size_of(frame, style);
  const float smallest = style.size * 0.7F;
  while (style.size > smallest && wrapped_height(frame, rect.width(), text, style) > rect.height()) style.size -= 1;
  std::string shortened;
  // A word at a time, from no more text than the rectangle could hold.
  std::string_view kept =
      text.substr(0, static_cast<std::size_t>(rect.width() * rect.height() * 4 / (style.size * style.size)) + 40);
  while (kept.find(' ') != std::string_view::npos &&
         wrapped_height(frame, rect.width(), text, style) > std::max(rect.height(), style.size)) {
    kept = kept.substr(0, kept.rfind(' '));
    text = shortened = std::string(kept) + " …";
  }
  const float height = std::min(rect.height(), wrapped_height(frame, rect.width(), text, style));
  const Clip clip(rect.inset(-2));
  put(frame, {rect.min.x, rect.centre().y - height / 2}, broken_at_spaces(frame, text, style, rect.width()), style,
      std::max(1.0F, rect.width()));
}

void fill(Rect rect, Colour colour, float rounding) { canvas().AddRectFilled(rect.min, rect.max, colour, rounding); }

void outline(Rect rect, Colour colour, float thickness, float rounding) {
  const Rect middle = rect.inset((thickness - 1) / 2);
  canvas().AddRect(middle.min, middle.max, colour, rounding, 0, thickness);
}

void dashed_line(ImVec2 from, ImVec2 to, Colour colour, float thickness) {
  constexpr float kMostDashes = 2000;
  const float total = length(to - from);
  const int dashes = static_cast<int>(std::clamp(std::round(total / (thickness * 4)), 1.0F, kMostDashes));
  const ImVec2 period = (to - from) * (1 / (static_cast<float>(dashes) - 0.4F));
  for (int i = 0; i < dashes; ++i) {
    const ImVec2 start = from + period * static_cast<float>(i);
    canvas().AddLine(start, start + period * 0.6F, colour, thickness);
  }
}

void dashed_outline(Rect rect, Colour colour, float thickness) {
  const auto [min, max] = rect.inset(thickness / 2);
  const std::array<ImVec2, 5> corners{min, {max.x, min.y}, max, {min.x, max.y}, min};
  const ImVec2 pixel_centre{0.5F, 0.5F};
  for (std::size_t i = 1; i < corners.size(); ++i)
    dashed_line(corners[i - 1] - pixel_centre, corners[i] - pixel_centre, colour, thickness);
}

void stroke(std::span<const ImVec2> points, Colour colour, float thickness) {
  const Rect visible = Rect{canvas().GetClipRectMin(), canvas().GetClipRectMax()}.inset(-thickness);
  const ImVec2 pixel_centre{0.5F, 0.5F};
  for (std::size_t from = 0, to = 1; to < points.size(); ++to) {
    const ImVec2 a = points[from];
    const ImVec2 b = points[to];
    if (to + 1 < points.size()) {
      // Points that go straight on, or lie within a pixel or two, add nothing.
      const ImVec2 in = b - a;
      const ImVec2 out = points[to + 1] - b;
      const bool straight =
          std::abs(in.x * out.y - in.y * out.x) < 0.01F * length(in) * length(out) && in.x * out.x + in.y * out.y > 0;
      if (straight || length(in) < 2) continue;
    }
    from = to;
    if (std::max(a.x, b.x) < visible.min.x || std::min(a.x, b.x) > visible.max.x ||
        std::max(a.y, b.y) < visible.min.y || std::min(a.y, b.y) > visible.max.y)
      continue;
    canvas().AddLine(a - pixel_centre, b - pixel_centre, colour, thickness);
    if (thickness > 2) canvas().AddCircleFilled(b, thickness / 2, colour);
  }
}

void arrow_head(ImVec2 tip, ImVec2 direction, float size, Colour colour) {
  if (length(direction) == 0) return;
  const ImVec2 along = direction * (size / length(direction));
  const ImVec2 across = ImVec2{-along.y, along.x} * 0.55F;
  canvas().AddTriangleFilled(tip, tip - along + across, tip - along - across, colour);
}

void badge(const Frame& frame, ImVec2 centre, float radius, std::string_view label, Colour colour) {
  canvas().AddCircleFilled(centre, radius + frame.px(1.5F), frame.theme.card);
  canvas().AddCircleFilled(centre, radius, colour);
  const float size = radius * (label.size() > 1 ? 1.3F : 1.55F);
  draw_text_at(
      frame, centre, label,
      {.font = size > frame.px(20) ? Font::Display : Font::Strong, .colour = frame.theme.on_accent, .size = size});
}

void tag(const Frame& frame, ImVec2 centre, Rect bounds, std::string_view label, Colour colour) {
  const TextStyle style{.font = Font::Strong, .colour = frame.theme.on_accent, .align = Align::Centre};
  const ImVec2 size{std::min(bounds.width(), text_width(frame, label, style) + frame.px(18)), frame.px(26)};
  const Rect room = bounds.inset(size.x / 2, size.y / 2);
  const Rect rect = Rect::around(
      {std::max(room.min.x, std::min(centre.x, room.max.x)), std::max(room.min.y, std::min(centre.y, room.max.y))},
      size);
  fill(rect, colour, frame.px(6));
  draw_text(frame, rect, label, style);
}

void heading(const Frame& frame, Rect rect, std::string_view title, std::string_view note, Colour swatch) {
  if (swatch != 0)
    fill(Rect::around(rect.cut_left(frame.px(12), frame.px(7)).centre(), {frame.px(12), frame.px(12)}), swatch,
         frame.px(3));
  draw_text(frame, rect.cut_left(text_width(frame, title, {Font::Strong}), frame.px(8)), title, {Font::Strong});
  draw_text(frame, rect, note, {Font::Small, frame.theme.muted, Align::Right});
}

}  // namespace pathscope::ui
