// A game whose pieces a person moves.
#include <algorithm>

#include "core/tetris/game.h"

namespace pathscope {
namespace {

/// Holding a key turns its press into the held key. One that is still held from the piece before counts afresh.
void note_repeat(std::vector<WellKey>& keys, WellKey held) {
  const auto pressed = std::ranges::find(keys.rbegin(), keys.rend(), input_of(held), input_of);
  if (pressed == keys.rend()) return keys.push_back(held);
  *pressed = held;
}

Review review_of(const Flight& flight, const Weights& weights) {
  const WellProblem& problem = flight.searched;
  const Placement cells = cells_of(flight.space.piece(), flight.pose);
  Review review{flight.space.piece(), flight.keys, std::nullopt, flight.spin, Well(flight.space.well()).lock(cells)};
  review.on_target = cells == problem.target && satisfies(flight.spin, problem.spin);
  if (const std::optional<Plan> plan = best_plan(problem, Prefer::Keys).plan)
    review.fewest = keys_of(problem.space, problem.from, plan->inputs);

  const std::vector<Candidate> ranking = rank_placements(problem.space, problem.from, weights);
  review.placements = static_cast<int>(ranking.size());
  if (const auto own = std::ranges::find(ranking, cells, &Candidate::cells); own != ranking.end())
    review.rank = 1 + static_cast<int>(std::ranges::find(ranking, own->merit, &Candidate::merit) - ranking.begin());
  return review;
}

}  // namespace

bool Game::awaits_act() const {
  return setup_->pilot == Pilot::Hand && !over() && flight_ && !flight_->locked && attacks_due_ == 0;
}

void Game::act(Act act) {
  if (!awaits_act() || !flight_) return;
  ++steps_;
  happening_ = Happening::Acted;
  Flight& flight = *flight_;
  const auto press = [&](WellKey key) {
    flight.keys.push_back(key);
    move_by_hand(flight, input_of(key));
  };
  const auto repeat = [&](WellKey held) {
    note_repeat(flight.keys, held);
    move_by_hand(flight, input_of(held));
  };
  switch (act) {
    case Act::Left: return press(WellKey::Left);
    case Act::Right: return press(WellKey::Right);
    case Act::Down: return press(WellKey::Down);
    case Act::Cw: return press(WellKey::Cw);
    case Act::Ccw: return press(WellKey::Ccw);
    case Act::Flip: return press(WellKey::Flip);
    case Act::ShiftLeft: return repeat(WellKey::DasLeft);
    case Act::ShiftRight: return repeat(WellKey::DasRight);
    case Act::SoftDrop: return repeat(WellKey::SoftDrop);
    case Act::Fall: return move_by_hand(flight, Input::Down);
    case Act::HardDrop:
    case Act::Lock: return lock_by_hand(flight);
    case Act::Hold:
      if (Flight* next = flight.by_hold || setup_->opening ? nullptr : swap_with_hold(flight)) follow_hand(*next);
      return;
    case Act::Attack: attacks_due_ += static_cast<int>(!setup_->opening); return;
    case Act::RivalStep: return;
  }
}

void Game::move_by_hand(Flight& flight, Input input) {
  const std::optional<Pose> to = flight.space.after(flight.pose, input);
  if (!to) return;
  flight.spin = spin_after(flight.space, std::exchange(flight.pose, *to), input);
  follow_hand(flight);
}

// The plan of a piece in hand is to drop, and its search is the way there from the spawn. A drill keeps its own target.
void Game::follow_hand(Flight& flight) {
  const Pose landing = flight.space.dropped(flight.pose);
  flight.player = Player({{landing}});
  if (setup_->opening) return;
  flight.target = cells_of(flight.space.piece(), landing);
  const Pose spawn = setup_->physics.spawn();
  flight.searched = {flight.space, flight.space.fits(spawn) ? flight.space.fallen(spawn) : flight.pose, flight.target,
                     flight.spin == Spin::None ? SpinDemand() : flight.spin};
  flight.searched_colours = stack_.colours;
}

void Game::lock_by_hand(Flight& flight) {
  flight.pose = flight.space.dropped(flight.pose);
  const Review& review = review_.emplace(review_of(flight, setup_->settings.weights));
  const bool flawless = review.on_target && review.spare() == 0;
  tally_.flawless += static_cast<int>(flawless);
  lock(flight);
  if (setup_->opening) ending_ = flawless ? Ending::Finished : Ending::None;
}

}  // namespace pathscope
