#pragma once

#include "app/cli/subcommand.h"

namespace pathscope::cli {

Subcommand plan_command();
Subcommand rank_command();
Subcommand well_command();
Subcommand perft_command();
Subcommand play_command();
Subcommand trade_off_command();

inline std::vector<Subcommand> well_commands() {
  return {plan_command(), rank_command(), well_command(), perft_command(), play_command(), trade_off_command()};
}

}  // namespace pathscope::cli
