#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

std::string obstacle_name(std::optional<Square> obstacle) {
  if (!obstacle) return "nothing";
  const Square cell = *obstacle;
  if (Well::contains(cell)) return fmt::format("the cell at {},{}", cell.x, cell.y);
  if (cell.y > kBottomRow) return "the floor";
  return cell.y < kTopRow ? "the ceiling" : "the wall";
}

std::string describe_move(const Tick& tick, Input input, Pose aim) {
  const std::size_t number = tick.waypoint + 1;
  if (tick.state == PlayerState::Turn) {
    const int dx = tick.after.x - tick.before.x;
    const int dy = tick.after.y - tick.before.y;
    return fmt::format("Turned {} to {}{}; waypoint {} wants turn {}.", name_of(input), name_of(tick.after.turn),
                       dx != 0 || dy != 0 ? fmt::format(", kicked to {},{}", tick.after.x, tick.after.y) : "", number,
                       name_of(aim.turn));
  }
  if (input == Input::Down) {
    return tick.after.y == aim.y ? fmt::format("Row {} reached, the row of waypoint {}.", aim.y, number)
                                 : fmt::format("Falling a row at a time to waypoint {}, in row {}.", number, aim.y);
  }
  return tick.after.x == aim.x
             ? fmt::format("Column {} reached, the column of waypoint {}.", aim.x, number)
             : fmt::format("Moving {} a cell at a time to waypoint {}, in column {}.", name_of(input), number, aim.x);
}

}  // namespace

std::string describe(const Tick& tick, std::span<const Waypoint> waypoints) {
  const Pose aim = waypoints[tick.waypoint].aim;
  const std::size_t number = tick.waypoint + 1;
  const Input input = tick.input.value_or(Input::Down);
  switch (tick.action) {
    case Action::Moved: return describe_move(tick, input, aim);
    case Action::TurnBlocked:
      return fmt::format("The turn {} is blocked by {}; it will try again.", name_of(input),
                         obstacle_name(tick.obstacle));
    case Action::Dropped:
      return fmt::format("This is the last waypoint and it is straight below, so a free hard drop lands on row {}.",
                         aim.y);
    case Action::NextWaypoint: return fmt::format("Waypoint {} is reached; on to waypoint {}.", number, number + 1);
    case Action::Locked: return "The last waypoint is reached, and the piece locks.";
    default: return fmt::format("Gave up: {}.", failure_of(tick, waypoints));
  }
}

std::string failure_of(const Tick& tick, std::span<const Waypoint> waypoints) {
  const Pose aim = waypoints[tick.waypoint].aim;
  const std::size_t number = tick.waypoint + 1;
  switch (tick.action) {
    case Action::FourTurns:
      return fmt::format("four turns without reaching turn {} of waypoint {}, blocked by {}", name_of(aim.turn), number,
                         obstacle_name(tick.obstacle));
    case Action::Blocked:
      return fmt::format("the move {} to waypoint {} is blocked by {}", name_of(tick.input.value_or(Input::Down)),
                         number, obstacle_name(tick.obstacle));
    case Action::AimAbove:
      return fmt::format("waypoint {} is in row {}, above the piece in row {}", number, aim.y, tick.before.y);
    case Action::Locked: return fmt::format("the piece locks at {}, which is not the target", to_text(tick.after));
    default: break;
  }
  if (tick.obstacle)
    return fmt::format("the piece would land on {}, short of waypoint {}", obstacle_name(tick.obstacle), number);
  return fmt::format("the piece would not come to rest on waypoint {} at {}", number, to_text(aim));
}

std::string describe(const KickTry& kick) {
  return fmt::format("({},{}) {}", kick.offset.x, -kick.offset.y,
                     kick.obstacle ? "hits " + obstacle_name(kick.obstacle) : "holds");
}

}  // namespace pathscope
