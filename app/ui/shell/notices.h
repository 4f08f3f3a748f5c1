#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// Floats the job under way, or else the latest remark or error, near the top of the window.
void draw_notices(Frame& frame, const Workspace& workspace);

}  // namespace pathscope::ui
