#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/tetris/files/fumen.h"
#include "core/tetris/game.h"

namespace pathscope {

/// A piece that was placed.
struct LoggedMove {
  WellFile well;  ///< As it was when the piece locked, with the piece as its target.
  Piece piece = Piece::T;
  bool by_hold = false;
  PlanFacts facts;
  /// The plan that it ended on; none by hand.
  std::vector<Waypoint> waypoints;
  std::int64_t attacks = 0;  ///< While it fell.
  /// The kind and the sentence of each objection to the bot's suggestion.
  std::vector<std::pair<Objection::Kind, std::string>> objections;
};

/// Watches a game and notes its moves, which the game itself does not keep.
class MoveLog {
 public:
  /// Call at the game's beginning and after every step. Gives the move of a piece that has just locked.
  std::optional<LoggedMove> watch(const Game& game);

 private:
  /// Turns the inputs made since the stack or gravity last moved the piece into keys.
  void close_run();

  LoggedMove move_;
  std::int64_t spawned_ = 0;
  std::int64_t locked_ = 0;
  std::int64_t attacks_ = 0;
  Stack stack_;  ///< After the step before.
  std::optional<PoseSpace> run_space_;
  Pose run_from_;
  std::vector<Input> run_;
};

Json move_json(const LoggedMove& move);
/// A long game's moves are too many to hold as one value, so a report is written in three parts: this, the moves with
/// commas between, and the rest of its fields.
inline constexpr std::string_view kMovesOpening = R"({"moves":[)";
std::string after_moves(const Json& report);
/// With its keys for a comment.
WellPage page_of(const LoggedMove& move);

}  // namespace pathscope
