#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/search/domain.h"
#include "core/tetris/waypoint.h"

namespace pathscope {

/// A piece, where it starts and where it should lock. The piece must fit at `from`.
struct WellProblem {
  PoseSpace space;
  Pose from;
  Placement target;
};

/// A column of goals: a pose that rests on the target, and those straight above it.
struct Shaft {
  Pose landing;
  Rows rows = 0;
};

/// One for each turn in which the piece can cover the target. None if it would not rest there.
class Shafts {
 public:
  explicit Shafts(const WellProblem& problem);

  const Shaft* begin() const { return shafts_.data(); }
  const Shaft* end() const { return begin() + count_; }
  bool empty() const { return count_ == 0; }

 private:
  std::array<Shaft, kTurns.size()> shafts_;
  std::size_t count_ = 0;
};

/// What a route costs. Where it counts two things, the first outweighs any amount of the second.
enum class WellCost : std::uint8_t { Inputs, WaypointsThenInputs };
/// The cost of one of whatever is counted first; what is counted second costs 1.
inline constexpr Cost kWellUnit = 1 << 16;

constexpr NodeId id_of(Pose pose, Leg leg = Leg::Fresh) {
  return static_cast<NodeId>(
      ((static_cast<int>(leg) * 4 + static_cast<int>(pose.turn)) * 16 + pose.x - PoseSet::kLeastX) * 64 + kBottomRow -
      pose.y);
}
constexpr Pose pose_of(NodeId node) {
  const auto id = static_cast<int>(node);
  return {id / 64 % 16 + PoseSet::kLeastX, kBottomRow - id % 64, static_cast<Turn>(id / 1024 % 4)};
}
constexpr Leg leg_of(NodeId node) { return static_cast<Leg>(static_cast<int>(node) / 4096); }

/// A well as a state space: a node is a pose, an edge is an input, and a goal is a pose whose hard drop lands on
/// the target. Whether an input starts a new waypoint depends on the player's leg, so to count waypoints a node
/// is a pose and a leg.
class WellDomain {
 public:
  WellDomain(const WellProblem& problem, WellCost counting);

  std::size_t size() const { return std::size_t{4096} * (counting_ == WellCost::Inputs ? 1 : kLegs); }
  NodeId start() const { return id_of(shared_->problem.from); }
  bool is_goal(NodeId node) const { return shared_->goals.contains(pose_of(node)); }
  Cost heuristic(NodeId node) const;
  Cost cost(NodeId from, NodeId to) const { return edge_between(from, to).cost; }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    for (const Input input : shared_->problem.space.inputs()) visit(edge(node, input));
  }

  /// The plan that follows a path from the start to a goal.
  Plan plan_along(std::span<const NodeId> path) const;

 private:
  struct Shared {
    WellProblem problem;
    PoseSet goals;
    Shafts shafts;
    int stack_top;
  };

  Edge edge(NodeId node, Input input) const;
  Edge edge_between(NodeId from, NodeId to) const;
  int fewest_inputs(Pose pose, const Shaft& shaft) const;
  Cost input_cost() const { return counting_ == WellCost::WaypointsThenInputs ? 1 : kWellUnit; }

  std::shared_ptr<const Shared> shared_;
  WellCost counting_;
};

}  // namespace pathscope
