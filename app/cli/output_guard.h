#pragma once

#include "app/cli/subcommand.h"

namespace pathscope::cli {

/// Fails if --output is a file that the command reads, under whatever name. Even `convert` cannot write back all that
/// it read: titles, comments, code around a literal, a picture's colours.
Result<void> check_output_is_no_input(const Subcommand& command, const Arguments& arguments, const Streams& streams);

}  // namespace pathscope::cli
