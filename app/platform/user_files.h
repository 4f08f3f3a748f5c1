#pragma once

#include "app/model/preferences.h"

namespace pathscope {

/// In $XDG_CONFIG_HOME/pathscope, or ~/.config/pathscope. A failure either way is passed over.
Preferences load_preferences();
void store_preferences(const Preferences& preferences);

}  // namespace pathscope
