#include "core/tetris/trade_off.h"

namespace pathscope {

TradeOff::TradeOff(GameSettings settings, TurnRules rules, Prefer prefer, Physics physics) : pieces_(settings.pieces) {
  for (const int every : {0, 60, 20, 11, 7, 5, 4, 3}) {
    for (const Control control : {Control::Waypoints, Control::Search}) {
      settings.attack_every = every;
      settings.control = control;
      series_.push_back({.next = {.rules = rules, .prefer = prefer, .settings = settings, .physics = physics}});
    }
  }
}

Effort TradeOff::Series::effort() const {
  if (!game) return ended;
  const Tally& tally = game->tally();
  return {ended.pieces + tally.spawned, ended.expanded + tally.expanded, ended.searches + tally.searches,
          ended.dry_ticks + tally.dry_ticks};
}

void TradeOff::Series::step() {
  Game& playing = game ? *game : game.emplace(next);
  playing.step();
  if (!playing.over()) return;
  ended = effort();
  next.settings.pieces -= static_cast<int>(playing.tally().spawned);
  ++next.settings.seed;
  game.reset();
}

void TradeOff::work(Step steps) {
  while (steps > 0 && !finished()) {
    Series& behind = *std::ranges::min_element(
        series_, {}, [](const Series& series) { return std::pair(series.done(), series.effort().pieces); });
    for (; steps > 0 && !behind.done(); --steps) behind.step();
  }
}

double TradeOff::progress() const {
  std::int64_t spawned = 0;
  for (const Series& series : series_) spawned += series.effort().pieces;
  return static_cast<double>(spawned) / static_cast<double>(std::ssize(series_) * std::max(1, pieces_));
}

std::vector<TradeOffRow> TradeOff::rows() const {
  std::vector<TradeOffRow> rows;
  for (std::size_t i = 0; i < series_.size(); i += 2)
    rows.push_back({series_[i].next.settings.attack_every, series_[i].effort(), series_[i + 1].effort()});
  return rows;
}

}  // namespace pathscope
