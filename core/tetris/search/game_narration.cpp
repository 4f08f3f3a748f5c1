#include "core/tetris/search/game_narration.h"

#include "core/base/catalogue.h"
#include "core/tetris/files/well_report.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/key_narration.h"
#include "core/tetris/search/player_narration.h"

namespace pathscope {
namespace {

std::string objections_to(const Game& game) {
  constexpr std::size_t kMostTold = 2;
  std::string text;
  for (const Objection& objection : std::span(game.objections()).first(std::min(kMostTold, game.objections().size())))
    text = paragraph({text, describe(objection, game)});
  return text;
}

std::string describe_choice(const Game& game, const Flight& flight) {
  const std::string_view piece = name_of(flight.space.piece());
  const std::int64_t number = game.tally().spawned;
  if (game.setup().pilot == Pilot::Bot)
    return paragraph({objections_to(game),
                      tr("Piece {number}, {piece}: the bot chose its place.", {{"number", number}, {"piece", piece}})});
  if (!flight.expected.empty()) {
    return tr_n("Piece {number}, {piece}: the AI chose its place with {count} more piece in mind.",
                "Piece {number}, {piece}: the AI chose its place with {count} more pieces in mind.",
                std::ssize(flight.expected), {{"number", number}, {"piece", piece}});
  }
  constexpr auto kChoices = names(tr_noop("Piece {number}, {piece}: the AI chose a drop, the best of {count}."),
                                  tr_noop("Piece {number}, {piece}: the AI chose a tuck, the best of {count}."),
                                  tr_noop("Piece {number}, {piece}: the AI chose a twist, the best of {count}."));
  const Approach approach = Approaches(flight.space, flight.pose).to(flight.target);
  return tr(kChoices[static_cast<std::size_t>(approach)],
            {{"number", number}, {"piece", piece}, {"count", reachable_placements(flight.space, flight.pose).size()}});
}

std::string describe_drill(const Game& game) {
  const std::optional<Review>& review = game.review();
  if (!review) return tr("Put the piece on the green target in the fewest keys, and end with the hard drop.");
  if (game.over())
    return tr_n("Done in the fewest keys, at the first try.", "Done in the fewest keys, at try {count}.",
                game.tally().pieces);
  if (!review->on_target) return tr("That missed the target, or its spin. Try again.");
  return tr_n("On target, but with {count} key to spare. Try again.",
              "On target, but with {count} keys to spare. Try again.", review->spare());
}

std::string describe_spawn(const Game& game, const Flight& flight) {
  const auto waypoints = std::ssize(flight.player.waypoints());
  const std::string_view piece = name_of(flight.space.piece());
  if (game.steps() == 0 && game.setup().opening)
    return tr_n("The player takes the {piece} and {count} waypoint.",
                "The player takes the {piece} and {count} waypoints.", waypoints, {{"piece", piece}});
  const std::optional<Piece> held = flight.by_hold ? game.held() : std::nullopt;
  const std::string choice =
      paragraph({describe_choice(game, flight), held ? tr("The {piece} is held.", {{"piece", name_of(*held)}}) : ""});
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
  if (game.ending() == Ending::Won) return tr("The AI has topped out. You win.");
  if (game.setup().pilot == Pilot::Hand) {
    const std::optional<Review>& review = game.review();
    if (game.setup().opening) return describe_drill(game);
    return review ? describe(*review) : tr("After each piece, your keys are shown beside the fewest.");
  }
  if (game.happening() == Happening::Refused)
    return paragraph({objections_to(game), tr("None of its moves can be played, so the bot forfeits.")});
  if (!flight && game.awaits_suggestion()) return tr("The bot has yet to choose its first move.");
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

std::string describe(const Objection& objection, const Game& game) {
  const BotMove& move = objection.move;
  const std::string_view piece = name_of(move.piece);
  const std::string cells = cells_text(move.cells());
  if (objection.kind == Objection::Kind::NotOffered)
    return tr("The bot would play the {piece}, which is neither in play nor to be had by hold.", {{"piece", piece}});
  if (objection.kind == Objection::Kind::Overlaps)
    return tr("The bot's {piece} at {cells} is not in empty cells of the well.", {{"piece", piece}, {"cells", cells}});

  const GameSetup& setup = game.setup();
  const PoseSpace space(game.stack().well, move.piece, setup.rules, setup.physics);
  const bool spawns = space.fits(setup.physics.spawn());
  WellProblem problem{space, spawns ? space.fallen(setup.physics.spawn()) : Pose(), move.cells()};
  if (objection.kind == Objection::Kind::WrongSpin) problem.spin = move.spin;
  const std::string cause = spawns ? cause_of(problem, why_not(problem)) : tr("It has no room to spawn.");
  if (objection.kind == Objection::Kind::Unreachable)
    return paragraph(
        {tr("The bot's {piece} at {cells} cannot be reached.", {{"piece", piece}, {"cells", cells}}), cause});
  return paragraph({tr("The bot claims the wrong spin for its {piece} at {cells}: {spin}.",
                       {{"piece", piece}, {"cells", cells}, {"spin", label_of(move.spin)}}),
                    cause});
}

std::string describe(const Review& review) {
  const std::string_view piece = name_of(review.piece);
  const auto keys = std::ssize(review.keys);
  std::string finesse = review.spare() == 0
                            ? tr_n("Your {piece} took {count} key, with none to spare.",
                                   "Your {piece} took {count} keys, with none to spare.", keys, {{"piece", piece}})
                            : tr_n("Your {piece} took {count} key; the fewest is {fewest}.",
                                   "Your {piece} took {count} keys; the fewest is {fewest}.", keys,
                                   {{"piece", piece}, {"fewest", keys - review.spare()}});
  if (review.rank == 0) return finesse;
  return paragraph({finesse, review.rank == 1 ? tr("The AI would have put it there too.")
                                              : tr("The AI ranks that place {rank} of {count}.",
                                                   {{"rank", review.rank}, {"count", review.placements}})});
}

std::string describe(const Game& game) {
  if (!game.over() || game.setup().opening) return describe_step(game);
  return paragraph(
      {describe_step(game),
       tr_n("The game ends after {count} piece.", "The game ends after {count} pieces.", game.tally().pieces),
       tr_n("It cleared {count} line.", "It cleared {count} lines.", game.tally().lines)});
}

}  // namespace pathscope
