#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// Floats the job under way, or else the latest remark or error, clear of the pictures: over the tables' last rows,
/// or while presenting, above the map.
void draw_notices(Frame& frame, bool presenting, const Workspace& workspace);

}  // namespace pathscope::ui
