#pragma once

#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// The fumen's page, the placement chosen, the waypoints, the player's state, the inputs and the poses searched.
/// In a wide pane the poses go `beside` the rest.
void plan_panel(Frame& frame, Rect rect, std::optional<Rect> beside, const WellModel& model, WellFocus& focus);

/// For present mode: the poses searched until there is a plan, and then its waypoints and the player.
void plan_summary(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus);

}  // namespace pathscope::ui
