#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/base/names.h"
#include "core/graph/graph.h"

namespace pathscope {

/// The order in which a search is shown a node's neighbours.
enum class EdgeOrder : std::uint8_t { Name, File };
template <>
inline constexpr auto kNames<EdgeOrder> = names("name", "file");

/// One way along an edge.
struct Arc {
  NodeId to = NodeId::None;
  std::uint32_t edge = 0;  ///< Its place among the graph's edges.
  Cost cost = 0;           ///< In the problem's grain.
};

/// Each node's arcs, side by side in one list. A path is told by its nodes alone, so of parallel edges only the
/// cheapest is here, in the place of the first.
class Adjacency {
 public:
  enum class Direction : bool { Forward, Backward };

  Adjacency(const Graph& graph, EdgeOrder order, Direction direction, Cost grain);

  std::span<const Arc> from(NodeId node) const {
    return std::span(arcs_).subspan(first_[index_of(node)], first_[index_of(node) + 1] - first_[index_of(node)]);
  }

 private:
  void merge_parallel_arcs(const Graph& graph);

  std::vector<std::uint32_t> first_;
  std::vector<Arc> arcs_;
};

/// A graph that has an S, with what searching it needs. It never changes, and so can be shared.
class GraphProblem {
 public:
  /// Fails if the graph has no S, or a path in it could cost more than a search can add up.
  static Result<std::shared_ptr<const GraphProblem>> make(Graph graph);

  const Graph& graph() const { return graph_; }
  const std::vector<NodeId>& goals() const { return goals_; }
  /// Each is worked out when it is first asked for.
  const Adjacency& arcs(EdgeOrder order, Adjacency::Direction direction = Adjacency::Direction::Forward) const;
  /// Whether every node has a position.
  bool is_placed() const { return placed_; }
  /// In the grain; 0 if it has none.
  Cost given_h(NodeId node) const { return given_h_[index_of(node)]; }
  /// The straight line to the nearest goal, rounded down, in millionths. The graph must be placed.
  Cost line_to_goal(NodeId node) const;
  Cost line_between(NodeId one, NodeId other) const;

  /// A search counts in units of so many millionths: 1, unless its sums would then be too large for the engine. Every
  /// cost and h is a whole number of them.
  Cost grain() const { return grain_; }
  /// The most decimals that any cost or h has.
  int decimals() const { return decimals_; }

  /// What no search of the graph can exceed, in millionths.
  struct Bounds {
    double edge = 0;
    double path = 0;  ///< Of one that visits no node twice.
    double h = 0;
    double line = 0;  ///< Between any two nodes.
  };
  const Bounds& bounds() const { return bounds_; }
  /// Whether a search can add up to so many millionths.
  bool can_count_to(double sum) const;

 private:
  explicit GraphProblem(Graph graph);

  void choose_grain();

  Graph graph_;
  std::vector<NodeId> goals_;
  std::vector<Location> goal_locations_;  ///< From the left.
  std::vector<Cost> given_h_;             ///< Apart from the vertices, which are too large to stay in the cache.
  bool placed_ = true;
  Bounds bounds_;
  Cost grain_ = 1;
  int decimals_ = 0;
  mutable std::array<std::optional<Adjacency>, 4> arcs_;
};

using SharedGraph = std::shared_ptr<const GraphProblem>;

}  // namespace pathscope
