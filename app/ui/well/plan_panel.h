#pragma once

#include "app/model/well/well_model.h"
#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

/// Beside the well: the placement chosen, the waypoints, the player's state, the poses searched and the inputs.
void plan_panel(Frame& frame, Rect rect, const WellModel& model, Link& link);

}  // namespace pathscope::ui
