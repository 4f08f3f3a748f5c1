#pragma once

#include <cassert>
#include <memory>
#include <span>
#include <vector>

#include "core/base/unrolled.h"
#include "core/search/domain.h"
#include "core/tetris/keys.h"
#include "core/tetris/waypoint.h"

namespace pathscope {

/// A piece, where it starts and where it should lock. The piece must fit at `from` and, under instant gravity, rest
/// there.
struct WellProblem {
  PoseSpace space;
  Pose from;
  Placement target;
  SpinDemand spin = std::nullopt;
  Spin spun = Spin::None;  ///< The spin with which the piece came to `from`, if it is already under way.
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
enum class WellCost : std::uint8_t { Inputs, WaypointsThenInputs, InputsThenWaypoints, DownsThenKeys };
/// The cost of one of whatever is counted first; what is counted second costs 1.
inline constexpr Cost kWellUnit = 1 << 16;
/// Where keys are counted each costs a unit, and a `down` costs this much more: more than the longest route's keys.
inline constexpr Cost kDownCost = kWellUnit << 12;

// A node's id packs, from the lowest bits up: the pose's height above the floor, its x, its turn, the leg and the spin.
inline constexpr int kIdRows = 64;
inline constexpr int kIdColumns = 16;
inline constexpr int kPoseIds = kIdRows * kIdColumns * static_cast<int>(kTurns.size());
static_assert(kBottomRow - PoseSet::kLeastY < kIdRows && kWellWidth - PoseSet::kLeastX <= kIdColumns);
static_assert(Cost{kPoseIds} * kLegs < kWellUnit, "The inputs of the longest route must add up to less than one unit");

constexpr NodeId id_of(Pose pose, Leg leg = Leg::Fresh, Spin spin = Spin::None) {
  assert(PoseSet::has_column(pose.x) && pose.y <= kBottomRow && kBottomRow - pose.y < kIdRows);
  const int column = static_cast<int>(pose.turn) * kIdColumns + pose.x - PoseSet::kLeastX;
  const int layer = static_cast<int>(spin) * kLegs + static_cast<int>(leg);
  return static_cast<NodeId>(layer * kPoseIds + column * kIdRows + kBottomRow - pose.y);
}
constexpr Pose pose_of(NodeId node) {
  const auto column = static_cast<int>(index_of(node) % kPoseIds / kIdRows);
  return {column % kIdColumns + PoseSet::kLeastX, kBottomRow - static_cast<int>(index_of(node) % kIdRows),
          static_cast<Turn>(column / kIdColumns)};
}
constexpr Leg leg_of(NodeId node) { return static_cast<Leg>(index_of(node) / kPoseIds % kLegs); }
constexpr Spin spin_of(NodeId node) { return static_cast<Spin>(index_of(node) / kPoseIds / kLegs); }
inline constexpr int kIdLayers = kLegs * static_cast<int>(kNames<Spin>.size());

/// A well as a state space: a node is a pose, an edge is an input or a key, and a goal is a pose whose hard drop lands
/// on the target. Whether an input starts a new waypoint depends on the player's leg, so to count waypoints a node
/// is a pose and a leg. If the target demands a spin, arriving on it with each spin is a node of its own.
class WellDomain {
 public:
  WellDomain(const WellProblem& problem, WellCost counting);

  std::size_t size() const {
    return std::size_t{kPoseIds} * (shared_->problem.spin ? kIdLayers : has_legs() ? kLegs : 1);
  }
  NodeId start() const { return shared_->start; }
  bool is_goal(NodeId node) const {
    return shared_->goals.contains(pose_of(node)) && satisfies(spin_of(node), shared_->problem.spin);
  }
  Cost heuristic(NodeId node) const;
  Cost cost(NodeId from, NodeId to) const { return edge_between(from, to).cost; }

  template <class Visit>
  void successors(NodeId node, NodeId /*parent*/, Visit visit) const {
    if (counting_ == WellCost::DownsThenKeys) {
      const Pose pose = pose_of(node);
      unrolled<kNames<WellKey>.size()>([&](auto number) {
        constexpr auto kKey = static_cast<WellKey>(decltype(number)::value);
        if ((shared_->inputs >> static_cast<unsigned>(input_of(kKey)) & 1U) != 0) visit(edge(pose, kKey));
      });
    } else {
      for (const Input input : shared_->problem.space.inputs()) visit(edge(node, input));
    }
  }

  /// The plan that follows a path from the start to a goal.
  Plan plan_along(std::span<const NodeId> path) const;

 private:
  struct Shared {
    WellProblem problem;
    PoseSet goals;
    GoalColumns columns;
    int stack_top;
    NodeId start = NodeId::None;
    unsigned inputs = 0;  ///< A bit for each that the rules have.
  };

  Edge edge(NodeId node, Input input) const;
  Edge edge(Pose pose, WellKey key) const;
  /// The spin that tells the node at `to` apart.
  Spin spin_at(Pose to, Pose from, Input input) const;
  Edge edge_between(NodeId from, NodeId to) const;
  int fewest_inputs(Pose pose, const GoalColumn& column) const;
  int fewest_keys(Pose pose, const GoalColumn& column) const;
  /// How many of the rows down to a goal lie clear of the stack, where no kick lowers the piece.
  int rows_in_air(Pose pose, int rows_to_goal) const;
  int rows_above(Pose pose, const GoalColumn& column) const;
  bool has_legs() const {
    return counting_ == WellCost::WaypointsThenInputs || counting_ == WellCost::InputsThenWaypoints;
  }
  Cost input_cost() const { return counting_ == WellCost::WaypointsThenInputs ? 1 : kWellUnit; }

  std::shared_ptr<const Shared> shared_;
  WellCost counting_;
};

}  // namespace pathscope
