#pragma once

#include "core/picture/painter.h"

namespace pathscope {

/// What to show of a run, and what to say of it.
struct Slide {
  std::shared_ptr<Painter> painter;
  Position position;  ///< Steps beyond the search are those that follow it; beyond those means the end.
  std::string title;  ///< The painter's own if empty.
  /// It takes the place of the step's sentence, but only at the position that it was written for.
  std::string caption;
  Position caption_position;
  bool hide_next = false;
  bool search_tree = false;  ///< Beside the figure. In a race it is the first racer's.
  /// How far beyond the position to search for the run's end. Without that, its length and its traps are not known.
  Step look_ahead = kNoLimit;
};

struct SlideLayout {
  bool queues = false;  ///< With Start and Searched beside the figure.
  bool bare = false;    ///< The figure alone at its own shape, and not a 16:9 slide.
};

/// `step` names the step, unless the painter does. The slide must outlive the task.
Task<Figure> draw_slide(const Slide* slide, SlideLayout layout, Still still, std::string step, TextWidth text_width);

}  // namespace pathscope
