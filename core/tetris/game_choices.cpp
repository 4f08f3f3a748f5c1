// Where a game's pieces are to go: the central AI's choice, or a bot's.
#include <algorithm>
#include "core/tetris/game.h"
#include "core/tetris/reach.h"

namespace pathscope {

// A piece that fits can always drop, so there is always a choice, and it is always reachable.
void Game::choose_and_plan(Flight& flight, bool committed) {
  const GameSettings& settings = setup_->settings;
  flight.demand.reset();
  if (setup_->pilot != Pilot::Ai || (settings.preview == 0 && !settings.hold)) {
    flight.target = rank_placements(flight.space, flight.pose, settings.weights).front().cells;
    plan(flight);
    return;
  }

  // With no preview, hold gives a choice only once it has a piece in it.
  Flight* playing = settings.preview == 0 && !held_ && !committed ? swap_with_hold(flight) : &flight;
  if (playing == nullptr) return;
  std::vector<Piece> pieces = queue_.preview(static_cast<std::size_t>(settings.preview));
  pieces.insert(pieces.begin(), playing->space.piece());
  const auto foresight = std::make_shared<const LookAhead>(
      LookAhead{stack_, setup_->rules, setup_->physics, std::move(pieces), playing->pose, held_, settings.hold,
                committed || playing->by_hold, settings.weights, settings.beam});
  const std::vector<LineMove> line = before_clears(stack_.well, best_line(*foresight));
  if (line.front().by_hold) playing = swap_with_hold(*playing);
  if (playing == nullptr) return;
  playing->foresight = foresight;
  playing->target = line.front().cells;
  playing->expected.assign(line.begin() + 1, line.end());
  plan(*playing);
}

bool Game::awaits_suggestion() const {
  if (setup_->pilot != Pilot::Bot || over() || (flight_ && (!flight_->locked || stack_.well.full_rows() != 0)))
    return false;
  return stack_.well.fits(cells_of(queue_.preview(1).front(), setup_->physics.spawn()));
}

void Game::suggest(std::span<const BotMove> moves) {
  if (!awaits_suggestion()) return;
  ++steps_;
  objections_.clear();
  if (std::ranges::none_of(moves, [this](const BotMove& move) { return try_bot_move(move); })) {
    happening_ = Happening::Refused;
    ending_ = Ending::Forfeited;
  }
  tally_.objections += std::ssize(objections_);
}

bool Game::try_bot_move(const BotMove& move) {
  const auto object = [&](Objection::Kind kind) {
    objections_.push_back({kind, move});
    return false;
  };
  const std::vector<Piece> coming = queue_.preview(2);
  if (move.piece != coming[0] && move.piece != held_.value_or(coming[1])) return object(Objection::Kind::NotOffered);
  if (!stack_.well.fits(move.cells())) return object(Objection::Kind::Overlaps);
  WellProblem problem{{stack_.well, move.piece, setup_->rules, setup_->physics}, setup_->physics.spawn(), move.cells()};
  if (!is_solvable(problem)) return object(Objection::Kind::Unreachable);
  if (move.piece == Piece::T || move.spin != Spin::None) problem.spin = move.spin;
  if (problem.spin && !is_solvable(problem)) {
    object(Objection::Kind::WrongSpin);
    problem.spin.reset();
  }

  Flight* flight = deal(queue_.take());
  if (flight != nullptr && move.piece != coming[0]) flight = swap_with_hold(*flight);
  if (flight == nullptr) return false;
  ++tally_.spawned;
  flight->target = problem.target;
  flight->demand = problem.spin;
  return plan(*flight);
}

}  // namespace pathscope
