#pragma once

#include "app/model/workspace.h"
#include "app/ui/grid/grid_pane.h"
#include "app/ui/well/well_pane.h"

namespace pathscope::ui {

/// For the back of the room: only the active pane's picture, its queues and the caption.
void present_view(Frame& frame, Rect page, const Workspace& workspace, GridPane& grid, WellPane& well);

}  // namespace pathscope::ui
