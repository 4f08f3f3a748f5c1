#pragma once

#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// What to have fewest of, the spin that the target demands, the plan's keys, and a field for the user's own.
void keys_panel(Frame& frame, Column& column, const WellModel& model, WellFocus& focus);

/// Every page of the open fumen, planned. A row shows its page.
void setup_table(Frame& frame, Column& column, const WellModel& model, WellFocus& focus);

/// Why the target cannot be had, with a button for each change that would reach it. Nothing if it can be.
void why_not_panel(Frame& frame, Column& column, const WellModel& model);

}  // namespace pathscope::ui
