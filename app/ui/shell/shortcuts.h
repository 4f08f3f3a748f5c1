#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/frame.h"
#include "app/ui/shell/view_state.h"

namespace pathscope::ui {

enum class SceneSaving : std::uint8_t { Plain, As, ThenGoOn };
/// Asks for a name if there is none yet.
void save_scene(Frame& frame, const Workspace& workspace, SceneSaving how);

/// Does what a key means in either pane. Returns false if it means nothing there.
bool press_shortcut(Frame& frame, KeyPress key, Pane active, const Workspace& workspace, ViewState& view);
std::span<const KeyHelp> shell_keys();

/// For a key that works the timeline.
std::optional<Transport> transport_for(KeyPress key);

}  // namespace pathscope::ui
