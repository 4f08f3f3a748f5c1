#pragma once

#include "app/model/grid/grid_model.h"
#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

/// What stands under a race's maps: the transport, a sentence, the table and the plot. Cuts its part off `pane`.
void race_panel(Frame& frame, Rect& pane, const GridModel& model, Link& link);

/// Shares an area out into equal places, in whichever arrangement shows the map largest.
std::vector<Rect> lane_places(const Frame& frame, Rect area, std::size_t count, const Grid& grid);
/// A racer's letter and name, and its trap if it is in one. A click selects it.
void lane_title(Frame& frame, Rect rect, const GridModel& model, std::size_t lane, const Trap* trap);

}  // namespace pathscope::ui
