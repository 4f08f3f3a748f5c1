#pragma once

#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// Several lines of text. ImGui's field cannot wrap, so until it is clicked the text is drawn wrapped instead.
/// Returns whether it changed.
bool text_area(Frame& frame, std::string_view id, Rect rect, std::string& text);

}  // namespace pathscope::ui
