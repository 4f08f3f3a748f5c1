#pragma once

#include "core/grid/drive/drive.h"
#include "core/grid/figure/map_figure.h"

namespace pathscope {

/// What lies over a cell that the agent has not seen as it is.
Colour fog_colour(const Theme& theme);
/// How a colour on a cell looks: veiled if the cell is.
Colour under_fog(const Theme& theme, Colour colour, const Drive& drive, Cell cell);
/// Veils those cells, and outlines the walls that the agent still believes in and that are gone.
void draw_fog(Canvas& canvas, const MapLayout& view, const Drive& drive);
/// The trail, the plan, and the plan that it replaced.
void draw_drive_routes(Canvas& canvas, const MapLayout& view, const Drive& drive, const Moment& moment);
/// D* Lite's g in every cell that has one, and its rhs where that differs.
void draw_g_and_rhs(Canvas& canvas, const MapLayout& view, const Drive& drive, const CellShades& shades);
/// The agent, its range, and the cells that it has just found to have changed.
void draw_agent(Canvas& canvas, const MapLayout& view, const Drive& drive, const Moment& moment);

/// As much of a plan as is drawn.
inline std::span<const NodeId> drawn_part(std::span<const NodeId> route) {
  return route.first(std::min(route.size(), Moment::kLongPath));
}

}  // namespace pathscope
