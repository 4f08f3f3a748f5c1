#include "core/tetris/files/move_log.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/tetris/files/key_report.h"
#include "core/tetris/files/key_text.h"
#include "core/tetris/files/plan_report.h"
#include "core/tetris/files/well_report.h"
#include "core/tetris/search/game_narration.h"

namespace pathscope {

void MoveLog::close_run() {
  if (run_space_) std::ranges::copy(keys_of(*run_space_, run_from_, run_), std::back_inserter(move_.facts.keys));
  run_space_.reset();
  run_.clear();
}

std::optional<LoggedMove> MoveLog::watch(const Game& game) {
  const std::optional<Flight>& flight = game.flight();
  if (!flight) return std::nullopt;
  const Tally& tally = game.tally();
  if (std::exchange(spawned_, tally.spawned) != tally.spawned) {
    move_ = {};
    attacks_ = tally.attacks;
    for (const Objection& objection : game.objections())
      move_.objections.emplace_back(objection.kind, describe(objection, game));
  }

  const std::optional<Tick>& tick = flight->last_tick;
  if (game.happening() != Happening::Ticked) {
    close_run();
  } else if (tick && tick->input && tick->after != tick->before) {
    if (!run_space_) {
      run_space_ = flight->space;
      run_from_ = tick->before;
    }
    run_.push_back(*tick->input);
  }
  if (!flight->locked) stack_ = game.stack();
  if (std::exchange(locked_, tally.pieces) == tally.pieces) return std::nullopt;

  close_run();
  const Placement cells = cells_of(flight->space.piece(), flight->pose);
  move_.well = {stack_.well, cells, stack_.colours};
  move_.piece = flight->space.piece();
  move_.by_hold = flight->by_hold;
  move_.facts.spin = flight->spin;
  move_.facts.lines = Well(stack_.well).lock(cells);
  move_.attacks = tally.attacks - attacks_;
  if (game.setup().pilot == Pilot::Hand) {
    move_.facts.keys = flight->keys;
  } else {
    move_.waypoints = flight->player.waypoints();
  }
  return move_;
}

Json move_json(const LoggedMove& move) {
  Json json{{"piece", name_of(move.piece)},
            {"cells", cells_json(move.well.target.value_or(Placement()))},
            {"hold", move.by_hold}};
  json.update(facts_json(move.facts));
  json["waypoints"] = waypoints_json(move.waypoints);
  json["attacks"] = move.attacks;
  for (const auto& [kind, sentence] : move.objections)
    json["objections"].push_back({{"kind", name_of(kind)}, {"sentence", sentence}});
  return json;
}

std::string after_moves(const Json& report) { return fmt::format("],{}", report.dump().substr(1)); }

WellPage page_of(const LoggedMove& move) {
  // A fumen's comment holds some 4,000 characters.
  const std::span<const WellKey> keys = std::span(move.facts.keys).first(std::min(kMostKeys, move.facts.keys.size()));
  return {move.well, to_text(keys) + (keys.size() < move.facts.keys.size() ? " …" : "")};
}

}  // namespace pathscope
