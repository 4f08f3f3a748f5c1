#include "core/tetris/player.h"

#include "core/tetris/rotation_system.h"

namespace pathscope {
namespace {

constexpr int kMostTurns = 4;

/// Makes an input, or notes what is in its way and reports `if_blocked`.
void attempt(const PoseSpace& space, Tick& tick, Input input, Action if_blocked) {
  tick.input = input;
  if (const std::optional<Pose> to = space.after(tick.before, input)) {
    tick.after = *to;
  } else {
    tick.obstacle = space.obstacle_at(unobstructed(tick.before, input));
    tick.action = if_blocked;
  }
}

}  // namespace

Tick Player::tick(const PoseSpace& space, Pose pose) {
  const bool horizontal_first = waypoints_[waypoint_].horizontal_first;
  Tick tick{.waypoint = waypoint_, .before = pose, .after = pose};
  if (state_ == PlayerState::Turn && !turn(space, tick)) state_ = PlayerState::FirstLeg;
  if (state_ == PlayerState::FirstLeg && !leg(space, tick, horizontal_first)) state_ = PlayerState::SecondLeg;
  if (state_ == PlayerState::SecondLeg && !leg(space, tick, !horizontal_first)) state_ = PlayerState::Next;
  tick.state = state_;
  if (state_ == PlayerState::Next) tick.action = next(space, pose);
  return tick;
}

bool Player::turn(const PoseSpace& space, Tick& tick) {
  const Turn aim = waypoints_[waypoint_].aim.turn;
  if (tick.before.turn == aim) return false;
  attempt(space, tick, rotation_system(space.rules()).input_towards(tick.before.turn, aim), Action::TurnBlocked);
  if (++turns_tried_ >= kMostTurns && tick.after.turn != aim) tick.action = Action::FourTurns;
  return true;
}

bool Player::leg(const PoseSpace& space, Tick& tick, bool horizontal) const {
  const Pose aim = waypoints_[waypoint_].aim;
  const Pose pose = tick.before;
  if (aim.y < pose.y) {
    tick.action = Action::AimAbove;
  } else if (horizontal ? pose.x == aim.x : pose.y == aim.y) {
    return false;
  } else if (horizontal) {
    attempt(space, tick, aim.x < pose.x ? Input::Left : Input::Right, Action::Blocked);
  } else if (state_ != PlayerState::SecondLeg || !on_last()) {
    attempt(space, tick, Input::Down, Action::Blocked);
  } else if (const Pose landing = space.dropped(pose); landing == aim) {
    // It looks before it drops, since a hard drop cannot be taken back.
    tick.after = landing;
    tick.action = Action::Dropped;
  } else {
    tick.action = Action::WrongLanding;
    if (landing.y < aim.y) tick.obstacle = space.obstacle_at(unobstructed(landing, Input::Down));
  }
  return true;
}

Action Player::next(const PoseSpace& space, Pose pose) {
  if (on_last())
    return pose == waypoints_[waypoint_].aim && space.dropped(pose) == pose ? Action::Locked : Action::WrongLanding;
  ++waypoint_;
  state_ = PlayerState::Turn;
  turns_tried_ = 0;
  return Action::NextWaypoint;
}

void Player::lift_waypoints() {
  for (Waypoint& waypoint : waypoints_) --waypoint.aim.y;
}

std::vector<Tick> dry_run(const PoseSpace& space, Pose pose, Player player) {
  std::vector<Tick> ticks{player.tick(space, pose)};
  while (!is_final(ticks.back().action)) ticks.push_back(player.tick(space, ticks.back().after));
  return ticks;
}

[[gnu::flatten]] PlanCheck check_plan(const PoseSpace& space, Pose pose, Player player, const Placement& target) {
  for (int ticks = 1;; ++ticks) {
    const Tick tick = player.tick(space, pose);
    pose = tick.after;
    if (is_final(tick.action)) return {tick.action == Action::Locked && cells_of(space.piece(), pose) == target, ticks};
  }
}

std::vector<KickTry> kicks_tried(const PoseSpace& space, const Tick& tick) {
  if (!tick.input || quarters_of(*tick.input) == 0) return {};
  return space.kick_tries(tick.before, *tick.input);
}

bool locks_on(const Placement& target, Piece piece, std::span<const Tick> ticks) {
  return ticks.back().action == Action::Locked && cells_of(piece, ticks.back().after) == target;
}

std::vector<Input> inputs_made(std::span<const Tick> ticks) {
  std::vector<Input> inputs;
  for (const Tick& tick : ticks) {
    if (tick.input && tick.after != tick.before) inputs.push_back(*tick.input);
  }
  return inputs;
}

std::vector<Pose> route_of(std::span<const Tick> ticks) {
  std::vector<Pose> route{ticks.front().before};
  for (const Tick& tick : ticks) {
    if (tick.after != route.back()) route.push_back(tick.after);
  }
  return route;
}

}  // namespace pathscope
