#include "core/tetris/search/game_timeline.h"

namespace pathscope {

void ScriptedGame::advance(Step count) {
  for (; count > 0 && !over(); --count) {
    for (auto due = std::ranges::equal_range(*attacks_, steps()).size(); due > 0; --due) order_attack();
    step();
  }
}

// A game is only about 3 KiB, and its steps are slow, so it has many more checkpoints than a search.
GameTimeline::GameTimeline(GameSetup setup)
    : states_(std::make_unique<ScriptedGame>(std::move(setup), attacks_), {.first_interval = 64, .count = 8192}) {}

void GameTimeline::set_attacks(std::vector<Step> attacks) {
  const auto [old, fresh] = std::ranges::mismatch(*attacks_, attacks);
  const Step same_until =
      std::min(old == attacks_->end() ? kNoLimit : *old, fresh == attacks.end() ? kNoLimit : *fresh);
  *attacks_ = std::move(attacks);
  if (same_until >= scout().steps()) return;
  states_.forget_after(same_until);
  // Far enough for the attack to show at once.
  work(same_until + 2 - scout().steps());
}

void GameTimeline::seek(Step step) {
  states_.seek(step);
  while (!arrived() && target() <= scout().steps()) states_.work(states_.scouted() ? kNoLimit : 1);
}

void GameTimeline::work(Step steps) {
  const Step until = scout().steps() + steps;
  while (scout().steps() < until && !scout().over()) states_.scout_ahead(until - scout().steps());
  seek(target());
}

Step GameTimeline::spawn_of(std::int64_t piece) const {
  const auto before = [piece](const auto& game) { return game->tally().spawned < piece; };
  const auto later = std::ranges::partition_point(*states_.checkpoints(), before);
  if (later == states_.checkpoints()->begin()) return 0;
  const std::unique_ptr<ScriptedGame> game = (*std::prev(later))->clone();
  while (before(game) && game->steps() < scout().steps()) game->advance(1);
  return game->steps();
}

}  // namespace pathscope
