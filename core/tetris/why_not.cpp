#include "core/tetris/why_not.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/tetris/reach.h"
#include "core/tetris/rotation_system.h"

namespace pathscope {
namespace {

/// The empty cells joined to the target; none if they reach the sky, or the piece starts among them.
std::vector<Square> cavity_of(const WellProblem& problem) {
  const Square start = cells_of(problem.space.piece(), problem.from).front();
  Well filled = problem.space.well();
  std::vector cavity{problem.target.front()};
  filled.set(cavity.front(), true);
  for (std::size_t next = 0; next < cavity.size(); ++next) {
    const auto [x, y] = cavity[next];
    if (y == kTopRow || cavity[next] == start) return {};
    for (const Square beside : {Square{x - 1, y}, {x + 1, y}, {x, y + 1}, {x, y - 1}}) {
      if (filled.is_filled(beside)) continue;
      filled.set(beside, true);
      cavity.push_back(beside);
    }
  }
  return cavity;
}

/// A turn that has a kick to the target, or to where it drops from, but takes an earlier one.
std::optional<NearMiss> outkicked(const PoseSpace& space, const PoseSet& reached, const GoalColumn& column) {
  for (Pose goal = column.landing; (column.rows & row_bit(goal.y)) != 0; --goal.y) {
    for (const Input input : space.inputs()) {
      const Turn before = turned(goal.turn, -quarters_of(input));
      if (before == goal.turn) continue;
      const std::span<const Square> offsets = kicks(space.rules(), space.piece(), before, quarters_of(input));
      for (std::size_t i = 0; i < offsets.size(); ++i) {
        const Pose from{goal.x - offsets[i].x, goal.y - offsets[i].y, before};
        if (reached.contains(from)) return NearMiss{from, input, space.kick_tries(from, input), i};
      }
    }
  }
  return std::nullopt;
}

/// The input that would bring a pose nearer to another if nothing were in the way. Nothing moves a piece up.
std::optional<Input> input_towards(const PoseSpace& space, Pose pose, Pose aim) {
  if (pose.turn != aim.turn) return rotation_system(space.rules()).input_towards(pose.turn, aim.turn);
  if (pose.x != aim.x) return pose.x < aim.x ? Input::Right : Input::Left;
  return pose.y < aim.y ? std::optional(Input::Down) : std::nullopt;
}

std::optional<NearMiss> near_miss_of(const WellProblem& problem) {
  const PoseSpace& space = problem.space;
  const PoseSet reached = reachable_poses(space, problem.from);
  const GoalColumns columns(problem);
  for (const GoalColumn& column : columns) {
    if (std::optional<NearMiss> miss = outkicked(space, reached, column)) return miss;
  }

  // A cell across or down counts as much as being turned another way. Of equals, a pose that has yet to turn tells
  // more.
  std::optional<NearMiss> nearest;
  std::pair least(std::numeric_limits<int>::max(), true);
  for (const Pose pose : reached.poses()) {
    for (const GoalColumn& column : columns) {
      const Pose aim = column.landing;
      const bool turns = pose.turn != aim.turn;
      const std::pair distance(std::abs(aim.x - pose.x) + std::abs(aim.y - pose.y) + int{turns}, !turns);
      const std::optional<Input> input = input_towards(space, pose, aim);
      if (!input || distance >= least || space.after(pose, *input) == unobstructed(pose, *input)) continue;
      least = distance;
      const Pose moved = unobstructed(pose, *input);
      nearest =
          NearMiss{pose, *input,
                   turns ? space.kick_tries(pose, *input) : std::vector{KickTry{{}, moved, space.obstacle_at(moved)}}};
    }
  }
  return nearest;
}

std::optional<Square> removable_cell(const WellProblem& problem) {
  const Well& well = problem.space.well();
  std::vector<Square> filled;
  for (int y = well.top(); y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) {
      if (well.is_filled({x, y})) filled.push_back({x, y});
    }
  }
  std::ranges::stable_sort(filled, {}, [&](Square square) {
    int distance = 0;
    for (const Square cell : problem.target) distance += std::abs(cell.x - square.x) + std::abs(cell.y - square.y);
    return distance;
  });
  for (const Square square : filled) {
    Well opened = well;
    opened.set(square, false);
    const PoseSpace space = problem.space.with(opened);
    if (is_solvable({space, space.fallen(problem.from), problem.target, problem.spin})) return square;
  }
  return std::nullopt;
}

}  // namespace

Hindrance hindrance_of(const WellProblem& problem) {
  if (!problem.space.well().supports(problem.target)) return Hindrance::Floating;
  // A kick can pass through a wall, and then it is only the spin that is in the way.
  const bool sealed = !cavity_of(problem).empty() && !is_solvable({problem.space, problem.from, problem.target});
  return sealed ? Hindrance::Sealed : Hindrance::Blocked;
}

WhyNot why_not(const WellProblem& problem) {
  const PoseSpace& space = problem.space;
  WhyNot why{hindrance_of(problem)};
  if (why.kind == Hindrance::Floating) return why;

  const Spins spins(space, problem.from);
  for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full}) {
    if (spins.can_lock(problem.target, spin)) why.spins.push_back(spin);
  }
  if (why.kind == Hindrance::Sealed) why.cavity = cavity_of(problem);
  if (why.kind == Hindrance::Blocked && why.spins.empty()) why.near_miss = near_miss_of(problem);

  const auto is_solved_in = [&](const PoseSpace& other, Pose from) {
    return is_solvable({other, from, problem.target, problem.spin});
  };
  for (std::size_t number = 0; number < kNames<TurnRules>.size(); ++number) {
    const auto rules = static_cast<TurnRules>(number);
    if (is_solved_in(space.with(rules), problem.from)) why.other_rules.push_back(rules);
  }
  if (space.physics().gravity == Gravity::Instant) {
    // The problem starts where the piece has fallen to, so it is put back up at the spawn's row.
    Pose from = problem.from;
    while (from.y > space.physics().spawn().y && space.fits({from.x, from.y - 1, from.turn})) --from.y;
    why.without_gravity = is_solved_in({space.well(), space.piece(), space.rules()}, from);
  }
  why.removable = removable_cell(problem);
  return why;
}

}  // namespace pathscope
