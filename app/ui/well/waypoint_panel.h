#pragma once

#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// The waypoints with their buttons, the player's state and the kicks of a turn.
void waypoint_panel(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus);
/// The plan on show beside the best one.
void plan_comparison(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus);

}  // namespace pathscope::ui
