#pragma once

#include "app/ui/run/settings_form.h"
#include "app/ui/well/well_editor.h"

namespace pathscope::ui {

/// The search, the rules, the piece, the pointer's tool, Attack and Autoplay.
void well_toolbar(Frame& frame, Rect rect, const WellModel& model, SettingsForm& form, WellTool& tool);
WellCommand toggle_autoplay(const WellModel& model);

}  // namespace pathscope::ui
