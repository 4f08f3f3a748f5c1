#pragma once

#include <optional>
#include <variant>

#include "app/cli/subcommand.h"
#include "app/model/languages.h"

namespace pathscope::cli {

/// The arguments named no subcommand.
struct OpenWindow {
  std::optional<std::string> file;
  const Language* language = nullptr;  ///< If --lang was given.
};

/// Runs the subcommand that the arguments (without the program's name) ask for.
std::variant<Exit, OpenWindow> run(std::vector<std::string> arguments, const Streams& streams);

/// Says what is wrong, in one line on standard error.
Exit report_error(std::string message, const Streams& streams);

/// What to show when there is no display: both walkers on the map that the window opens with.
void print_two_walkers(const Streams& streams);

}  // namespace pathscope::cli
