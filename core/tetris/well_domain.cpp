#include "core/tetris/well_domain.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/tetris/rotation_system.h"

namespace pathscope {

GoalColumns::GoalColumns(const WellProblem& problem) {
  const PoseSpace& space = problem.space;
  for (const Turn turn : kTurns) {
    const Square offset = shape_of(space.piece(), turn)[0];
    const Pose landing{problem.target[0].x - offset.x, problem.target[0].y - offset.y, turn};
    if (!space.fits(landing) || cells_of(space.piece(), landing) != problem.target || space.dropped(landing) != landing)
      continue;
    // Adding the landing's bit carries through the unbroken run of rows above it that fit, and clears just those.
    const Rows fitting = space.fitting().rows(turn, landing.x);
    columns_[count_++] = {landing, fitting & ~(fitting + row_bit(landing.y))};
  }
}

WellDomain::WellDomain(const WellProblem& problem, WellCost counting) : counting_(counting) {
  Shared shared{problem, {}, GoalColumns(problem), problem.space.well().top()};
  for (const GoalColumn& column : shared.columns)
    shared.goals.rows(column.landing.turn, column.landing.x) = column.rows;
  const bool on_target = problem.spin && shared.goals.contains(problem.from);
  shared.start = id_of(problem.from, Leg::Fresh, on_target ? problem.spun : Spin::None);
  for (const Input input : problem.space.inputs()) shared.inputs |= 1U << static_cast<unsigned>(input);
  shared_ = std::make_shared<const Shared>(shared);
}

Cost WellDomain::heuristic(NodeId node) const {
  if (shared_->columns.empty()) return 0;
  const Pose pose = pose_of(node);
  Cost least = kInfiniteCost;
  for (const GoalColumn& column : shared_->columns)
    least = std::min<Cost>(
        least, counting_ == WellCost::DownsThenKeys ? fewest_keys(pose, column) : fewest_inputs(pose, column));
  return least * input_cost();
}

int WellDomain::rows_above(Pose pose, const GoalColumn& column) const {
  if (shared_->problem.space.physics().gravity == Gravity::Instant) return 0;
  const int top = kBottomRow + 1 - static_cast<int>(std::bit_width(column.rows));
  return std::max(0, top - pose.y);
}

int WellDomain::rows_in_air(Pose pose, int rows_to_goal) const {
  const int first_touching = shared_->stack_top - (shared_->problem.space.piece() == Piece::I ? 2 : 1);
  return pose.y <= kTopRow ? 0 : std::clamp(first_touching - pose.y, 0, rows_to_goal);
}

// Manhattan distance would overestimate: the drop is free, and one kick can turn a piece and move it three cells.
int WellDomain::fewest_inputs(Pose pose, const GoalColumn& column) const {
  const PoseSpace& space = shared_->problem.space;
  const int across = std::abs(column.landing.x - pose.x);
  const int down = rows_above(pose, column);
  const RotationSystem& system = rotation_system(space.rules());
  const KickTable& table = system.table(space.piece());
  const int turns = system.turns_between(pose.turn, column.landing.turn);
  if (!table.has_kicks) return turns + across + down;

  const int in_air = rows_in_air(pose, down);
  const int kickable = down - in_air;
  const auto inputs_for = [](int cells, int most) { return (cells + most - 1) / most; };
  return in_air + std::max({turns, inputs_for(across, table.most_across), inputs_for(kickable, table.most_down),
                            inputs_for(across + kickable, table.most_across_and_down)});
}

// One key can cross the whole well, so only whether the piece must move counts, and not how far.
int WellDomain::fewest_keys(Pose pose, const GoalColumn& column) const {
  const PoseSpace& space = shared_->problem.space;
  const RotationSystem& system = rotation_system(space.rules());
  const int turns = system.turns_between(pose.turn, column.landing.turn);
  const bool shifts = std::abs(column.landing.x - pose.x) > turns * system.table(space.piece()).most_across;
  return turns + static_cast<int>(shifts) + static_cast<int>(rows_in_air(pose, rows_above(pose, column)) > 0);
}

Spin WellDomain::spin_at(Pose to, Pose from, Input input) const {
  const WellProblem& problem = shared_->problem;
  return problem.spin && shared_->goals.contains(to) ? spin_after(problem.space, from, input) : Spin::None;
}

Edge WellDomain::edge(NodeId node, Input input) const {
  const PoseSpace& space = shared_->problem.space;
  const auto move = static_cast<std::uint8_t>(input);
  const std::optional<Pose> to = space.after(pose_of(node), input);
  if (!to) return {.move = move, .obstacle = Obstacle::Wall};
  const Spin spin = spin_at(*to, pose_of(node), input);
  if (!has_legs()) return {.to = id_of(*to, Leg::Fresh, spin), .cost = kWellUnit, .move = move};

  const bool then_drops = is_goal(id_of(*to, Leg::Fresh, spin)) && !space.rests(*to);
  const LegStep step = step_of(leg_of(node), input, space.rules(), then_drops);
  const int waypoints = step.waypoints + (node == start() ? 1 : 0);
  const Cost cost = counting_ == WellCost::WaypointsThenInputs ? waypoints * kWellUnit + 1 : kWellUnit + waypoints;
  return {.to = id_of(*to, step.leg, spin), .cost = cost, .move = move};
}

Edge WellDomain::edge(Pose pose, WellKey key) const {
  const auto move = static_cast<std::uint8_t>(key);
  const Pose to = after_key(shared_->problem.space, pose, key);
  if (to == pose) return {.move = move, .obstacle = Obstacle::Wall};
  return {.to = id_of(to, Leg::Fresh, spin_at(to, pose, input_of(key))),
          .cost = kWellUnit + (key == WellKey::Down ? kDownCost : 0),
          .move = move};
}

// Where two keys lead to one pose, the first is the cheaper.
Edge WellDomain::edge_between(NodeId from, NodeId to) const {
  Edge between;
  successors(from, NodeId::None, [&](const Edge& edge) {
    if (edge.to == to && between.to == NodeId::None) between = edge;
  });
  return between;
}

Plan WellDomain::plan_along(std::span<const NodeId> path) const {
  const WellProblem& problem = shared_->problem;
  std::vector<Input> inputs;
  std::vector<WellKey> keys;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::uint8_t move = edge_between(path[i - 1], path[i]).move;
    if (counting_ == WellCost::DownsThenKeys) {
      keys.push_back(static_cast<WellKey>(move));
    } else {
      inputs.push_back(static_cast<Input>(move));
    }
  }
  if (!keys.empty()) inputs = inputs_of(play_keys(problem.space, problem.from, keys));
  return make_plan(problem.space, problem.from, std::move(inputs));
}

}  // namespace pathscope
