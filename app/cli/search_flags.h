#pragma once

#include "app/cli/subcommand.h"
#include "core/timeline/grid_algorithms.h"

namespace pathscope::cli {

/// MAP and the search flags, followed by a subcommand's own options.
std::vector<Option> map_and_search_options(std::initializer_list<Option> own);

struct GridTask {
  SharedProblem problem;
  GridSettings settings;
  std::unique_ptr<Run> run;
};
Result<GridTask> read_grid_task(const Arguments& arguments, const Streams& streams);

}  // namespace pathscope::cli
