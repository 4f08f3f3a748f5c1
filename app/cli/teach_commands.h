#pragma once

#include "app/cli/subcommand.h"

namespace pathscope::cli {

Subcommand lessons_command();
Subcommand worksheet_command();
Subcommand check_command();
Subcommand grade_command();
Subcommand judge_command();
Subcommand heuristic_command();
Subcommand hunt_command();
Subcommand render_command();
Subcommand link_command();
Subcommand page_command();

inline std::vector<Subcommand> teach_commands() {
  return {lessons_command(),   worksheet_command(), check_command(),  grade_command(), judge_command(),
          heuristic_command(), hunt_command(),      render_command(), link_command(),  page_command()};
}

}  // namespace pathscope::cli
