#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/well_commands.h"
#include "app/cli/well_flags.h"
#include "core/base/catalogue.h"
#include "core/tetris/files/well_report.h"

namespace pathscope::cli {
namespace {

Result<Exit> trade_off(const Arguments& arguments, const Streams& streams) {
  const Result<GameSetup> setup = read_game_flags(arguments, {.settings = {.pieces = TradeOff::kDefaultPieces}});
  if (!setup) return error_of(setup);
  if (setup->settings.pieces == 0) return refuse("--pieces: there must be at least 1 to measure");
  TradeOff measure(setup->settings, setup->rules, setup->prefer, setup->physics);
  measure.work(kNoLimit);
  *streams.out << (arguments.has("--json") ? trade_off_json(measure.rows()).dump() + '\n'
                                           : trade_off_table(measure.rows()));
  return Exit::Answered;
}

}  // namespace

Subcommand trade_off_command() {
  return {"trade-off", tr("Measure stored waypoints against searching before every move, at several attack rates"),
          "--queue uniform --gravity-every 2",
          joined({{{"--pieces", "N",
                    tr("For each rate and control; {number} by default", {{"number", TradeOff::kDefaultPieces}})}},
                  game_options()}),
          trade_off};
}

}  // namespace pathscope::cli
