#pragma once

#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// The list of keys that F1 shows.
void help_dialog(Frame& frame, bool open);

}  // namespace pathscope::ui
