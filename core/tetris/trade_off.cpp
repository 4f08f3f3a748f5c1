#include "core/tetris/trade_off.h"

namespace pathscope {

TradeOff::TradeOff(GameSettings settings, TurnRules rules, Prefer prefer)
    : setup_{.rules = rules, .prefer = prefer, .settings = std::move(settings)} {
  for (const int every : {0, 60, 20, 11, 7, 5, 4, 3}) rows_.push_back({every});
}

void TradeOff::work(Step steps) {
  for (; steps > 0 && !finished(); --steps) {
    TradeOffRow& row = rows_[measured_ / 2];
    const auto control = static_cast<Control>(measured_ % 2);
    if (!game_) {
      GameSetup setup = setup_;
      setup.settings.seed += games_++;
      setup.settings.pieces -= static_cast<int>(effort_.pieces);
      setup.settings.attack_every = row.attack_every;
      setup.settings.control = control;
      game_.emplace(std::move(setup));
    }
    game_->step();
    if (!game_->over()) continue;

    const Tally& tally = game_->tally();
    effort_.pieces += tally.spawned;
    effort_.expanded += tally.expanded;
    effort_.searches += tally.searches;
    effort_.dry_ticks += tally.dry_ticks;
    game_.reset();
    if (effort_.pieces < setup_.settings.pieces) continue;
    (control == Control::Waypoints ? row.waypoints : row.search) = std::exchange(effort_, {});
    games_ = 0;
    ++measured_;
  }
}

double TradeOff::progress() const {
  const std::int64_t spawned = effort_.pieces + (game_ ? game_->tally().spawned : 0);
  const double part = static_cast<double>(spawned) / std::max(1, setup_.settings.pieces);
  return (static_cast<double>(measured_) + part) / static_cast<double>(2 * rows_.size());
}

}  // namespace pathscope
