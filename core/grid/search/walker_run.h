#pragma once

#include "core/grid/walker.h"
#include "core/timeline/run.h"

namespace pathscope {

std::unique_ptr<Run> make_walker_run(std::shared_ptr<const GridProblem> problem, const WalkerRules& rules,
                                     std::shared_ptr<const Baseline> baseline = {},
                                     Coordinates coordinates = Coordinates::Xy);

/// Null unless the run is a walker's.
const Walker* walker_in(const Run& run);

}  // namespace pathscope
