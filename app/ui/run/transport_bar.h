#pragma once

#include "app/model/playback.h"
#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

struct TransportView {
  Pane pane = Pane::Grid;
  const Playback* playback = nullptr;  ///< The search on the timeline.
  const Pacer* pacer = nullptr;
  double fraction = 0;
  std::string label;
  /// The part of the timeline that the search takes up; the rest is the well's player.
  double search_share = 1;
  /// The steps that this part spans, if that is more than the search makes.
  Step length = 0;
};

/// The buttons, the timeline and the speed. Given a link, the timeline marks the traps.
void transport_bar(Frame& frame, Rect rect, const TransportView& view, Link* link = nullptr);

/// "step 12 of 40", or "step 13, line 3" part way through a step.
std::string position_label(const Playback& playback);

}  // namespace pathscope::ui
