#pragma once

#include <cassert>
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

/// A column of goals: a pose that rests on the target, and the poses above it from which a hard drop lands there.
struct GoalColumn {
  Pose landing;
  Rows rows = 0;
};

/// A goal column for each turn in which the piece can cover the target. There are none if it would not rest there.
class GoalColumns {
 public:
  explicit GoalColumns(const WellProblem& problem);

  const GoalColumn* begin() const { return columns_.data(); }
  const GoalColumn* end() const { return begin() + count_; }
  bool empty() const { return count_ == 0; }

 private:
  std::array<GoalColumn, kTurns.size()> columns_;
  std::size_t count_ = 0;
};

/// What a route costs. Where it counts two things, the first outweighs any amount of the second.
enum class WellCost : std::uint8_t { Inputs, WaypointsThenInputs };
/// The cost of one of whatever is counted first; what is counted second costs 1.
inline constexpr Cost kWellUnit = 1 << 16;

// A node's id packs, from the lowest bits up: the pose's height above the floor, its x, its turn, and the leg.
inline constexpr int kIdRows = 64;
inline constexpr int kIdColumns = 16;
inline constexpr int kPoseIds = kIdRows * kIdColumns * static_cast<int>(kTurns.size());
static_assert(kBottomRow - PoseSet::kLeastY < kIdRows && kWellWidth - PoseSet::kLeastX <= kIdColumns);
static_assert(Cost{kPoseIds} * kLegs < kWellUnit, "The inputs of the longest route must add up to less than one unit");

constexpr NodeId id_of(Pose pose, Leg leg = Leg::Fresh) {
  assert(PoseSet::has_column(pose.x) && pose.y <= kBottomRow && kBottomRow - pose.y < kIdRows);
  const int column = static_cast<int>(pose.turn) * kIdColumns + pose.x - PoseSet::kLeastX;
  return static_cast<NodeId>(static_cast<int>(leg) * kPoseIds + column * kIdRows + kBottomRow - pose.y);
}
constexpr Pose pose_of(NodeId node) {
  const auto column = static_cast<int>(index_of(node) % kPoseIds / kIdRows);
  return {column % kIdColumns + PoseSet::kLeastX, kBottomRow - static_cast<int>(index_of(node) % kIdRows),
          static_cast<Turn>(column / kIdColumns)};
}
constexpr Leg leg_of(NodeId node) { return static_cast<Leg>(index_of(node) / kPoseIds); }

/// A well as a state space: a node is a pose, an edge is an input, and a goal is a pose whose hard drop lands on
/// the target. Whether an input starts a new waypoint depends on the player's leg, so to count waypoints a node
/// is a pose and a leg.
class WellDomain {
 public:
  WellDomain(const WellProblem& problem, WellCost counting);

  std::size_t size() const { return std::size_t{kPoseIds} * (counting_ == WellCost::Inputs ? 1 : kLegs); }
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
    GoalColumns columns;
    int stack_top;
  };

  Edge edge(NodeId node, Input input) const;
  Edge edge_between(NodeId from, NodeId to) const;
  int fewest_inputs(Pose pose, const GoalColumn& column) const;
  Cost input_cost() const { return counting_ == WellCost::WaypointsThenInputs ? 1 : kWellUnit; }

  std::shared_ptr<const Shared> shared_;
  WellCost counting_;
};

}  // namespace pathscope
