#pragma once

#include <algorithm>

#include "core/graph/graph_problem.h"
#include "core/search/domain.h"

namespace pathscope {

/// Where h comes from: the figures that the nodes were given, or the straight line to the nearest goal.
enum class GraphHeuristic : std::uint8_t { Given, Euclidean, Zero };
template <>
inline constexpr auto kNames<GraphHeuristic> = names("given", "euclidean", "zero");

/// A graph as the engine searches it. Its costs are in the problem's grain.
class GraphDomain {
 public:
  GraphDomain(SharedGraph problem, GraphHeuristic heuristic, EdgeOrder order)
      : problem_(std::move(problem)), arcs_(&problem_->arcs(order)), heuristic_(heuristic), order_(order) {}

  /// The same graph searched from its first goal to S, against the arrows. No h is given for that, so there h is 0.
  GraphDomain reversed() const {
    GraphDomain back = *this;
    back.arcs_ = &problem_->arcs(order_, Adjacency::Direction::Backward);
    back.backward_ = true;
    return back;
  }

  std::size_t size() const { return graph().vertices.size(); }
  NodeId start() const { return backward_ ? problem_->goals().front() : graph().start; }
  bool is_goal(NodeId node) const {
    if (backward_) return node == graph().start;
    return problem_->goals().size() == 1 ? node == problem_->goals().front() : graph()[node].goal;
  }

  Cost heuristic(NodeId node) const {
    if (heuristic_ == GraphHeuristic::Euclidean)
      return (backward_ ? problem_->line_between(node, graph().start) : problem_->line_to_goal(node)) /
             problem_->grain();
    return heuristic_ == GraphHeuristic::Given && !backward_ ? problem_->given_h(node) : 0;
  }

  Cost cost(NodeId from, NodeId to) const {
    const std::span<const Arc> arcs = arcs_->from(from);
    const auto arc = std::ranges::find(arcs, to, &Arc::to);
    return arc != arcs.end() ? arc->cost : kInfiniteCost;
  }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    for (const Arc arc : arcs_->from(node)) visit(Edge{arc.to, arc.cost});
  }
  /// One node's arcs lie far from the last one's, and half the time would go on waiting for them.
  void prefetch_moves(NodeId node) const {
    constexpr std::size_t kArcsALine = 64 / sizeof(Arc);
    const std::span<const Arc> arcs = arcs_->from(node);
    if (arcs.empty()) return;
    for (std::size_t line = 0; line < 4; ++line)
      __builtin_prefetch(&arcs[std::min(line * kArcsALine, arcs.size() - 1)]);
    asm volatile("");  // Or g++ finds that this does nothing, and drops it.
  }
  /// With a consistent h, which rises along an edge by no more than the edge costs if it goes both ways.
  Cost largest_rise() const { return 2 * static_cast<Cost>(problem_->bounds().edge) / problem_->grain(); }

 private:
  const Graph& graph() const { return problem_->graph(); }

  SharedGraph problem_;
  const Adjacency* arcs_;
  GraphHeuristic heuristic_;
  EdgeOrder order_;
  bool backward_ = false;
};

}  // namespace pathscope
