#include "core/tetris/search/game_narration.h"

#include "core/base/catalogue.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

std::string describe_spawn(const Game& game, const Flight& flight) {
  const auto waypoints = std::ssize(flight.player.waypoints());
  const std::string_view piece = name_of(flight.space.piece());
  if (game.steps() == 0 && game.setup().opening)
    return tr_n("The player takes the {piece} and {count} waypoint.",
                "The player takes the {piece} and {count} waypoints.", waypoints, {{"piece", piece}});
  constexpr auto kChoices = names(tr_noop("Piece {number}, {piece}: the AI chose a drop, the best of {count}."),
                                  tr_noop("Piece {number}, {piece}: the AI chose a tuck, the best of {count}."),
                                  tr_noop("Piece {number}, {piece}: the AI chose a twist, the best of {count}."));
  const Approach approach = Approaches(flight.space, flight.pose).to(flight.target);
  const std::string choice = tr(kChoices[static_cast<std::size_t>(approach)],
                                {{"number", game.tally().spawned},
                                 {"piece", piece},
                                 {"count", reachable_placements(flight.space, flight.pose).size()}});
  if (game.setup().settings.control == Control::Search)
    return paragraph({choice, tr("A* will search before every move.")});
  return paragraph(
      {choice, tr_n("A* stored the way as {count} waypoint.", "A* stored the way as {count} waypoints.", waypoints)});
}

std::string describe_tick(const Game& game, const Flight& flight, const Tick& tick) {
  if (flight.locked && cells_of(flight.space.piece(), flight.pose) != flight.target)
    return paragraph({tr("A misdrop."), failure_of(tick, flight.player.waypoints())});
  if (flight.locked && flight.spin != Spin::None)
    return flight.spin == Spin::Full
               ? tr("The piece locks after a turn, with three or more corners blocked: a full T-spin.")
               : tr("The piece locks after a turn, with three or more corners blocked: a mini T-spin.");
  if (game.setup().settings.control == Control::Waypoints) return describe(tick, flight.player.waypoints());
  if (tick.action == Action::Locked) return tr("The piece is on its target, and locks.");
  if (!tick.input)
    return tr("Searched again from {pose}; the best way begins with the hard drop.", {{"pose", to_text(tick.before)}});
  return tr("Searched again from {pose}; the best way begins with {input}.",
            {{"pose", to_text(tick.before)}, {"input", label_of(*tick.input)}});
}

std::string describe_step(const Game& game) {
  const std::optional<Flight>& flight = game.flight();
  if (game.happening() == Happening::BlockedOut) return tr("Topped out: the next piece has no room to spawn.");
  if (game.happening() == Happening::PushedOut)
    return tr("Topped out: another row of garbage would not fit under the ceiling.");
  if (game.happening() == Happening::Cleared)
    return tr_n("{count} line cleared.", "{count} lines cleared.", game.cleared());
  if (!flight) return tr("There is no piece to play.");
  if (game.happening() == Happening::Ticked && flight->last_tick)
    return describe_tick(game, *flight, *flight->last_tick);
  if (game.happening() == Happening::Spawned) return describe_spawn(game, *flight);
  if (flight->recheck && flight->recheck->step == game.steps()) return describe(*flight->recheck);
  return game.setup().settings.control == Control::Search
             ? tr("Gravity pulls the piece down a row. A new search still reaches the target.")
             : tr("Gravity pulls the piece down a row. In a dry run the waypoints still land on the target.");
}

std::string describe_verdict(const Recheck& recheck) {
  if (recheck.verdict == Verdict::Kept) return tr("Plan kept: in a dry run its waypoints still land on the target.");
  if (recheck.verdict == Verdict::Replanned) {
    if (recheck.old_ticks.empty())
      return tr("Replanned: no plan is stored, and a new search still reaches the target.");
    return paragraph({tr("Replanned to the same target, as the old plan now fails."),
                      failure_of(recheck.old_ticks.back(), recheck.old_waypoints)});
  }
  switch (recheck.lost) {
    case Lost::Unsupported: return tr("Retargeted by the AI: the old target has nothing under it to rest on.");
    case Lost::GravityLoop:
      return tr("Retargeted to straight below: gravity keeps undoing the kicks that the old target needs.");
    case Lost::Unreachable: break;
  }
  return tr("Retargeted by the AI: no inputs reach the old target any more.");
}

}  // namespace

std::string describe(const Recheck& recheck) {
  const std::string_view cause = recheck.by_gravity     ? tr("Gravity pulls the piece down a row.")
                                 : recheck.piece_lifted ? tr("An attack lifts the stack and the piece.")
                                                        : tr("An attack lifts the stack.");
  return paragraph({cause, describe_verdict(recheck)});
}

std::string describe(const Game& game) {
  if (!game.over() || game.setup().opening) return describe_step(game);
  return paragraph(
      {describe_step(game),
       tr_n("The game ends after {count} piece.", "The game ends after {count} pieces.", game.tally().pieces),
       tr_n("It cleared {count} line.", "It cleared {count} lines.", game.tally().lines)});
}

}  // namespace pathscope
