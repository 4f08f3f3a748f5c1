#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.h"
#include "core/tetris/game.h"

// The messages of the Tetris Bot Protocol: a JSON object a line.
namespace pathscope::tbp {

inline constexpr std::size_t kPreview = 5;
/// Of one suggestion. Any more are not looked at.
inline constexpr std::size_t kMostMoves = 200;

/// What a bot must know to choose a move. A bot keeps its own up to date, except for garbage.
struct Position {
  Well well;
  std::optional<Piece> held;
  std::vector<Piece> queue;  ///< The piece in play, and then the preview.

  bool operator==(const Position&) const = default;
};
/// Of a game that awaits a suggestion.
Position position_of(const Game& game);

Json rules(const Game& game);
Json start(const Game& game);
Json play(const BotMove& move);
Json new_piece(Piece piece);
/// "suggest", "stop" or "quit".
Json bare(std::string_view type);

/// {"location": ..., "spin": ...}
Json move_json(const BotMove& move);
/// An error says what is wrong with it.
Result<BotMove> read_move(const Json& json);
/// A suggestion's moves, each but the last marked `or_else`.
Result<std::vector<BotMove>> read_suggestion(const Json& message);

/// A field that should be text; empty if it is not.
std::string text_in(const Json& object, std::string_view key);

}  // namespace pathscope::tbp
