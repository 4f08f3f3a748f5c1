#include <nlohmann/json.hpp>
#include <ostream>
#include <sstream>

#include "app/cli/well_commands.h"
#include "app/cli/well_flags.h"
#include "app/model/well/bot.h"
#include "core/base/catalogue.h"
#include "core/tetris/files/move_log.h"
#include "core/tetris/files/well_report.h"
#include "core/tetris/search/game_narration.h"

namespace pathscope::cli {
namespace {

/// Nothing without --bot.
Result<std::optional<BotOrder>> read_bot_order(const Arguments& arguments, const GameSettings& settings) {
  if (!arguments.has("--bot")) {
    for (const std::string_view flag : {"--think", "--timeout"}) {
      if (arguments.has(flag)) return refuse("{flag} is for a bot, so it needs --bot", {{"flag", flag}});
    }
    return std::nullopt;
  }
  if ((arguments.has("--preview") && settings.preview != tbp::kPreview) ||
      (arguments.has("--hold") && !settings.hold) || arguments.has("--beam"))
    return refuse("a bot always has hold and {count} pieces of preview, and does its own searching",
                  {{"count", tbp::kPreview}});
  BotOrder order{arguments.text("--bot")};
  if (trim(order.command).empty()) return refuse("--bot: the command is empty");
  return first_error({arguments.read("--think", order.think, BotOrder::parse_think),
                      arguments.read("--timeout", order.patience, BotOrder::parse_patience)})
      .map([&] { return std::optional(order); });
}

/// Prints a game as it goes, in the form that the flags ask for.
class GamePrinter {
 public:
  GamePrinter(const Arguments& arguments, std::ostream& out)
      : out_(&out),
        json_(arguments.has("--json")),
        fumen_(arguments.has("--fumen")),
        narrating_(arguments.has("--narrate")) {
    if (json_ && !fumen_) out << kMovesOpening;
  }

  void watch(const Game& game) {
    if (narrating_) *out_ << fmt::format("{:6}  {}\n", game.tally().ticks, describe(game));
    const bool chose = game.happening() == Happening::Spawned && !game.objections().empty();
    if (chose && !json_ && !fumen_ && !narrating_) *out_ << describe(game) << '\n';
    const std::optional<LoggedMove> move = json_ || fumen_ ? log_.watch(game) : std::nullopt;
    if (!move) return;
    if (fumen_) pages_.push_back(page_of(*move));
    if (json_) (fumen_ ? held_back_ : *out_) << (game.tally().pieces > 1 ? "," : "") << move_json(*move);
  }

  /// `bot` is null if none played, and `failure` empty if it did not fail.
  Result<void> finish(const Game& game, const Bot* bot, const std::string& failure) {
    const Result<std::string> fumen = fumen_ ? write_fumen_pages(pages_) : std::string();
    if (!fumen) return fail("--fumen: {}", paragraph({fumen.error() + '.', failure}));
    Json report = game_json(game);
    if (fumen_) report["fumen"] = *fumen;
    if (bot != nullptr)
      report["bot"] = {{"name", bot->name()},
                       {"objections", game.tally().objections},
                       {"failure", failure.empty() ? Json() : Json(failure)}};
    if (json_) {
      *out_ << (fumen_ ? kMovesOpening : "") << held_back_.str() << after_moves(report) << '\n';
      return {};
    }
    *out_ << (fumen_ ? *fumen + '\n' : game_text(game));
    if (bot != nullptr && !fumen_ && !bot->name().empty())
      *out_ << tr_n("played by {bot}, with {count} objection", "played by {bot}, with {count} objections",
                    game.tally().objections, {{"bot", bot->name()}})
            << '\n';
    return {};
  }

 private:
  std::ostream* out_;
  bool json_;
  bool fumen_;
  bool narrating_;
  MoveLog log_;
  std::vector<WellPage> pages_;
  std::ostringstream held_back_;  ///< A fumen may yet be refused, and then nothing is printed.
};

Result<Exit> play(const Arguments& arguments, const Streams& streams) {
  Result<GameSetup> setup = read_game_flags(arguments, {});
  if (!setup) return error_of(setup);
  const Result<GivenWell> given = read_given_well(arguments, streams, "--well");
  if (!given) return error_of(given);
  const Result<std::optional<BotOrder>> order = read_bot_order(arguments, setup->settings);
  if (!order) return error_of(order);
  for (const std::string_view flag : {"--json", "--fumen"}) {
    if (arguments.has("--narrate") && arguments.has(flag))
      return refuse("--narrate prints sentences, so it cannot go with {flag}", {{"flag", flag}});
  }
  if (arguments.has("--fumen") && setup->settings.pieces > static_cast<int>(kMostFumenPages))
    return refuse("--fumen: a fumen holds up to {limit} pieces", {{"limit", kMostFumenPages}});

  const std::optional<BotOrder>& ordered = *order;
  const std::unique_ptr<Bot> bot = ordered ? std::make_unique<Bot>(*ordered) : nullptr;
  setup->stack = given->file().stack();
  setup->pilot = bot ? Pilot::Bot : Pilot::Ai;
  Game game(std::move(*setup));
  GamePrinter printer(arguments, *streams.out);
  std::string failure;
  for (printer.watch(game); !game.over(); printer.watch(game)) {
    if (!game.awaits_suggestion()) {
      game.step();
    } else if (const Bot::Suggestion moves = bot->suggestion(game).finish()) {
      game.suggest(*moves);
    } else {
      failure = paragraph({tr("The bot has failed."), moves.error()});
      break;
    }
  }
  if (game.ending() == Ending::Forfeited) failure = describe(game);
  if (const Result<void> printed = printer.finish(game, bot.get(), failure); !printed) return error_of(printed);
  if (!failure.empty() && !arguments.has("--json"))
    *(arguments.has("--fumen") ? streams.err : streams.out) << failure << '\n';
  return failure.empty() ? Exit::Answered : Exit::Mismatch;
}

}  // namespace

Subcommand play_command() {
  return {
      "play", tr("Let the central AI or a bot play, under attacks if you like"),
      "--pieces 1000 --seed 1 --attack-every 60",
      joined(
          {{{"--pieces", "N",
             tr("Stop when this many have locked; {number} by default", {{"number", GameSettings().pieces}})},
            {"--attack-every", "TICKS", tr("Add a row of garbage this often; 0, the default, is never")},
            {"--control", one_of(kNames<Control>), tr("Store waypoints, the default, or search before every move")},
            {"--preview", "N",
             tr("How many of the next pieces the AI looks at, up to {most}; 0 by default", {{"most", kMostPreview}})},
            {"--hold", one_of(kNames<bool>), tr("Whether the AI may hold a piece; off by default")},
            {"--beam", "WIDTH",
             tr("How many wells it keeps for each piece that it looks at; {number} by default",
                {{"number", kUsualBeam}})},
            {"--bot", "COMMAND",
             tr("A Tetris Bot Protocol bot chooses instead. It runs with all your rights and no sandbox")},
            {"--think", "SECONDS",
             tr("The bot's time for each move; {number} by default",
                {{"number", fmt::format("{}", BotOrder().think)}})},
            {"--timeout", "SECONDS",
             tr("How long any of its answers may take; {number} by default",
                {{"number", fmt::format("{}", BotOrder().patience)}})},
            {"--fumen", "", tr("Print the game as a fumen, a page for each piece")},
            {"--narrate", "", tr("Say what happens at every tick")}},
           well_options("--well"),
           game_options()}),
      play};
}

}  // namespace pathscope::cli
