#pragma once

#include "app/ui/kit/geometry.h"
#include "core/tetris/figure/well_layout.h"

namespace pathscope::ui {

using WellView = BasicWellLayout<ImVec2>;

}  // namespace pathscope::ui
