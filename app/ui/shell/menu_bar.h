#pragma once

#include "app/model/workspace.h"
#include "app/ui/grid/grid_pane.h"
#include "app/ui/shell/view_state.h"
#include "app/ui/well/well_pane.h"

namespace pathscope::ui {

/// The name, the menus and the first-launch hint.
void menu_bar(Frame& frame, Rect rect, const Workspace& workspace, ViewState& view, GridPane& grid, WellPane& well);

}  // namespace pathscope::ui
