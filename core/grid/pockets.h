#pragma once

#include "core/grid/moves.h"
#include "core/search/node_set.h"
#include "core/search/task.h"

namespace pathscope {

/// The ground that is walled in but for one straight mouth, along a row or a column, and holds neither S nor G:
/// the inside of a cup, a blind alley of a maze, a room with one door.
Task<NodeSet> walled_pockets(GridProblem problem, Movement movement);

/// Adds to `pockets` the corners that lured a search: ground that it expanded, nearer to G than the optimum ever
/// comes there, and from which every way on first leads further from G. `expanded` lists each cell once.
Task<NodeSet> with_hollows(NodeSet pockets, GridProblem problem, Movement movement, PagedArray<NodeId> expanded,
                           std::vector<NodeId> optimum);

}  // namespace pathscope
