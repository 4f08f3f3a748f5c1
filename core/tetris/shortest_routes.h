#pragma once

#include <bit>
#include <memory_resource>
#include <vector>

#include "core/tetris/well_domain.h"

namespace pathscope {

/// The routes to a target that have the fewest inputs, as a state space in which to look for the fewest waypoints.
/// A node is a pose on one of them and the player's leg, and an edge costs the waypoints that it adds: 0 or 1.
class ShortestRoutes {
 public:
  static constexpr std::size_t kMostNodes = kTurns.size() * (kWellWidth + 1) * (kWellRows + 1) * kLegs;

  /// Finds the routes by a breadth-first search back from the target, a whole set of poses at a time.
  ShortestRoutes(const WellProblem& problem, std::pmr::memory_resource* memory);

  /// True if the target is unreachable. There is then no start, and it must not be searched.
  bool empty() const { return vertices_.empty(); }
  /// How many inputs each route has.
  std::size_t length() const { return length_; }

  std::size_t size() const { return vertices_.size() * kLegs; }
  static NodeId start() { return {}; }
  bool is_goal(NodeId node) const { return vertex_of(node).inputs == 0; }
  static Cost heuristic(NodeId /*node*/) { return 0; }
  Cost cost(NodeId from, NodeId to) const { return edge(from, input_between(from, to)).cost; }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    for (unsigned inputs = vertex_of(node).inputs; inputs != 0; inputs &= inputs - 1)
      visit(edge(node, static_cast<Input>(std::countr_zero(inputs))));
  }

  Input input_between(NodeId from, NodeId to) const;

 private:
  /// A pose on a shortest route.
  struct Vertex {
    Pose pose;
    std::uint8_t inputs = 0;                                 ///< A bit for each input that leads nearer the target.
    bool drops = false;                                      ///< It is a goal, and the piece has yet to fall.
    std::array<std::uint16_t, kNames<Input>.size()> next{};  ///< The vertex that each of those inputs leads to.
  };
  static_assert(kNames<Input>.size() <= 8 && kMostNodes <= 1 << 16, "Vertex has a bit an input and 16 bits a vertex");

  template <class Layers>
  void list_vertices(const WellProblem& problem, const Layers& layers);
  const Vertex& vertex_of(NodeId node) const { return vertices_[index_of(node) / kLegs]; }
  Edge edge(NodeId node, Input input) const {
    const std::size_t to = vertex_of(node).next[static_cast<std::size_t>(input)];
    const LegStep step = step_of(static_cast<Leg>(index_of(node) % kLegs), input, rules_, vertices_[to].drops);
    return {static_cast<NodeId>(to * kLegs + static_cast<std::size_t>(step.leg)), step.waypoints,
            static_cast<std::uint8_t>(input)};
  }

  TurnRules rules_;
  std::size_t length_ = 0;
  std::pmr::vector<Vertex> vertices_;  ///< In order of distance from the start, which is the first.
};

}  // namespace pathscope
