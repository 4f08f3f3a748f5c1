#pragma once

#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// Every placement on offer, best first, with what each feature adds to its score.
void ranking_table(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus);
/// The weights, each times its feature's value for the placement pointed at, or else for the target.
void weights_panel(Frame& frame, Rect rect, const WellModel& model, WellFocus& focus);

}  // namespace pathscope::ui
