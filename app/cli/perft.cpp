#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/well_commands.h"
#include "app/cli/well_flags.h"
#include "core/base/catalogue.h"
#include "core/base/json.h"
#include "core/base/pulse.h"
#include "core/tetris/perft.h"

namespace pathscope::cli {
namespace {

Result<Exit> perft(const Arguments& arguments, const Streams& streams) {
  std::vector<Piece> pieces;
  TurnRules rules = TurnRules::Srs;
  Physics physics;
  const Result<void> read =
      first_error({arguments.read("PIECES", pieces, parse_pieces), read_rule_flags(arguments, rules, physics)});
  if (!read) return error_of(read);
  const Result<GivenWell> given = read_given_well(arguments, streams);
  if (!given) return error_of(given);
  Result<Perft> count = Perft::start(given->file().well, pieces, rules, physics);
  if (!count) return error_of(count);
  constexpr std::int64_t kWellsABeat = 10'000;
  for (; !count->finished(); count->work(kWellsABeat)) pulse().fraction = count->progress();

  if (arguments.has("--json")) {
    *streams.out << Json{{"counts", count->counts()}} << '\n';
    return Exit::Answered;
  }
  *streams.out << fmt::format("{:>5}  {:5} {:>13}\n", tr("depth"), tr("piece"), tr("sequences"));
  for (std::size_t depth = 0; depth < pieces.size(); ++depth)
    *streams.out << fmt::format("{:5}  {:5}  {:12}\n", depth + 1, name_of(pieces[depth]), count->counts()[depth]);
  return Exit::Answered;
}

}  // namespace

Subcommand perft_command() {
  // The example is not translated.
  return {"perft", tr("Count the sequences of placements that some pieces can make"), "empty TIOLJ",
          joined({well_options(),
                  {{"PIECES", "", tr("Up to {limit} of the letters IOTSZJL", {{"limit", kMostPerftDepth}})}},
                  rule_options(),
                  {json_option()}}),
          perft};
}

}  // namespace pathscope::cli
