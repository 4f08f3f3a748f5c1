#pragma once

#include "app/model/grid/grid_model.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// The whole history of the inspected cell. Each entry is a link into the timeline.
void cell_panel(Frame& frame, Rect rect, const GridModel& model, Cell cell);

}  // namespace pathscope::ui
