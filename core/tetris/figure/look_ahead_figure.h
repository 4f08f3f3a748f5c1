#pragma once

#include <memory>
#include <vector>

#include "core/picture/painter.h"
#include "core/tetris/figure/well_layout.h"
#include "core/tetris/look_ahead.h"

namespace pathscope {

/// The stack with the line of play that leads to `lit`, or else to the search's latest well, at the left of `area`,
/// which it cuts its place off.
WellLayout draw_line_of_play(Canvas& canvas, Area& area, const LookAheadDomain& domain, const Moment& moment,
                             NodeId lit);

struct SmallWell {
  NodeId node = NodeId::None;
  Area area;
};
/// The first wells of Start above those of Searched, as many as fit. Returns where each is.
std::vector<SmallWell> draw_queued_wells(Canvas& canvas, Area area, const LookAheadDomain& domain, const Run& run,
                                         NodeId lit, bool hide_next);

std::shared_ptr<Painter> look_ahead_painter(const LookAhead& problem);

}  // namespace pathscope
