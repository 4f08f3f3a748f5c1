#include "core/grid/files/trace.h"

#include <ostream>

#include "app/cli/grid_commands.h"
#include "app/cli/search_flags.h"

namespace pathscope::cli {
namespace {

Result<Exit> trace(const Arguments& arguments, const Streams& streams) {
  TraceFormat format = arguments.has("--json") ? TraceFormat::JsonSteps : TraceFormat::Text;
  if (const Result<void> read = arguments.read("--format", format, parse_name<TraceFormat>); !read)
    return error_of(read);
  Result<GridTask> task = read_grid_task(arguments, streams);
  if (!task) return error_of(task);
  TraceWriter writer(std::move(task->run), task->problem, task->settings, format);
  while (!writer.done() && *streams.out) *streams.out << writer.next();
  return Exit::Answered;
}

}  // namespace

Subcommand trace_command() {
  return {"trace", "Print each step of a search with Start and Searched",
          "examples/two-walkers.txt --algo bfs --moves 4",
          map_and_search_options({{"--format", one_of(kNames<TraceFormat>), "text by default"}, json_option()}), trace};
}

}  // namespace pathscope::cli
