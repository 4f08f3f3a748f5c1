#pragma once

#include "app/cli/subcommand.h"

namespace pathscope::cli {

Subcommand solve_command();
Subcommand trace_command();

inline std::vector<Subcommand> grid_commands() { return {solve_command(), trace_command()}; }

}  // namespace pathscope::cli
