#pragma once

#include <memory>
#include <vector>

#include "core/grid/grid.h"

namespace pathscope::bench {

/// Boost.Graph's astar_search_no_init on a compressed_sparse_row_graph that is built once, with 8 moves and no
/// corners cut. Between searches it resets only the vertices that were touched.
class BoostAStar {
 public:
  explicit BoostAStar(const Grid& grid);

  /// The length of the shortest path, whose cells it leaves in `path`. Nothing if there is none.
  std::optional<double> solve(Cell start, Cell goal, std::vector<Cell>& path);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace pathscope::bench
