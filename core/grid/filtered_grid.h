#pragma once

#include <bit>

#include "core/grid/grid_domain.h"
#include "core/search/domain.h"

namespace pathscope {

/// A GridDomain that can leave out the moves which would change nothing, while nobody is told of them. It is apart
/// from GridDomain, whose subclasses with other moves or another h would inherit the wrong short cut.
class FilteredGrid : public GridDomain {
 public:
  explicit FilteredGrid(GridDomain domain) : GridDomain(std::move(domain)), clockwise_(order() == NeighbourOrder()) {}

  bool filters() const { return clockwise_; }
  /// Visits only the legal moves that pass a test. Testing all eight into a bit mask avoids as many unpredictable
  /// branches.
  template <class Test, class Visit>
  void successors_if(NodeId node, Test passes, Visit visit) const {
    const Cell cell = cell_of(node);
    const Grid& grid = problem().grid;
    if (!grid.contains(cell - Cell{1, 1}) || !grid.contains(cell + Cell{1, 1})) [[unlikely]] {
      return successors(node, NodeId::None, [&](const Edge& edge) {
        if (edge.obstacle == Obstacle::None && passes(edge)) visit(edge);
      });
    }
    std::array<NodeId, kDirections> ids{};
    std::array<Cost, kDirections> costs{};
    unsigned free = 0;
    unsigned passed = 0;
    const auto test_all = [&](const auto& terrain, const auto& test) {
#pragma GCC unroll 8
      for (int move = kDirections - 1; move >= 0; --move) {
        const auto at = static_cast<std::size_t>(move);
        const Cost weight = terrain[index_of(ids[at])].weight;
        costs[at] = (move % 2 == 1 ? kDiagonalCost : kStraightCost) * weight;
        free = 2 * free + (weight != 0 ? 1 : 0);
        passed = 2 * passed + (test(Edge{ids[at], costs[at]}) ? 1 : 0);
      }
    };
    // Three cells in four have all their neighbours in their own tile, and so on one page of each table.
    if (is_inside_tile(cell)) {
      for (std::size_t move = 0; move < kDirections; ++move)
        ids[move] = static_cast<NodeId>(static_cast<int>(node) + kOffsets[move].y * kTileSide + kOffsets[move].x);
      test_all(grid.terrain().on_page_of(index_of(node)), passes.on_page_of(node));
    } else {
      ids = ids_around(node);
      test_all(grid.terrain(), passes);
    }
    for (passed &= legal_among(static_cast<Directions>(free), movement()); passed != 0; passed &= passed - 1) {
      const auto move = static_cast<Direction>(std::countr_zero(passed));
      visit(EstimatedEdge{{ids[move], costs[move], move}, estimate()(neighbour(cell, move), problem().goal)});
    }
  }
  Cost largest_rise() const { return pathscope::largest_rise(problem().grid); }

 private:
  bool clockwise_;
};

}  // namespace pathscope
