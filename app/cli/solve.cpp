#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/grid_commands.h"
#include "app/cli/search_flags.h"
#include "core/formats/solution.h"

namespace pathscope::cli {
namespace {

Result<Exit> solve(const Arguments& arguments, const Streams& streams) {
  const Result<GridTask> task = read_grid_task(arguments, streams);
  if (!task) return error_of(task);
  task->run->advance(kNoLimit);
  if (arguments.has("--json")) {
    *streams.out << solution_json(*task->run, task->settings) << '\n';
  } else {
    *streams.out << solution_text(*task->run, *task->problem, task->settings);
  }
  return Exit::Answered;
}

}  // namespace

Subcommand solve_command() {
  return {"solve", "Search a map and draw the result", "examples/two-walkers.txt --algo rotating-scan --corners always",
          map_and_search_options({json_option()}), solve};
}

}  // namespace pathscope::cli
