#pragma once

#include "app/ui/run/queue_table.h"
#include "app/ui/run/transport_bar.h"

namespace pathscope::ui {

struct RunView {
  TransportView transport;
  std::string sentence;
  /// The sentence tells of a trap or a failure.
  bool trouble = false;
  /// Jumping to a trap lights the node where it begins.
  bool lights_trap = false;
  /// Stands in Searched while that is empty.
  std::string_view searched_note;
  /// Drawn in place of the pseudocode, or where there is no room for that, of Searched.
  std::function<void(Rect)> aside;
};

/// What every pane has under its picture: the transport, the sentence, Start, Searched and, where there is room,
/// the pseudocode. Cuts its part off the bottom of `pane`.
void run_panel(Frame& frame, Rect& pane, const RunView& view, Link& link);

/// Only the transport and the sentence.
void narrated_transport(Frame& frame, Rect& pane, const RunView& view, Link& link);

/// As run_panel, but returns the room of the queues for the caller to fill.
Rect run_controls(Frame& frame, Rect& pane, const RunView& view, Link& link);

/// Whether a moment shows a run that has ended without reaching its goal.
bool has_failed(const Moment& moment);

}  // namespace pathscope::ui
