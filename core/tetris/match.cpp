#include "core/tetris/match.h"

namespace pathscope {
namespace {

void pass_on_lines(const Game& clearing, Game& attacked) {
  for (int line = 0; clearing.happening() == Happening::Cleared && line < clearing.cleared(); ++line)
    attacked.order_attack();
}

}  // namespace

Match::Match(const GameSetup& setup, bool with_rival) : Game(setup) {
  if (!with_rival) return;
  GameSetup theirs = setup;
  theirs.pilot = Pilot::Ai;
  theirs.settings.attack_every = theirs.settings.gravity_every = 0;
  rival_.emplace(std::move(theirs));
}

void Match::advance_one() {
  const Step before = steps();
  step();
  if (rival_ && steps() > before) pass_on_lines(*this, *rival_);
}

void Match::play(Act act) {
  if (act != Act::RivalStep || !rival_) return Game::act(act);
  if (!awaits_act()) return;
  pass();
  rival_->step();
  pass_on_lines(*rival_, *this);
  if (rival_->over()) end(rival_->ending() == Ending::ToppedOut ? Ending::Won : Ending::Finished);
}

void Match::settle() {
  while (!over() && !awaits_act() && !awaits_suggestion()) advance_one();
}

}  // namespace pathscope
