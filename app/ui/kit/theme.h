#pragma once

#include "app/render/cell_view.h"

namespace pathscope::ui {

constexpr Colour rgb(std::uint32_t hex) { return 0xFF000000U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U; }
constexpr Colour faded(Colour colour, float opacity) {
  return (colour & 0xFFFFFFU) | static_cast<Colour>(opacity * 255) << 24U;
}
/// An opaque colour `amount` of the way from one to the other.
Colour blend(Colour from, Colour to, float amount);

/// One colour means one thing everywhere. The defaults are the light theme.
struct Theme {
  Colour page = rgb(0xF1F3F7);
  Colour card = rgb(0xFFFFFF);
  Colour border = rgb(0xDFE4EB);
  Colour text = rgb(0x1F2733);
  Colour muted = rgb(0x5B6778);
  Colour control = rgb(0xEDF0F5);
  Colour control_hovered = rgb(0xDFE4EC);
  Colour banner = rgb(0xE8F3FB);

  Colour start = rgb(0xF6C667);
  Colour searched = rgb(0xA9D6F2);
  Colour accent = rgb(0x0072B2);  ///< The current node, the path, and whatever is selected.
  Colour goal = rgb(0x009E73);
  Colour trap = rgb(0xD55E00);
  Colour wall = rgb(0x2B3442);
  Colour ground = rgb(0xFBFCFE);
  Colour heavy = rgb(0x8A6A45);
  Colour grid_line = rgb(0xE1E6EC);
  Colour stack = rgb(0x8792A2);
  Colour piece = rgb(0xE69F00);

  Colour on_mark = rgb(0x1F2733);    ///< Text on Start and Searched.
  Colour on_accent = rgb(0xFFFFFF);  ///< Text on the accent, goal and trap colours.
};

const Theme& light_theme();
const Theme& dark_theme();

/// Makes ImGui's own popups, menus and text fields match.
void apply_style(const Theme& theme, float scale);

}  // namespace pathscope::ui
