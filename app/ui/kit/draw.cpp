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

void heading(const Frame& frame, Rect rect, std::string_view title, std::string_view note, Colour swatch) {
  if (swatch != 0)
    fill(Rect::around(rect.cut_left(frame.px(12), frame.px(7)).centre(), {frame.px(12), frame.px(12)}), swatch,
         frame.px(3));
  draw_text(frame, rect.cut_left(text_width(frame, title, {Font::Strong}), frame.px(8)), title, {Font::Strong});
  draw_text(frame, rect, note, {Font::Small, frame.theme.muted, Align::Right});
}

}  // namespace pathscope::ui
