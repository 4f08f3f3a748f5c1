#pragma once

#include <algorithm>
#include <optional>

#include "core/grid/bit_grid.h"
#include "core/grid/long_moves.h"
#include "core/search/task.h"

namespace pathscope {

/// A shortest path has to turn only at the outer corners of walls, so those cells are the waypoints. An edge joins
/// two of them when every way between them that is shortest on an empty map is clear of walls and other waypoints.
/// (The literature calls this a simple subgoal graph.) For maps without weights, on which corners are never cut.
class WaypointGraph {
 public:
  static Task<std::shared_ptr<const WaypointGraph>> build(Grid grid, Moves moves);

  /// With its waypoints but no edges; see build().
  WaypointGraph(BitLines free, BitLines plain, std::size_t ids, Moves moves);

  /// One more than the largest id.
  std::size_t size() const { return first_end_.size(); }
  Moves moves() const { return moves_; }
  std::size_t bytes() const;
  std::size_t waypoint_count() const { return waypoint_count_; }
  std::size_t edge_count() const { return (ends_.size() - waypoint_count_) / 2; }
  bool is_waypoint(Cell cell) const { return free_.test(cell.y, cell.x) && !plain_.test(cell); }

  /// Visits the other end of each of a waypoint's edges.
  template <class Visit>
  void for_each_edge(NodeId waypoint, Visit visit) const {
    for (std::size_t i = first_end_[index_of(waypoint)]; ends_[i] != NodeId::None; ++i) visit(ends_[i]);
  }
  /// The waypoints that an edge from any free cell would lead to, and `guest` too if it is as plainly in view.
  std::vector<NodeId> in_view_of(Cell from, std::optional<Cell> guest = {}) const;

 private:
  bool can_step(Cell from, Direction direction) const;
  /// Looks along a straight line, at most `reach` cells. Returns how many are plain ground.
  int look(Cell from, Direction direction, int reach, std::optional<Cell> guest, std::vector<NodeId>& found) const;

  Moves moves_;
  BitLines free_;
  BitGrid plain_;  ///< Free, and no waypoint.
  PagedArray<std::uint32_t> first_end_;
  PagedArray<NodeId> ends_;  ///< Each waypoint's edges, and then None.
  std::size_t waypoint_count_ = 0;
};

/// The graph as a state space, with S and G joined to the waypoints in their view.
class WaypointDomain : public LongMoves {
 public:
  WaypointDomain(std::shared_ptr<const WaypointGraph> graph, Estimate estimate, Cell start = {}, Cell goal = {});

  void set_ends(Cell start, Cell goal);

  const WaypointGraph& graph() const { return *graph_; }
  const std::vector<NodeId>& joined_to_start() const { return from_start_; }
  const std::vector<NodeId>& joined_to_goal() const { return to_goal_; }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    const auto follow = [&](NodeId to) {
      visit(Edge{to, cost(node, to), direction_towards(cell_of(node), cell_of(to))});
    };
    if (node == start()) {
      std::ranges::for_each(from_start_, follow);
      return;
    }
    graph_->for_each_edge(node, follow);
    if (std::ranges::binary_search(to_goal_, node)) follow(goal());
  }

 private:
  std::shared_ptr<const WaypointGraph> graph_;
  std::vector<NodeId> from_start_;
  std::vector<NodeId> to_goal_;  ///< Sorted. Empty if G is a waypoint, since then it has its edges.
};

}  // namespace pathscope
