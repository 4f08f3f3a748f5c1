#pragma once

#include "app/cli/subcommand.h"
#include "core/tetris/files/fumen.h"
#include "core/tetris/game.h"

namespace pathscope::cli {

std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups);
/// --rules, --spawn and --gravity.
std::vector<Option> rule_options();
Result<void> read_rule_flags(const Arguments& arguments, TurnRules& rules, Physics& physics);
/// --target and --spin.
std::vector<Option> target_options();
Option keys_option();
Option prefer_option();
Option weights_option();

/// A well as it was given, and the page of it that --page chose.
struct GivenWell {
  std::string name;  ///< For errors.
  std::vector<WellPage> pages;
  std::size_t page = 0;

  const WellFile& file() const { return pages[page].file; }
};
/// `option` is "WELL", or a flag that stands for the empty well when it is left out.
std::vector<Option> well_options(const std::string& option = "WELL");
Result<GivenWell> read_given_well(const Arguments& arguments, const Streams& streams, std::string_view option = "WELL");

/// A piece that fits where it starts, which under instant gravity is where it has fallen to.
struct GivenPiece {
  GivenWell well;
  PoseSpace space;
  Pose from;
  std::optional<Approach> kind;     ///< List only these placements.
  std::optional<Placement> target;  ///< By flag, or else as the well marks it.
  SpinDemand spin;

  WellProblem problem(const Placement& cells) const { return {space, from, cells, spin}; }
};
std::vector<Option> piece_options();
Result<GivenPiece> read_given_piece(const Arguments& arguments, const Streams& streams);
/// Reads --target, if it is given, and refuses one that is not in empty cells. `piece` says what a pose means.
Result<void> read_target_flag(const Arguments& arguments, const Well& well, std::optional<Piece> piece,
                              std::optional<Placement>& target);
/// The target, which must be of the piece's shape.
Result<Placement> marked_target(const GivenPiece& given);

/// The flags of a game but for its well. `setup` holds the defaults.
std::vector<Option> game_options();
Result<GameSetup> read_game_flags(const Arguments& arguments, GameSetup setup);

}  // namespace pathscope::cli
