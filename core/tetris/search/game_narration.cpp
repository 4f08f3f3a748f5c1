#include "core/tetris/search/game_narration.h"

#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

std::string describe_spawn(const Game& game, const Flight& flight) {
  const std::string waypoints = counted(std::ssize(flight.player.waypoints()), "waypoint");
  const std::string_view piece = name_of(flight.space.piece());
  if (game.steps() == 0 && game.setup().opening)
    return fmt::format("The player takes the {} and {}.", piece, waypoints);
  const Approach approach = Approaches(flight.space, flight.pose).to(flight.target);
  const std::string choice =
      fmt::format("Piece {}, {}: the AI chose a {}, the best of {}", game.tally().spawned, piece, name_of(approach),
                  counted(std::ssize(reachable_placements(flight.space, flight.pose)), "placement"));
  if (game.setup().settings.control == Control::Search) return choice + ". A* will search before every move.";
  return fmt::format("{}, and A* stored the way as {}.", choice, waypoints);
}

std::string describe_tick(const Game& game, const Flight& flight, const Tick& tick) {
  if (flight.locked && cells_of(flight.space.piece(), flight.pose) != flight.target)
    return fmt::format("A misdrop: {}.", failure_of(tick, flight.player.waypoints()));
  if (game.setup().settings.control == Control::Waypoints) return describe(tick, flight.player.waypoints());
  if (tick.action == Action::Locked) return "The piece is on its target, and locks.";
  return fmt::format("Searched again from {}; the best way begins with {}.", to_text(tick.before),
                     tick.input ? name_of(*tick.input) : "the hard drop");
}

std::string describe_step(const Game& game) {
  const std::optional<Flight>& flight = game.flight();
  if (game.happening() == Happening::BlockedOut) return "Topped out: the next piece has no room to spawn.";
  if (game.happening() == Happening::PushedOut)
    return "Topped out: another row of garbage would not fit under the ceiling.";
  if (game.happening() == Happening::Cleared) return fmt::format("{} cleared.", counted(game.cleared(), "line"));
  if (!flight) return "There is no piece to play.";
  if (game.happening() == Happening::Ticked && flight->last_tick)
    return describe_tick(game, *flight, *flight->last_tick);
  if (game.happening() == Happening::Spawned) return describe_spawn(game, *flight);
  if (flight->recheck && flight->recheck->step == game.steps()) return describe(*flight->recheck);
  return game.setup().settings.control == Control::Search
             ? "Gravity pulls the piece down a row. A new search still reaches the target."
             : "Gravity pulls the piece down a row. In a dry run the waypoints still land on the target.";
}

std::string describe_verdict(const Recheck& recheck) {
  if (recheck.verdict == Verdict::Kept) return "Plan kept: in a dry run its waypoints still land on the target.";
  if (recheck.verdict == Verdict::Replanned) {
    if (recheck.old_ticks.empty()) return "Replanned: no plan is stored, and a new search still reaches the target.";
    return fmt::format("Replanned to the same target: {}.",
                       failure_of(recheck.old_ticks.back(), recheck.old_waypoints));
  }
  switch (recheck.lost) {
    case Lost::Unsupported: return "Retargeted by the AI: the old target has nothing under it to rest on.";
    case Lost::GravityLoop:
      return "Retargeted to straight below: gravity keeps undoing the kicks that the old target needs.";
    case Lost::Unreachable: break;
  }
  return "Retargeted by the AI: no inputs reach the old target any more.";
}

}  // namespace

std::string describe(const Recheck& recheck) {
  const std::string_view cause = recheck.by_gravity     ? "Gravity pulls the piece down a row."
                                 : recheck.piece_lifted ? "An attack lifts the stack and the piece."
                                                        : "An attack lifts the stack.";
  return fmt::format("{} {}", cause, describe_verdict(recheck));
}

std::string describe(const Game& game) {
  std::string sentence = describe_step(game);
  if (game.over() && !game.setup().opening) {
    sentence += fmt::format(" The game ends after {} and {}.", counted(game.tally().pieces, "piece"),
                            counted(game.tally().lines, "line"));
  }
  return sentence;
}

}  // namespace pathscope
