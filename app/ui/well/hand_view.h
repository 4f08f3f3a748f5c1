#pragma once

#include "app/ui/well/hand_keys.h"
#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// The whole pane while a game by hand is on show: its toolbar, the wells, a finger's buttons, and the last piece's
/// review.
void hand_view(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace, HandSettings& settings, Link& link);

/// Only the wells.
void draw_hand_wells(Frame& frame, Rect rect, const WellModel& model);

}  // namespace pathscope::ui
