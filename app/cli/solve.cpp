#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/grid_commands.h"
#include "app/cli/search_flags.h"
#include "core/grid/files/diagnosis_report.h"
#include "core/grid/files/solution.h"

namespace pathscope::cli {
namespace {

Result<Exit> solve(const Arguments& arguments, const Streams& streams) {
  const Result<GridTask> task = read_grid_task(arguments, streams);
  if (!task) return error_of(task);
  const bool wants_traps = !arguments.has("--no-traps");
  const Diagnosis diagnosis = wants_traps ? diagnose(task->run->clone()).finish() : Diagnosis();
  task->run->advance(kNoLimit);
  const std::optional<Reachable> reachable =
      wants_traps ? find_reachable(task->problem, task->settings, *task->run).finish() : std::nullopt;
  if (arguments.has("--json")) {
    Json json = solution_json(*task->run, task->settings);
    if (wants_traps) add_diagnosis(json, diagnosis, *task->run);
    add_reachable(json, reachable);
    *streams.out << json << '\n';
  } else {
    *streams.out << solution_text(*task->run, *task->problem, task->settings, reachable) << diagnosis_text(diagnosis);
  }
  return Exit::Answered;
}

}  // namespace

Subcommand solve_command() {
  return {"solve", "Search a map, draw the result and name its traps",
          "examples/two-walkers.txt --algo rotating-scan --corners always",
          map_and_search_options(
              {json_option(),
               {"--no-traps", "",
                "Skip the searches for traps and for what S can reach, which take longer than the run itself"}}),
          solve};
}

}  // namespace pathscope::cli
