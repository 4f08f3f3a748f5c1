#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// Floats the job under way, or else the latest remark or error, clear of the pictures: over the tables' last rows.
void draw_notices(Frame& frame, const Workspace& workspace);

}  // namespace pathscope::ui
