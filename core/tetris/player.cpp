#include "core/tetris/player.h"

namespace pathscope {
namespace {

constexpr int kMostTurns = 4;

Tick with_action(Tick tick, Action action) {
  tick.action = action;
  return tick;
}

/// Makes an input, or notes what is in its way and reports `if_blocked`.
Tick attempt(const PoseSpace& space, Tick tick, Input input, Action if_blocked) {
  tick.input = input;
  if (const std::optional<Pose> to = space.after(tick.before, input)) {
    tick.after = *to;
    return with_action(tick, Action::Moved);
  }
  tick.obstacle = space.obstacle_at(unobstructed(tick.before, input));
  return with_action(tick, if_blocked);
}

}  // namespace

Tick Player::tick(const PoseSpace& space, Pose pose) {
  const bool horizontal_first = waypoints_[waypoint_].horizontal_first;
  while (true) {
    const Tick blank{
        .state = state_, .waypoint = waypoint_, .before = pose, .after = pose, .input = {}, .obstacle = {}};
    std::optional<Tick> acted;
    switch (state_) {
      case PlayerState::Turn: acted = turn(space, blank); break;
      case PlayerState::FirstLeg: acted = leg(space, blank, horizontal_first); break;
      case PlayerState::SecondLeg: acted = leg(space, blank, !horizontal_first); break;
      case PlayerState::Next: return next(space, blank);
    }
    if (acted) return *acted;
    state_ = static_cast<PlayerState>(static_cast<int>(state_) + 1);
  }
}

std::optional<Tick> Player::turn(const PoseSpace& space, Tick tick) {
  const Turn aim = waypoints_[waypoint_].aim.turn;
  if (tick.before.turn == aim) return std::nullopt;
  const bool one_cw = space.rules() == TurnRules::Srs && turned(tick.before.turn, 1) == aim;
  const Tick tried = attempt(space, tick, one_cw ? Input::Cw : Input::Ccw, Action::TurnBlocked);
  const bool out_of_tries = ++turns_tried_ >= kMostTurns && tried.after.turn != aim;
  return out_of_tries ? with_action(tried, Action::FourTurns) : tried;
}

std::optional<Tick> Player::leg(const PoseSpace& space, Tick tick, bool horizontal) const {
  const Pose aim = waypoints_[waypoint_].aim;
  const Pose pose = tick.before;
  if (aim.y < pose.y) return with_action(tick, Action::AimAbove);
  if (horizontal) {
    if (pose.x == aim.x) return std::nullopt;
    return attempt(space, tick, aim.x < pose.x ? Input::Left : Input::Right, Action::Blocked);
  }
  if (pose.y == aim.y) return std::nullopt;
  if (state_ != PlayerState::SecondLeg || !on_last()) return attempt(space, tick, Input::Down, Action::Blocked);

  // It looks before it drops, since a hard drop cannot be taken back.
  const Pose landing = space.dropped(pose);
  if (landing != aim) {
    Tick missed = with_action(tick, Action::WrongLanding);
    if (landing.y < aim.y) missed.obstacle = space.obstacle_at(unobstructed(landing, Input::Down));
    return missed;
  }
  tick.after = landing;
  return with_action(tick, Action::Dropped);
}

Tick Player::next(const PoseSpace& space, Tick tick) {
  if (on_last()) {
    const bool on_aim = tick.before == waypoints_[waypoint_].aim && space.dropped(tick.before) == tick.before;
    return with_action(tick, on_aim ? Action::Locked : Action::WrongLanding);
  }
  ++waypoint_;
  state_ = PlayerState::Turn;
  turns_tried_ = 0;
  return with_action(tick, Action::NextWaypoint);
}

void Player::lift_waypoints() {
  for (Waypoint& waypoint : waypoints_) --waypoint.aim.y;
}

std::vector<Tick> dry_run(const PoseSpace& space, Pose pose, Player player) {
  std::vector<Tick> ticks{player.tick(space, pose)};
  while (!is_final(ticks.back().action)) ticks.push_back(player.tick(space, ticks.back().after));
  return ticks;
}

[[gnu::flatten]] Trial try_out(const PoseSpace& space, Pose pose, Player player, const Placement& target) {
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
