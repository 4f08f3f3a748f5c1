#pragma once

#include "core/explain/traps.h"
#include "core/tetris/figure/well_figure.h"

namespace pathscope {

/// What the pose maps show besides the search.
struct PoseMarks {
  const Trap* trap = nullptr;
  std::span<const Tick> plan;
  NodeId lit = NodeId::None;
};

/// Where each Turn's map lies in an area.
std::array<WellLayout, 4> pose_map_layouts(const Canvas& canvas, Area area, int top_row);
/// The well four times over, one a turn, with each pose's x,y coloured by the queue it is in.
void draw_pose_maps(Canvas& canvas, Area area, const WellScene& scene, const PoseMarks& marks);
/// The node that a map shows at a square, or None if the search has not seen one there.
NodeId node_shown(const NodeTable& nodes, const WellLayout& view, Turn turn, Square square);

}  // namespace pathscope
