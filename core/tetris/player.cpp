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
  for (const Square cell : cells_of(space.piece(), unobstructed(tick.before, input))) {
    if (space.well().is_filled(cell)) tick.obstacle = cell;
  }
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
    if (landing.y < aim.y)
      missed.obstacle = attempt(space, {.before = landing, .after = landing, .input = {}, .obstacle = {}}, Input::Down,
                                Action::Blocked)
                            .obstacle;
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

std::vector<Tick> dry_run(const PoseSpace& space, Pose pose, Player player) {
  std::vector<Tick> ticks{player.tick(space, pose)};
  while (!is_final(ticks.back().action)) ticks.push_back(player.tick(space, ticks.back().after));
  return ticks;
}

}  // namespace pathscope
