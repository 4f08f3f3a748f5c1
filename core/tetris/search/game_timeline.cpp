#include "core/tetris/search/game_timeline.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostGameCheckpoints = 8192;  // About 3 KiB each.

}  // namespace

GameTimeline::GameTimeline(GameSetup setup) : scout_(std::move(setup)), shown_(scout_), checkpoints_{scout_} {}

void GameTimeline::advance(Game& game) const {
  for (auto count = std::ranges::equal_range(attacks_, game.steps()).size(); count > 0; --count) game.order_attack();
  game.step();
}

void GameTimeline::set_attacks(std::vector<Step> attacks) {
  const auto [old, fresh] = std::ranges::mismatch(attacks_, attacks);
  const Step same_until = std::min(old == attacks_.end() ? kNoLimit : *old, fresh == attacks.end() ? kNoLimit : *fresh);
  attacks_ = std::move(attacks);
  if (same_until >= scout_.steps()) return;
  while (checkpoints_.size() > 1 && checkpoints_.back().steps() > same_until) checkpoints_.pop_back();
  scout_ = checkpoints_.back();
  if (shown_.steps() > same_until) shown_ = scout_;
  // Far enough for the attack to show at once.
  work(same_until + 1 - scout_.steps());
}

void GameTimeline::seek(Step step) {
  target_ = std::clamp<Step>(step, 0, scout_.over() ? scout_.steps() : kNoLimit);
  if (target_ > scout_.steps()) return;
  const Game& checkpoint = checkpoints_[static_cast<std::size_t>(target_ / interval_)];
  if (shown_.steps() > target_ || shown_.steps() < checkpoint.steps()) shown_ = checkpoint;
  while (shown_.steps() < target_) advance(shown_);
}

void GameTimeline::work(Step steps) {
  for (; steps > 0 && !scout_.over(); --steps) {
    advance(scout_);
    if (scout_.steps() % interval_ != 0) continue;
    checkpoints_.push_back(scout_);
    if (checkpoints_.size() <= kMostGameCheckpoints) continue;
    interval_ *= 2;
    std::erase_if(checkpoints_, [this](const Game& game) { return game.steps() % interval_ != 0; });
  }
  seek(target_);
}

Step GameTimeline::spawn_of(std::int64_t piece) const {
  const auto before = [piece](const Game& game) { return game.tally().spawned < piece; };
  const auto later = std::ranges::partition_point(checkpoints_, before);
  if (later == checkpoints_.begin()) return 0;
  Game game = *std::prev(later);
  while (before(game) && game.steps() < scout_.steps()) advance(game);
  return game.steps();
}

}  // namespace pathscope
