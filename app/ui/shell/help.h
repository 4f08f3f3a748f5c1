#pragma once

#include "app/ui/run/pane_view.h"

namespace pathscope::ui {

/// The list of keys that F1 shows.
void help_dialog(Frame& frame, const PaneViews& panes, bool open);

}  // namespace pathscope::ui
