#include "core/tetris/search/game_timeline.h"

namespace pathscope {

bool ScriptedGame::finished() const {
  return over() || (awaits_act() && acts_used_ >= script_->acts.size()) ||
         (awaits_suggestion() && moves_used_ >= script_->moves.size());
}

Step ScriptedGame::steps_worth(Step steps) const {
  const GameSettings& settings = setup().settings;
  return std::max<Step>(1, steps / (1 + settings.preview * settings.beam * (settings.hold ? 2 : 1) / 8));
}

void ScriptedGame::advance(Step count) {
  for (; count > 0 && !finished(); --count) {
    for (auto due = std::ranges::equal_range(script_->attacks, steps()).size(); due > 0; --due) order_attack();
    if (awaits_act()) {
      play(static_cast<Act>(script_->acts[acts_used_++]));
    } else if (awaits_suggestion()) {
      const std::span<const BotMove> moves = std::span(script_->moves).subspan(moves_used_);
      std::size_t length = 1;
      while (length < moves.size() && moves[length - 1].or_else) ++length;
      suggest(moves.first(length));
      moves_used_ += length;
    } else {
      advance_one();
    }
  }
}

// A game is only a few KiB, and its steps are slow, so it has many more checkpoints than a search.
GameTimeline::GameTimeline(const GameSetup& setup, bool with_rival)
    : states_(std::make_unique<ScriptedGame>(setup, with_rival, script_), {.first_interval = 64, .count = 8192}) {}

void GameTimeline::set_script(GameScript script) {
  const auto [old, fresh] = std::ranges::mismatch(script_->attacks, script.attacks);
  Step same_until =
      std::min(old == script_->attacks.end() ? kNoLimit : *old, fresh == script.attacks.end() ? kNoLimit : *fresh);
  const auto same_acts =
      static_cast<std::size_t>(std::ranges::mismatch(script_->acts, script.acts).in2 - script.acts.begin());
  const auto same_moves =
      static_cast<std::size_t>(std::ranges::mismatch(script_->moves, script.moves).in2 - script.moves.begin());
  const auto still_holds = [&](const ScriptedGame& game) {
    return game.acts_used() <= same_acts && game.moves_used() <= same_moves;
  };
  *script_ = std::move(script);

  // Far enough for an attack to show at once, or to come back to where the acts were cut off.
  Step caught_up = same_until + 2;
  if (!still_holds(scout())) {
    const auto stale =
        std::ranges::partition_point(*states_.checkpoints(), [&](const auto& game) { return still_holds(*game); });
    caught_up = std::min(caught_up, stale == states_.checkpoints()->end() ? scout().steps() : (*stale)->steps());
    same_until = std::min(same_until, (*std::prev(stale))->steps());
  }
  if (same_until >= scout().steps()) return;
  states_.forget_after(same_until);
  scout_to(caught_up);
}

void GameTimeline::seek(Step step) {
  states_.seek(step);
  while (!arrived() && target() <= scout().steps()) states_.work(states_.scouted() ? kNoLimit : 1);
}

void GameTimeline::work(Step steps) { scout_to(scout().steps() + scout().steps_worth(steps)); }

void GameTimeline::scout_to(Step step) {
  while (scout().steps() < step && !scout().finished()) states_.scout_ahead(step - scout().steps());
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
