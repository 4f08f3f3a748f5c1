#pragma once

#include "app/model/playback.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

struct TransportView {
  Pane pane = Pane::Grid;
  const Playback* playback = nullptr;  ///< The search on the timeline.
  const Pacer* pacer = nullptr;
  double fraction = 0;
  std::string label;
  /// The part of the timeline that the search takes up; the rest is the well's player.
  double search_share = 1;
};

/// The buttons, the timeline and the speed.
void transport_bar(Frame& frame, Rect rect, const TransportView& view);

/// "step 12 of 40", or "step 13, line 3" part way through a step.
std::string position_label(const Playback& playback);

}  // namespace pathscope::ui
