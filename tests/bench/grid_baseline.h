#pragma once

#include <memory>
#include <vector>

#include "core/graph/graph.h"
#include "core/grid/heuristic.h"

// Boost.Graph's astar_search_no_init on a compressed_sparse_row_graph that is built once. Between searches it resets
// only the vertices that were touched.
namespace pathscope::bench {

struct BoostSearch;

/// On a map, with no corners cut and the default h.
class BoostAStar {
 public:
  BoostAStar(const Grid& grid, Moves moves);

  /// The length of the shortest path, whose cells it leaves in `path`. Nothing if there is none.
  std::optional<double> solve(Cell start, Cell goal, std::vector<Cell>& path);

 private:
  std::uint32_t vertex(Cell cell) const { return vertices_[static_cast<std::size_t>(cell.y * width_ + cell.x)]; }

  int width_;
  Heuristic heuristic_;
  std::vector<std::uint32_t> vertices_;  ///< By cell. Only free cells have one.
  std::vector<Cell> cells_;
  std::shared_ptr<BoostSearch> search_;
};

/// On a graph with one goal, and the h that its nodes are given.
class BoostGraphAStar {
 public:
  explicit BoostGraphAStar(const Graph& graph);

  /// In millionths.
  std::optional<Cost> solve(std::vector<NodeId>& path);

 private:
  NodeId start_;
  NodeId goal_;
  std::vector<Cost> h_;
  std::shared_ptr<BoostSearch> search_;
};

}  // namespace pathscope::bench
