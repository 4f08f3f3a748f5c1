#pragma once

#include "app/ui/shell/view_state.h"

namespace pathscope::ui {

/// The name, the menus, the first-launch hint or the scene's name, and the modes.
void menu_bar(Frame& frame, Rect rect, const Workspace& workspace, ViewState& view);

}  // namespace pathscope::ui
