#include <algorithm>
#include <deque>
#include <queue>

#include "core/grid/heuristic.h"
#include "core/grid/pockets.h"

namespace pathscope {
namespace {

/// The map as a landscape whose height is the distance to G as the crow flies.
struct Landscape {
  GridProblem problem;
  Movement movement;

  Cost height(NodeId node) const { return distance(default_heuristic(movement.moves), cell_of(node), problem.goal); }

  template <class Visit>
  void around(NodeId node, Visit visit) const {
    for (Direction way = 0; way < kDirections; ++way) {
      if (can_move(problem.grid, movement, cell_of(node), way)) visit(id_of(neighbour(cell_of(node), way)));
    }
  }

  bool is_cornered(NodeId node) const {
    const auto blocked = [&](Direction way) { return !problem.grid.is_free(neighbour(cell_of(node), way)); };
    return (blocked(0) || blocked(4)) && (blocked(2) || blocked(6));
  }
};

/// The expanded cells on which rain would stand. Water drains at G and wherever the search stopped, and is let in
/// from there, lowest first: a cell that it reaches from above is under water.
Task<NodeSet> under_water(Landscape land, PagedArray<NodeId> expanded) {
  const std::size_t size = land.problem.grid.terrain().size();
  NodeSet inside(size);
  NodeSet reached(size);
  NodeSet lakes(size);
  using Level = std::pair<Cost, NodeId>;
  std::priority_queue<Level, std::deque<Level>, std::greater<>> shore;
  const auto drain = [&](NodeId node) {
    if ((!inside.contains(node) || land.height(node) == 0) && reached.insert(node))
      shore.emplace(land.height(node), node);
  };
  Pace pace;
  for (std::size_t i = 0; i < expanded.size(); ++i) {
    inside.insert(expanded[i]);
    if (pace.due()) co_yield 0;
  }
  for (std::size_t i = 0; i < expanded.size(); ++i) {
    land.around(expanded[i], drain);
    if (pace.due()) co_yield fraction(i, 2 * expanded.size());
  }
  while (!shore.empty()) {
    const Level level = shore.top();
    shore.pop();
    land.around(level.second, [&](NodeId next) {
      if (!inside.contains(next) || !reached.insert(next)) return;
      if (land.height(next) < level.first) lakes.insert(next);
      shore.emplace(std::max(level.first, land.height(next)), next);
    });
    if (pace.due(2)) co_yield std::min(1.0, 0.5 + fraction(reached.size(), 2 * expanded.size()));
  }
  co_return lakes;
}

}  // namespace

Task<NodeSet> with_hollows(NodeSet pockets, GridProblem problem, Movement movement, PagedArray<NodeId> expanded,
                           std::vector<NodeId> optimum) {
  const Landscape land{problem, movement};
  Task<NodeSet> raining = under_water(land, expanded);
  while (raining.work()) co_yield raining.progress();
  const NodeSet lakes = raining.finish();
  const NodeSet walled = pockets;
  NodeSet needed(problem.grid.terrain().size());
  for (const NodeId node : optimum) needed.insert(node);

  NodeSet seen(problem.grid.terrain().size());
  Pace pace;
  for (std::size_t i = 0; i < expanded.size(); ++i) {
    if (pace.due()) co_yield 1;
    if (!lakes.contains(expanded[i]) || !seen.insert(expanded[i])) continue;
    std::deque<NodeId> lake(1, expanded[i]);
    Cost ford = kInfiniteCost;    // The lowest that the optimum goes in this lake.
    Cost corner = kInfiniteCost;  // Its lowest corner. A lake without one only lies along a wall.
    bool named = false;           // A walled pocket already accounts for it.
    for (std::size_t k = 0; k < lake.size(); ++k) {
      const NodeId node = lake[k];
      if (needed.contains(node)) ford = std::min(ford, land.height(node));
      if (land.is_cornered(node)) corner = std::min(corner, land.height(node));
      named |= walled.contains(node);
      land.around(node, [&](NodeId next) {
        if (lakes.contains(next) && seen.insert(next)) lake.push_back(next);
      });
      if (pace.due()) co_yield 1;
    }
    if (named || corner >= ford) continue;
    for (const NodeId node : lake) {
      if (land.height(node) < ford) pockets.insert(node);
      if (pace.due()) co_yield 1;
    }
  }
  co_return pockets;
}

}  // namespace pathscope
