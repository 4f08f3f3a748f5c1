#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "app/model/program.h"
#include "core/tetris/files/tbp.h"

namespace pathscope {

struct BotOrder {
  std::string command;  ///< As the user typed it. It never comes from a file.
  double think = 0.02;  ///< Seconds that it is given before each move is asked for.
  double patience = 5;  ///< Seconds that any answer may take.

  static Result<double> parse_think(std::string_view text) { return parse_number(text, 0, 600); }
  static Result<double> parse_patience(std::string_view text) { return parse_number(text, 0.01, 600); }
};

/// Someone else's program that chooses moves, by the Tetris Bot Protocol.
class Bot {
 public:
  using Suggestion = Result<std::vector<BotMove>>;

  explicit Bot(const BotOrder& order) : order_(order), child_(order.command, std::nullopt) {}
  Bot(const Bot&) = delete;
  Bot(Bot&&) = delete;
  Bot& operator=(const Bot&) = delete;
  Bot& operator=(Bot&&) = delete;
  ~Bot();

  /// Asks for the next move of a game that awaits one, and tells the bot which is played. The moves end with that one.
  /// An error says in sentences how the bot has failed, after which it is of no more use. One task must end before the
  /// next is made.
  Task<Suggestion> suggestion(Game game);
  /// Lets it stop thinking until it is next asked.
  void rest();
  /// Tells it to quit, the first time. Returns true until it has gone or has had its moment to.
  bool leaving();

  /// With its version, once it has said.
  const std::string& name() const { return name_; }

 private:
  using Clock = std::chrono::steady_clock;

  static Clock::time_point in(double seconds);
  void send(const Json& message);
  /// The next whole line that is a message, if one has come.
  Result<std::optional<Json>> receive();
  /// Other messages are passed over, as the protocol asks. With no type it only listens until then.
  Task<Result<Json>> await(std::string type, Clock::time_point deadline);
  Task<Result<bool>> get_ready(const Game* game);
  std::vector<BotMove> play_first(Game game, std::vector<BotMove> moves);

  BotOrder order_;
  ChildProgram child_;
  std::size_t read_to_ = 0;  ///< In the child's output.
  std::string name_;
  std::string rules_;  ///< As it was last told them.
  /// Where the bot believes that the game stands; nothing while it is not thinking.
  std::optional<tbp::Position> believed_;
  std::optional<Clock::time_point> gone_by_;
};

}  // namespace pathscope
