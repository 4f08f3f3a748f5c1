#pragma once

#include "app/model/job.h"
#include "app/model/pane_model.h"
#include "core/formats/trace.h"

namespace pathscope {

/// Writes what `pathscope trace` would print for the pane's search as it is now.
Job trace_job(const PaneModel& pane, TraceFormat format, std::filesystem::path path);

}  // namespace pathscope
