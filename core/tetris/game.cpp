#include "core/tetris/game.h"
#include <bit>

namespace pathscope {
namespace {

/// A piece pulled down more rows than the well has is being kicked back up as fast as it falls.
constexpr int kMostPulls = kWellRows;

bool is_due(std::int64_t ticks, int every) { return every > 0 && ticks % every == 0; }

/// Whether the player's next input repeats its last. Half way through a held key the target is no fewer keys away, so
/// a new search could turn back.
bool holds_key(const Flight& flight) {
  const std::optional<Input> next = Player(flight.player).tick(flight.space, flight.pose).input;
  return flight.last_tick && next && next == flight.last_tick->input;
}

/// The spin with which the rest of the plan locks the piece.
Spin spin_to_come(const Flight& flight) {
  const std::vector<Input> inputs = inputs_made(dry_run(flight.space, flight.pose, flight.player));
  return inputs.empty() ? flight.spin : spin_of(flight.space, flight.pose, inputs);
}

Flight new_flight(const PoseSpace& space, Pose from, const Placement& target, std::vector<Waypoint> waypoints) {
  return {space, from, target, Player(std::move(waypoints)), {space, from, target}};
}

}  // namespace

// The holes have a generator of their own, so that attacks do not change which pieces a seed deals.
Game::Game(GameSetup setup)
    : setup_(std::make_shared<const GameSetup>(std::move(setup))),
      stack_(setup_->stack),
      queue_(setup_->settings.queue, setup_->settings.seed),
      holes_(Random(setup_->settings.seed).next()) {
  if (const std::optional<Opening>& opening = setup_->opening) {
    open(*opening);
  } else if (setup_->settings.pieces <= 0) {
    ending_ = Ending::Finished;
  } else if (!awaits_suggestion()) {
    spawn();
  }
}

void Game::step() {
  if (over() || !flight_ || awaits_act() || awaits_suggestion()) return;
  ++steps_;
  Flight& flight = *flight_;
  if (const std::optional<Opening>& drill = setup_->opening; flight.locked && drill && setup_->pilot == Pilot::Hand)
    return open(*drill);
  if (flight.locked) return stack_.well.full_rows() != 0 ? clear() : spawn();
  if (attacks_due_ > 0) return attack(flight);
  // Gravity never locks a piece: only the player does.
  if (std::exchange(pull_due_, false) && flight.space.after(flight.pose, Input::Down)) return pull(flight);
  tick(flight);
}

void Game::open(const Opening& opening) {
  stack_ = setup_->stack;
  happening_ = Happening::Spawned;
  ++tally_.spawned;
  Flight& flight = flight_.emplace(new_flight({stack_.well, opening.piece, setup_->rules, setup_->physics},
                                              opening.from, opening.target, opening.waypoints));
  flight.demand = flight.searched.spin = opening.spin;
  flight.searched_colours = stack_.colours;
  if (setup_->pilot == Pilot::Hand) follow_hand(flight);
}

Flight* Game::deal(Piece piece) {
  const PoseSpace space(stack_.well, piece, setup_->rules, setup_->physics);
  const Pose from = setup_->physics.spawn();
  if (!space.fits(from)) {
    happening_ = Happening::BlockedOut;
    ending_ = Ending::ToppedOut;
    return nullptr;
  }
  happening_ = Happening::Spawned;
  pull_due_ = false;
  return &flight_.emplace(new_flight(space, space.fallen(from), {}, {}));
}

Flight* Game::swap_with_hold(const Flight& flight) {
  const std::optional<Piece> released = std::exchange(held_, flight.space.piece());
  Flight* next = deal(released ? *released : queue_.take());
  if (next != nullptr) next->by_hold = true;
  return next;
}

void Game::spawn() {
  Flight* flight = deal(queue_.take());
  if (flight == nullptr) return;
  ++tally_.spawned;
  setup_->pilot == Pilot::Hand ? follow_hand(*flight) : choose_and_plan(*flight, false);
}

void Game::tick(Flight& flight) {
  const GameSettings& settings = setup_->settings;
  const bool arrived = cells_of(flight.space.piece(), flight.pose) == flight.target;
  if (settings.control == Control::Search && !flight.just_searched && !arrived &&
      (setup_->prefer != Prefer::Keys || !holds_key(flight)))
    plan(flight);

  const Tick tick = flight.player.tick(flight.space, flight.pose);
  happening_ = Happening::Ticked;
  flight.last_tick = tick;
  if (tick.after != tick.before) {
    flight.trail.push_back(tick.before);
    flight.spin = tick.input ? spin_after(flight.space, tick.before, *tick.input) : Spin::None;
  }
  flight.pose = tick.after;
  flight.just_searched = false;
  if (is_due(++tally_.ticks, settings.attack_every)) ++attacks_due_;
  pull_due_ = is_due(++flight.ticks, settings.gravity_every);

  if (tick.action == Action::Locked) {
    lock(flight);
  } else if (is_final(tick.action)) {
    ending_ = Ending::GaveUp;
  }
}

void Game::lock(Flight& flight) {
  const Placement cells = cells_of(flight.space.piece(), flight.pose);
  for (const Square cell : cells) stack_.fill(cell, flight.space.piece());
  flight.locked = true;
  ++tally_.pieces;
  if (cells != flight.target) ++tally_.misdrops;
  const int lines = std::popcount(stack_.well.full_rows());
  combo_ = lines > 0 ? combo_ + 1 : 0;
  if (lines > 0) back_to_back_ = lines >= 4 || flight.spin != Spin::None;
  if (lines == 0) end_if_all_played();
}

void Game::clear() {
  happening_ = Happening::Cleared;
  cleared_ = stack_.clear_full_rows();
  tally_.lines += cleared_;
  end_if_all_played();
}

void Game::end_if_all_played() {
  if (tally_.pieces >= setup_->settings.pieces) ending_ = Ending::Finished;
}

void Game::attack(Flight& flight) {
  --attacks_due_;
  Stack lifted = stack_;
  lifted.add_garbage(holes_.below(kWellWidth));
  const PoseSpace space = flight.space.with(lifted.well);
  const bool overlapped = !space.fits(flight.pose);
  const Pose pose{flight.pose.x, flight.pose.y - static_cast<int>(overlapped), flight.pose.turn};
  if (stack_.well.top() == kTopRow || !space.fits(pose)) {
    happening_ = Happening::PushedOut;
    ending_ = Ending::ToppedOut;
    return;
  }

  happening_ = Happening::Attacked;
  stack_ = lifted;
  flight.space = space;
  flight.pose = space.fallen(pose);
  if (!space.rests(pose)) flight.spin = Spin::None;
  ++tally_.attacks;
  if (setup_->pilot == Pilot::Hand) return follow_hand(flight);
  for (Square& cell : flight.target) --cell.y;
  for (LineMove& move : flight.expected) {
    for (Square& cell : move.cells) --cell.y;
  }
  flight.player.lift_waypoints();
  flight.trail.clear();
  Recheck& result = flight.recheck.emplace(recheck(flight));
  result.piece_lifted = overlapped;
  ++tally_.verdicts[static_cast<std::size_t>(result.verdict)];
}

void Game::pull(Flight& flight) {
  happening_ = Happening::Pulled;
  flight.trail.push_back(flight.pose);
  ++flight.pose.y;
  ++flight.pulls;
  Recheck result = recheck(flight);
  if (result.verdict == (setup_->settings.control == Control::Search ? Verdict::Replanned : Verdict::Kept)) return;
  result.by_gravity = true;
  flight.recheck = std::move(result);
  ++tally_.spoiled;
}

Recheck Game::recheck(Flight& flight) {
  Recheck result{.step = steps_, .old_target = flight.target, .old_waypoints = flight.player.waypoints()};
  const Piece piece = flight.space.piece();
  PlanCheck check;
  if (setup_->settings.control == Control::Waypoints) {
    check = check_plan(flight.space, flight.pose, flight.player, flight.target);
    tally_.dry_ticks += check.ticks;
    if (flight.demand && check.locks_on_target) check.locks_on_target = spin_to_come(flight) == *flight.demand;
    if (!check.locks_on_target || flight.pulls > kMostPulls)
      result.old_ticks = dry_run(flight.space, flight.pose, flight.player);
  }

  const Placement below = cells_of(piece, flight.space.dropped(flight.pose));
  const bool supported = stack_.well.supports(flight.target);
  if (flight.pulls > kMostPulls && flight.target != below) {
    result.verdict = Verdict::Retargeted;
    result.lost = Lost::GravityLoop;
    flight.target = below;
    flight.demand.reset();
    flight.expected.clear();
    plan(flight);
  } else if (check.locks_on_target) {
    result.verdict = Verdict::Kept;
  } else if (supported && plan(flight)) {
    result.verdict = Verdict::Replanned;
  } else {
    result.verdict = Verdict::Retargeted;
    result.lost = supported ? Lost::Unreachable : Lost::Unsupported;
    choose_and_plan(flight, true);
  }
  return result;
}

bool Game::plan(Flight& flight) {
  flight.searched = {flight.space, flight.pose, flight.target, flight.demand, flight.spin};
  flight.searched_colours = stack_.colours;
  Planned planned = best_plan(flight.searched, setup_->prefer);
  ++tally_.searches;
  tally_.expanded += planned.expanded;
  if (!planned.plan) return false;
  flight.player = Player(std::move(planned.plan->waypoints));
  flight.just_searched = true;
  return true;
}

}  // namespace pathscope
