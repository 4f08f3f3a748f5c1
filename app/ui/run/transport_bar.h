#pragma once

#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

struct TransportView {
  Pane pane{};
  const Playback* playback = nullptr;
  /// The search whose traps are marked; null on a game's timeline.
  const Lane* search = nullptr;
  double fraction = 0;
  std::string label;
  /// The part of the timeline that the search takes up; the rest is what follows it, such as a piece's flight.
  double search_share = 1;
  /// The steps that this part spans.
  Step length = 0;
};

/// For a timeline that has only the pane's searches.
TransportView transport_of(const PaneModel& model);

/// The buttons, the timeline and the speed. Given a link, the timeline marks the traps.
void transport_bar(Frame& frame, Rect rect, const TransportView& view, Link* link = nullptr);

}  // namespace pathscope::ui
