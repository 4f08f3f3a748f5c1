#include "core/picture/theme.h"

namespace pathscope {

const Theme& light_theme() {
  static constexpr Theme kLight;
  return kLight;
}

const Theme& dark_theme() {
  static constexpr Theme kDark{
      .page = rgb(0x0F131A),
      .card = rgb(0x1A202A),
      .border = rgb(0x303948),
      .text = rgb(0xE6EAF0),
      .muted = rgb(0x9BA7B8),
      .control = rgb(0x28303D),
      .control_hovered = rgb(0x374153),
      .banner = rgb(0x1B3042),
      .accent = rgb(0x1C86C8),
      .wall = rgb(0x707C8F),
      .ground = rgb(0x151A22),
      .heavy = rgb(0x9A7A52),
      .grid_line = rgb(0x2B3340),
      .stack = rgb(0x5F6A7B),
  };
  return kDark;
}

}  // namespace pathscope
