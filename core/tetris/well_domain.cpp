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
  shared_ = std::make_shared<const Shared>(shared);
}

Cost WellDomain::heuristic(NodeId node) const {
  if (shared_->columns.empty()) return 0;
  Cost least = kInfiniteCost;
  for (const GoalColumn& column : shared_->columns) least = std::min<Cost>(least, fewest_inputs(pose_of(node), column));
  return least * input_cost();
}

// Manhattan distance would overestimate: the drop is free, and one kick can turn a piece and move it three cells.
int WellDomain::fewest_inputs(Pose pose, const GoalColumn& column) const {
  const PoseSpace& space = shared_->problem.space;
  const int across = std::abs(column.landing.x - pose.x);
  const int top = kBottomRow + 1 - static_cast<int>(std::bit_width(column.rows));
  const int down = std::max(0, top - pose.y);
  const RotationSystem& system = rotation_system(space.rules());
  const KickTable& table = system.table(space.piece());
  const int turns = system.turns_between(pose.turn, column.landing.turn);
  if (!table.has_kicks) return turns + across + down;

  // While its box touches neither the stack nor the ceiling, no kick lowers the piece: each row costs a `down`.
  const int first_touching = shared_->stack_top - (space.piece() == Piece::I ? 2 : 1);
  const int in_air = pose.y <= kTopRow ? 0 : std::clamp(first_touching - pose.y, 0, down);
  const int kickable = down - in_air;
  const auto inputs_for = [](int cells, int most) { return (cells + most - 1) / most; };
  return in_air + std::max({turns, inputs_for(across, table.most_across), inputs_for(kickable, table.most_down),
                            inputs_for(across + kickable, table.most_across_and_down)});
}

Edge WellDomain::edge(NodeId node, Input input) const {
  const PoseSpace& space = shared_->problem.space;
  const auto move = static_cast<std::uint8_t>(input);
  const std::optional<Pose> to = space.after(pose_of(node), input);
  if (!to) return {.move = move, .obstacle = Obstacle::Wall};
  if (counting_ == WellCost::Inputs) return {.to = id_of(*to), .cost = kWellUnit, .move = move};

  const bool then_drops = shared_->goals.contains(*to) && space.dropped(*to) != *to;
  const LegStep step = step_of(leg_of(node), input, space.rules(), then_drops);
  const int waypoints = step.waypoints + (node == start() ? 1 : 0);
  return {.to = id_of(*to, step.leg), .cost = waypoints * kWellUnit + 1, .move = move};
}

Edge WellDomain::edge_between(NodeId from, NodeId to) const {
  Edge between;
  successors(from, NodeId::None, [&](const Edge& edge) {
    if (edge.to == to) between = edge;
  });
  return between;
}

Plan WellDomain::plan_along(std::span<const NodeId> path) const {
  std::vector<Input> inputs;
  for (std::size_t i = 1; i < path.size(); ++i)
    inputs.push_back(static_cast<Input>(edge_between(path[i - 1], path[i]).move));
  return make_plan(shared_->problem.space, shared_->problem.from, std::move(inputs));
}

}  // namespace pathscope
