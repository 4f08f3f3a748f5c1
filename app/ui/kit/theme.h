#pragma once

#include "core/picture/theme.h"

namespace pathscope::ui {

using pathscope::light_theme;

/// Makes ImGui's own popups, menus and text fields match.
void apply_style(const Theme& theme, float scale);

}  // namespace pathscope::ui
