#pragma once

#include "app/cli/subcommand.h"

namespace pathscope::cli {

Subcommand solve_command();
Subcommand trace_command();
Subcommand compare_command();
Subcommand drive_command();
Subcommand scen_command();
Subcommand generate_command();
Subcommand convert_command();

inline std::vector<Subcommand> grid_commands() {
  return {solve_command(), trace_command(),    compare_command(), drive_command(),
          scen_command(),  generate_command(), convert_command()};
}

}  // namespace pathscope::cli
