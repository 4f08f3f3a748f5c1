#pragma once

#include "app/model/well/well_commands.h"
#include "app/model/well/well_document.h"

namespace pathscope {

/// The document after a command, before it is settled. An impossible edit leaves it as it is.
WellDocument edited(WellDocument document, const WellAnalysis& analysis, const WellCommand& command);

}  // namespace pathscope
