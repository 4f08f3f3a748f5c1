#pragma once

#include "app/model/grid/grid_model.h"
#include "app/model/job.h"
#include "core/formats/trace.h"

namespace pathscope {

/// Writes what `pathscope trace` would print for the grid as it is now.
Job trace_job(const GridModel& grid, TraceFormat format, std::filesystem::path path);

}  // namespace pathscope
