#include "core/tetris/files/tbp.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"

namespace pathscope::tbp {
namespace {

/// In the order of Turn.
constexpr auto kOrientations = names("north", "east", "south", "west");

std::string_view randomizer_of(const Game& game) {
  constexpr auto kRandomizers = names("seven_bag", "uniform", "unknown");
  return kRandomizers[static_cast<std::size_t>(game.setup().settings.queue.dealing)];
}

Json pieces_json(std::span<const Piece> pieces) {
  Json list = Json::array();
  for (const Piece piece : pieces) list.push_back(name_of(piece));
  return list;
}

Result<int> coordinate_in(const Json& location, const char* key) {
  constexpr int kFar = 1000;  // This only keeps sums from overflowing; the game says whether the piece fits.
  const auto number = location.find(key);
  const double value = number != location.end() && number->is_number() ? number->get<double>() : 0.5;
  if (std::abs(value) <= kFar && value == std::floor(value)) return static_cast<int>(value);
  return refuse("{field} is not a whole number near the well", {{"field", key}});
}

}  // namespace

Position position_of(const Game& game) { return {game.stack().well, game.held(), game.queue().preview(1 + kPreview)}; }

Json rules(const Game& game) { return {{"type", "rules"}, {"randomizer", randomizer_of(game)}}; }

Json start(const Game& game) {
  const Position position = position_of(game);
  Json board = Json::array();
  for (int y = kBottomRow; y >= kTopRow; --y) {
    Json& row = board.emplace_back(Json::array());
    for (int x = 0; x < kWellWidth; ++x) {
      const std::optional<Piece> colour = game.stack().colours.at({x, y});
      row.push_back(!position.well.is_filled({x, y}) ? Json() : Json(colour ? name_of(*colour) : "G"));
    }
  }
  Json randomizer{{"type", randomizer_of(game)}};
  if (game.setup().settings.queue.dealing == Dealing::Bag) {
    PieceQueue beyond = game.queue();
    for (std::size_t i = 0; i < position.queue.size(); ++i) beyond.take();
    randomizer["bag_state"] = pieces_json(beyond.bag());
  }
  return {{"type", "start"},
          {"hold", position.held ? Json(name_of(*position.held)) : Json()},
          {"queue", pieces_json(position.queue)},
          {"combo", game.combo()},
          {"back_to_back", game.back_to_back()},
          {"board", board},
          {"randomizer", randomizer}};
}

Json play(const BotMove& move) { return {{"type", "play"}, {"move", move_json(move)}}; }
Json new_piece(Piece piece) { return {{"type", "new_piece"}, {"piece", name_of(piece)}}; }
Json bare(std::string_view type) { return {{"type", type}}; }

Json move_json(const BotMove& move) {
  const Json location{{"type", name_of(move.piece)},
                      {"orientation", kOrientations[static_cast<std::size_t>(move.turn)]},
                      {"x", move.x},
                      {"y", move.y}};
  return {{"location", location}, {"spin", name_of(move.spin)}};
}

std::string text_in(const Json& object, std::string_view key) {
  const auto value = object.find(key);
  return value != object.end() && value->is_string() ? value->get<std::string>() : "";
}

Result<BotMove> read_move(const Json& json) {
  const auto location = json.find("location");
  if (location == json.end() || !location->is_object()) return refuse("it has no {field}", {{"field", "location"}});
  const Result<Piece> piece = parse_name<Piece>(text_in(*location, "type"));
  if (!piece) return fail("{}: {}", "type", piece.error());
  const Result<std::size_t> turn = parse_choice(text_in(*location, "orientation"), kOrientations);
  if (!turn) return fail("{}: {}", "orientation", turn.error());
  const Result<int> x = coordinate_in(*location, "x");
  const Result<int> y = coordinate_in(*location, "y");
  if (!x || !y) return error_of(x ? y : x);
  const Result<Spin> spin = parse_name<Spin>(text_in(json, "spin"));
  if (!spin) return fail("{}: {}", "spin", spin.error());
  return BotMove{*piece, kTurns[*turn], *x, *y, *spin};
}

Result<std::vector<BotMove>> read_suggestion(const Json& message) {
  const auto listed = message.find("moves");
  if (listed == message.end() || !listed->is_array()) return refuse("it has no {field}", {{"field", "moves"}});
  std::vector<BotMove> moves;
  while (moves.size() < std::min(kMostMoves, listed->size())) {
    const Result<BotMove> move = read_move((*listed)[moves.size()]);
    if (!move) return refuse("move {number}: {cause}", {{"number", moves.size() + 1}, {"cause", move.error()}});
    if (!moves.empty()) moves.back().or_else = true;
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace pathscope::tbp
