#include "core/tetris/search/player_narration.h"

#include "core/base/catalogue.h"
#include "core/tetris/labels.h"

namespace pathscope {
namespace {

/// Picks the message for what a piece runs into, and fills in {cell}.
std::string by_what_is_hit(Square hit, const std::array<std::string_view, 4>& cell_floor_ceiling_wall) {
  const std::size_t which = Well::contains(hit) ? 0 : hit.y > kBottomRow ? 1 : hit.y < kTopRow ? 2 : 3;
  return tr(cell_floor_ceiling_wall[which], {{"cell", fmt::format("{},{}", hit.x, hit.y)}});
}

std::string describe_move(const Tick& tick, Input input, Pose aim) {
  const std::size_t number = tick.waypoint + 1;
  if (tick.state == PlayerState::Turn) {
    const bool kicked = tick.after.x != tick.before.x || tick.after.y != tick.before.y;
    return tr(kicked ? tr_noop("Turned {input} to {turn}, kicked to {place}; waypoint {number} wants turn {wanted}.")
                     : tr_noop("Turned {input} to {turn}; waypoint {number} wants turn {wanted}."),
              {{"input", label_of(input)},
               {"turn", name_of(tick.after.turn)},
               {"place", fmt::format("{},{}", tick.after.x, tick.after.y)},
               {"number", number},
               {"wanted", name_of(aim.turn)}});
  }
  if (input == Input::Down) {
    return tr(tick.after.y == aim.y ? tr_noop("Row {row} reached, the row of waypoint {number}.")
                                    : tr_noop("Falling a row at a time to waypoint {number}, in row {row}."),
              {{"row", aim.y}, {"number", number}});
  }
  return tr(tick.after.x == aim.x  ? tr_noop("Column {column} reached, the column of waypoint {number}.")
            : input == Input::Left ? tr_noop("Moving left a cell at a time to waypoint {number}, in column {column}.")
                                   : tr_noop("Moving right a cell at a time to waypoint {number}, in column {column}."),
            {{"column", aim.x}, {"number", number}});
}

}  // namespace

std::string describe(const Tick& tick, std::span<const Waypoint> waypoints) {
  const Pose aim = waypoints[tick.waypoint].aim;
  const std::size_t number = tick.waypoint + 1;
  const Input input = tick.input.value_or(Input::Down);
  switch (tick.action) {
    case Action::Moved: return describe_move(tick, input, aim);
    case Action::TurnBlocked:
      return paragraph({tr("The turn {input} is blocked; it will try again.", {{"input", label_of(input)}}),
                        in_the_way(tick.obstacle)});
    case Action::Dropped:
      return tr("This is the last waypoint and it is straight below, so a free hard drop lands on row {row}.",
                {{"row", aim.y}});
    case Action::NextWaypoint:
      return tr("Waypoint {number} is reached; on to waypoint {next}.", {{"number", number}, {"next", number + 1}});
    case Action::Locked: return tr("The last waypoint is reached, and the piece locks.");
    default: return paragraph({tr("Gave up."), failure_of(tick, waypoints)});
  }
}

std::string failure_of(const Tick& tick, std::span<const Waypoint> waypoints) {
  const Pose aim = waypoints[tick.waypoint].aim;
  const std::size_t number = tick.waypoint + 1;
  switch (tick.action) {
    case Action::FourTurns:
      return paragraph({tr("Four turns did not reach turn {turn} of waypoint {number}.",
                           {{"turn", name_of(aim.turn)}, {"number", number}}),
                        in_the_way(tick.obstacle)});
    case Action::Blocked:
      return paragraph({tr("The move {input} to waypoint {number} is blocked.",
                           {{"input", label_of(tick.input.value_or(Input::Down))}, {"number", number}}),
                        in_the_way(tick.obstacle)});
    case Action::AimAbove:
      return tr("Waypoint {number} is in row {row}, above the piece in row {current}.",
                {{"number", number}, {"row", aim.y}, {"current", tick.before.y}});
    case Action::Locked:
      return tr("The piece locks at {pose}, which is not the target.", {{"pose", to_text(tick.after)}});
    default: break;
  }
  if (tick.obstacle)
    return paragraph(
        {tr("The piece would land short of waypoint {number}.", {{"number", number}}), in_the_way(tick.obstacle)});
  return tr("The piece would not come to rest on waypoint {number} at {pose}.",
            {{"number", number}, {"pose", to_text(aim)}});
}

std::string in_the_way(std::optional<Square> obstacle) {
  if (!obstacle) return "";
  return by_what_is_hit(*obstacle, {tr_noop("The cell at {cell} is in the way."), tr_noop("The floor is in the way."),
                                    tr_noop("The ceiling is in the way."), tr_noop("The wall is in the way.")});
}

std::string describe(const KickTry& kick) {
  const std::string result =
      kick.obstacle ? by_what_is_hit(*kick.obstacle, {tr_noop("hits the cell at {cell}"), tr_noop("hits the floor"),
                                                      tr_noop("hits the ceiling"), tr_noop("hits the wall")})
                    : tr("holds");
  return fmt::format("({},{}) {}", kick.offset.x, -kick.offset.y, result);
}

}  // namespace pathscope
