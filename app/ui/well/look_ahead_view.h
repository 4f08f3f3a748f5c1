#pragma once

#include "app/ui/run/search_tree_panel.h"
#include "app/ui/well/well_widgets.h"

namespace pathscope::ui {

/// The whole pane while the AI's search over placements is on show.
void look_ahead_view(Frame& frame, Rect toolbar, Rect body, const WellModel& model, SearchTreePanel& tree, Link& link);

/// Only the line of play, with the queues' wells or the tree beside it.
void look_ahead_picture(Frame& frame, Rect rect, const WellModel& model, SearchTreePanel& tree, Link& link);

}  // namespace pathscope::ui
