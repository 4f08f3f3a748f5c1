#pragma once

#include "app/ui/well/well_view.h"
#include "app/ui/well/well_widgets.h"
#include "core/tetris/figure/well_figure.h"

namespace pathscope::ui {

WellScene scene_of(const WellModel& model, std::size_t lane = 0);
/// Two hidden rows, or more if the stack or the piece reaches higher.
int top_row_shown(const WellModel& model);

/// A waypoint's numbered disc. Those that share an aim point stand side by side.
Rect waypoint_badge(const Frame& frame, const WellView& view, std::span<const Waypoint> waypoints, std::size_t index);

/// The stack and the target, with the search's latest pose or else the plan and the piece playing it.
void draw_well(const Frame& frame, const WellView& view, const WellModel& model, const WellFocus& focus,
               std::size_t lane = 0);
/// A piece as it spawns, in the middle of a rectangle.
void draw_piece(const Frame& frame, Rect rect, Piece piece);

}  // namespace pathscope::ui
