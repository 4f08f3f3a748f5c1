#include "app/model/well/game_json.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/tetris/files/tbp.h"
#include "core/tetris/placements.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostListed = 100'000;

/// "T 2 6 1 full", with "or" between the moves of one suggestion and a comma after the last.
std::string moves_text(std::span<const BotMove> moves) {
  std::string text;
  for (const BotMove& move : moves)
    text += fmt::format("{} {} {} {} {}{}", name_of(move.piece), name_of(move.turn), move.x, move.y, name_of(move.spin),
                        move.or_else ? " or " : ",");
  return text;
}

std::vector<BotMove> read_moves(const Field& field) {
  constexpr int kFar = 1000;
  const std::string text = field.text();
  std::vector<BotMove> moves;
  for (const std::string_view suggestion : words(text, ",")) {
    const std::vector<std::string_view> parts = words(suggestion);
    if (parts.size() % 6 != 5 || parts.size() / 6 >= tbp::kMostMoves)
      field.refuse(tr("{text} is not a bot's move", {{"text", excerpt(suggestion)}}));
    for (std::size_t i = 0; i < parts.size(); i += 6) {
      moves.push_back({field.take(parse_name<Piece>(parts[i])), field.take(parse_name<Turn>(parts[i + 1])),
                       static_cast<int>(field.take(parse_integer(parts[i + 2], -kFar, kFar))),
                       static_cast<int>(field.take(parse_integer(parts[i + 3], -kFar, kFar))),
                       field.take(parse_name<Spin>(parts[i + 4])), i + 5 < parts.size()});
    }
  }
  return moves;
}

/// Refuses one at which the piece does not fit.
Pose read_start(const Field& field, const PoseSpace& space) {
  const Pose from = field.take(parse_pose(field.text()));
  if (!space.fits(from))
    field.refuse(
        tr("the {piece} does not fit at {pose}", {{"piece", name_of(space.piece())}, {"pose", to_text(from)}}));
  return space.fallen(from);
}

Opening read_drill(const Field& field, const WellFile& file, const WellDocument& document) {
  field.allow("from spin");
  if (!file.target) field.refuse(tr("mark the target with four *; its shape says which piece it is"));
  const Piece piece = piece_shaped_like(*file.target).value_or(Piece::T);
  const Field spin = field.at("spin");
  return {piece,
          read_start(field.at("from"), {file.well, piece, document.rules, document.physics}),
          *file.target,
          {},
          spin.take(parse_spin_demand(spin.text()))};
}

}  // namespace

Json rows_json(const WellFile& file) {
  const std::string rows = write_well(file, Lettering::Coloured);
  return words(rows, "\n");
}

Json settings_json(const GameSettings& game) {
  Json weights = Json::array();
  for (std::size_t i = 0; i < kFeatureCount; ++i) weights.push_back(game.weights.value(i));
  // The seed is a text, since many readers of JSON cannot hold 64 bits in a number.
  Json json{{"weights", weights},
            {"queue", name_of(game.queue.dealing)},
            {"typed", to_text(game.queue.typed)},
            {"seed", std::to_string(game.seed)},
            {"pieces", game.pieces},
            {"attack-every", game.attack_every},
            {"gravity-every", game.gravity_every},
            {"control", name_of(game.control)}};
  if (game.preview > 0) json["preview"] = game.preview;
  if (game.hold) json["hold"] = true;
  if (game.beam != kUsualBeam) json["beam"] = game.beam;
  return json;
}

GameSettings read_game(const Field& field) {
  field.allow("weights queue typed seed pieces attack-every gravity-every control preview hold beam");
  GameSettings game = WellDocument().game;
  if (const auto weights = field.find("weights")) {
    std::string numbers;
    for (const Field& weight : weights->items(kFeatureCount)) numbers += (numbers.empty() ? "" : ",") + weight.text();
    game.weights = weights->take(parse_weights(numbers));
  }
  if (const auto queue = field.find("queue")) game.queue.dealing = queue->name<Dealing>();
  if (const auto typed = field.find("typed"); typed && !typed->text().empty())
    game.queue.typed = typed->take(parse_pieces(typed->text()));
  if (const auto seed = field.find("seed")) game.seed = seed->take(parse_seed(seed->text()));
  if (const auto pieces = field.find("pieces")) game.pieces = static_cast<int>(pieces->integer(1, kMostPieces));
  if (const auto every = field.find("attack-every"))
    game.attack_every = static_cast<int>(every->integer(0, kLongestTimer));
  if (const auto every = field.find("gravity-every"))
    game.gravity_every = static_cast<int>(every->integer(0, kLongestTimer));
  if (const auto control = field.find("control")) game.control = control->name<Control>();
  if (const auto preview = field.find("preview")) game.preview = static_cast<int>(preview->integer(0, kMostPreview));
  if (const auto hold = field.find("hold")) game.hold = hold->name<bool>();
  if (const auto beam = field.find("beam")) game.beam = static_cast<int>(beam->integer(1, kWidestBeam));
  return game;
}

std::vector<Step> read_steps(const Field& field) {
  std::vector<Step> steps;
  for (const Field& item : field.items(kMostListed)) steps.push_back(item.integer(0, kNoLimit));
  std::ranges::sort(steps);
  return steps;
}

Json autoplay_json(const Autoplay& game) {
  const std::optional<Placement> target = game.drill ? std::optional(game.drill->target) : std::nullopt;
  Json json{{"rows", rows_json({game.start.well, target, game.start.colours})},
            {"attacks", game.script.attacks},
            {"shown", game.shown}};
  if (game.pilot != Pilot::Ai) json["pilot"] = name_of(game.pilot);
  if (game.pilot == Pilot::Hand) json["acts"] = game.script.acts;
  if (game.with_rival) json["rival"] = true;
  if (game.drill)
    json["drill"] = {{"from", to_text(game.drill->from)},
                     {"spin", game.drill->spin ? name_of(*game.drill->spin) : "any"}};
  if (game.pilot == Pilot::Bot) json.update({{"bot", game.bot}, {"moves", moves_text(game.script.moves)}});
  return json;
}

Autoplay read_autoplay(const Field& field, const WellDocument& document) {
  const std::optional<Field> pilot = field.find("pilot");
  Autoplay game{.pilot = pilot ? pilot->name<Pilot>() : Pilot::Ai};
  // By Pilot. Fields are not translated.
  constexpr auto kOwnFields = names("", " bot moves", " acts rival drill");
  field.allow(fmt::format("rows attacks shown pilot{}", kOwnFields[static_cast<std::size_t>(game.pilot)]));
  const Field rows = field.at("rows");
  const WellFile file = rows.take(read_well(rows.lines()));
  game.start = file.stack();
  if (const auto attacks = field.find("attacks")) game.script.attacks = read_steps(*attacks);
  if (game.pilot == Pilot::Hand && !game.script.attacks.empty())
    field.refuse(tr("the attacks of a game by hand are among its acts"));
  if (const auto shown = field.find("shown")) game.shown = shown->name<bool>();
  if (const auto bot = field.find("bot")) game.bot = printable(bot->text());
  if (const auto moves = field.find("moves")) game.script.moves = read_moves(*moves);
  if (const auto drill = field.find("drill")) game.drill = read_drill(*drill, file, document);
  if (const auto rival = field.find("rival")) game.with_rival = rival->name<bool>();
  if (game.drill && game.with_rival) field.refuse(tr("a drill has no rival"));
  if (const auto acts = field.find("acts")) {
    game.script.acts = acts->text();
    if (game.script.acts.size() > kMostActs || game.script.acts.find_first_not_of(kActLetters) != std::string::npos)
      acts->refuse(
          tr("it should be up to {most} of the letters {letters}", {{"most", kMostActs}, {"letters", kActLetters}}));
  }
  return game;
}

Json look_ahead_json(const LookAhead& problem) {
  return {{"rows", rows_json({problem.stack.well, {}, problem.stack.colours})},
          {"pieces", to_text(problem.pieces)},
          {"from", to_text(problem.from)},
          {"held", problem.held ? Json(name_of(*problem.held)) : Json()},
          {"committed", problem.committed}};
}

LookAhead read_look_ahead(const Field& field, const WellDocument& document) {
  field.allow("rows pieces from held committed");
  const Field rows = field.at("rows");
  const Field pieces = field.at("pieces");
  LookAhead problem{.stack = rows.take(read_well(rows.lines())).stack(),
                    .rules = document.rules,
                    .physics = document.physics,
                    .pieces = pieces.take(parse_pieces(pieces.text())),
                    .holds = document.game.hold,
                    .weights = document.game.weights,
                    .beam = document.game.beam};
  if (problem.pieces.size() > 1 + kMostPreview)
    pieces.refuse(tr("there are more pieces than the limit of {limit}", {{"limit", 1 + kMostPreview}}));
  problem.from =
      read_start(field.at("from"), {problem.stack.well, problem.pieces.front(), document.rules, document.physics});
  if (const auto held = field.find("held"); held && !held->is_null()) problem.held = held->name<Piece>();
  if (const auto committed = field.find("committed")) problem.committed = committed->name<bool>();
  return problem;
}

}  // namespace pathscope
