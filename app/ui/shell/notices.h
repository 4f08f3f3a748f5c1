#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// Floats the job under way, or else the latest remark or error, under the toolbars of panes that begin at `top`.
void draw_notices(Frame& frame, float top, const Workspace& workspace);

}  // namespace pathscope::ui
