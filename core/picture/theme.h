#pragma once

#include "core/picture/colour.h"

namespace pathscope {

/// One colour means one thing everywhere. The defaults are the light theme.
struct Theme {
  Colour page = rgb(0xF1F3F7);
  Colour card = rgb(palette::kPaper);
  Colour border = rgb(0xDFE4EB);
  Colour text = rgb(palette::kText);
  Colour muted = rgb(palette::kMuted);
  Colour control = rgb(0xEDF0F5);
  Colour control_hovered = rgb(0xDFE4EC);
  Colour banner = rgb(0xE8F3FB);

  Colour start = rgb(palette::kStart);
  Colour searched = rgb(palette::kSearched);
  Colour accent = rgb(palette::kPath);  ///< The current node, the path, and whatever is selected.
  Colour goal = rgb(palette::kGoal);
  Colour trap = rgb(palette::kTrap);
  Colour wall = rgb(palette::kWall);
  Colour ground = rgb(palette::kGround);
  Colour heavy = rgb(palette::kHeavy);
  Colour grid_line = rgb(palette::kGridLine);
  Colour stack = rgb(palette::kStack);
  Colour piece = rgb(palette::kPiece);

  Colour on_mark = rgb(palette::kText);  ///< Text on Start and Searched.
  Colour on_accent = rgb(0xFFFFFF);      ///< Text on the accent, goal and trap colours.
};

const Theme& light_theme();
const Theme& dark_theme();

}  // namespace pathscope
