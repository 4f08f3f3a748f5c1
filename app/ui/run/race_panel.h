#pragma once

#include "app/ui/run/queue_table.h"

namespace pathscope::ui {

void toggle_race(Frame& frame, const PaneModel& model);
/// The button that starts and ends a race, cut off the right of a toolbar. `key` is its shortcut.
void race_button(Frame& frame, Rect& toolbar, const PaneModel& model, std::string_view key);

/// What stands under a race's pictures: the transport, a sentence, the table and the plot. Cuts its part off `pane`.
/// `remark` ends the sentence, and `aside`, if given, is drawn in place of the plot.
void race_panel(Frame& frame, Rect& pane, const PaneModel& model, Link& link, const std::string& remark = "",
                const std::function<void(Rect)>& aside = {});

/// Shares an area out among the racers, in whichever arrangement shows a picture of this shape largest. Each gets a
/// title, which a click selects and which names its trap if `traps` is true, and then `draw` is called for the rest.
void race_lanes(Frame& frame, Rect area, const PaneModel& model, const Link& link, ImVec2 shape, bool traps,
                const std::function<void(Rect, std::size_t)>& draw);

}  // namespace pathscope::ui
