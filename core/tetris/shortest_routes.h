#pragma once

#include <bit>
#include <vector>

#include "core/tetris/well_domain.h"

namespace pathscope {

/// The routes to a target that have the fewest inputs, as a state space in which to look for the fewest waypoints.
/// A node is a pose on one of them and the player's leg, and an edge costs the waypoints that it adds.
class ShortestRoutes {
 public:
  /// What an edge can cost, besides nothing.
  static constexpr std::array<Cost, 1> kRises{1};

  /// Floods back from the target, a whole set of poses at a time, to learn how many inputs each is from it.
  void find(const WellProblem& problem);

  /// If so, it must not be searched.
  bool empty() const { return stops_.empty(); }

  /// Room for every pose, so that one search serves any problem.
  static constexpr std::size_t size() { return kTurns.size() * (kWellWidth + 1) * (kWellRows + 1) * kLegs; }
  static NodeId start() { return {}; }
  bool is_goal(NodeId node) const { return stop_at(node).inputs == 0; }
  static Cost heuristic(NodeId /*node*/) { return 0; }
  Cost cost(NodeId from, NodeId to) const { return edge(from, input_between(from, to)).cost; }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    for (unsigned inputs = stop_at(node).inputs; inputs != 0; inputs &= inputs - 1)
      visit(edge(node, static_cast<Input>(std::countr_zero(inputs))));
  }

  Input input_between(NodeId from, NodeId to) const;

 private:
  struct Stop {
    Pose pose;
    std::uint8_t inputs = 0;                                 ///< A bit for each that leads one nearer,
    std::array<std::uint16_t, kNames<Input>.size()> next{};  ///< and the stop that it leads to.
    bool drops = false;                                      ///< A goal above the target.
  };

  template <class Layers>
  void follow(const WellProblem& problem, const Layers& layers);
  const Stop& stop_at(NodeId node) const { return stops_[index_of(node) / kLegs]; }
  Edge edge(NodeId node, Input input) const {
    const std::size_t to = stop_at(node).next[static_cast<std::size_t>(input)];
    const LegStep step = step_of(static_cast<Leg>(index_of(node) % kLegs), input, rules_, stops_[to].drops);
    return {static_cast<NodeId>(to * kLegs + static_cast<std::size_t>(step.leg)), step.waypoints,
            static_cast<std::uint8_t>(input)};
  }

  TurnRules rules_ = TurnRules::Srs;
  std::vector<Stop> stops_;  ///< From the start, in order of distance.
};

}  // namespace pathscope
