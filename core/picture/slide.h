#pragma once

#include <span>

#include "core/picture/picture.h"

namespace pathscope {

struct LegendEntry {
  std::string label;
  Rgb colour = 0;
};

/// What is written around a pane's picture.
struct SlideText {
  std::string title;
  std::string step;
  std::string sentence;
  std::string settings;
};

struct Stage {
  Spot corner;
  Spot size;
};

/// Every export is a 16:9 slide, with this much of it for the pane.
inline constexpr Stage kStage{{56, 84}, {1168, 490}};
Picture make_slide(const SlideText& text, std::span<const LegendEntry> legend);

/// Breaks at spaces into lines of at most `letters`, and cuts it short after `most_lines`.
std::vector<std::string> wrapped(std::string_view text, std::size_t letters, std::size_t most_lines);

}  // namespace pathscope
