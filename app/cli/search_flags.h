#pragma once

#include "app/cli/map_flags.h"
#include "core/grid/search/grid_algorithms.h"

namespace pathscope::cli {

/// MAP and the search flags, followed by a subcommand's own options.
std::vector<Option> map_and_search_options(std::initializer_list<Option> own);

/// The same without the map and its S and G.
std::vector<Option> search_options(std::vector<Option> own);

/// `algorithm` is a value of --algo: a name, with any settings of its own as in "astar:weight=2:ties=oldest".
/// Those overrule the flags, which overrule --preset.
/// `adapt` changes the defaults, unless a preset is named.
Result<GridSettings> read_settings(const Arguments& arguments, std::string_view algorithm,
                                   GridSettings (*adapt)(GridSettings) = nullptr);
/// With the changes that --paint gives.
Result<GridSettings> with_paint_flags(GridSettings settings, const Arguments& arguments, const GridProblem& problem);
/// Remarks on fog, and in a race on painting, if the algorithm takes no notice of it.
void remark_on_drive_flags(const GridSettings& settings, const Arguments& arguments, const Streams& streams);
Result<SharedProblem> read_problem(const Arguments& arguments, const Streams& streams);

struct GridTask {
  SharedProblem problem;
  GridSettings settings;
  std::unique_ptr<Run> run;
};
Result<GridTask> read_grid_task(const Arguments& arguments, const Streams& streams);

}  // namespace pathscope::cli
