#pragma once

#include "app/cli/subcommand.h"

namespace pathscope::cli {

Subcommand plan_command();

inline std::vector<Subcommand> well_commands() { return {plan_command()}; }

}  // namespace pathscope::cli
