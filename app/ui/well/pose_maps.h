#pragma once

#include "app/model/well/well_model.h"
#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

/// The well four times over, one a turn, with each pose's x,y coloured by the queue it is in.
void pose_maps(Frame& frame, Rect rect, const WellModel& model, Link& link, std::size_t lane = 0);

}  // namespace pathscope::ui
