#pragma once

#include "core/grid/drive/drive.h"
#include "core/grid/search/grid_runs.h"

namespace pathscope {

/// With A* afresh, and with D* Lite.
std::unique_ptr<Run> make_astar_drive(const RunInputs& inputs);
std::unique_ptr<Run> make_dstar_lite_drive(const RunInputs& inputs);

/// Null unless the run is a drive.
const Drive* drive_in(const Run& run);
/// Null unless it is one that plans with D* Lite.
const Drive::Repairing* dstar_lite_in(const Run& run);

}  // namespace pathscope
