#pragma once

#include "core/grid/drive/drive.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// The pseudocode and sentences of a drive, with those of its planner.
std::shared_ptr<const Narrator> drive_narrator(Vocabulary words, const DriveRules& rules);

}  // namespace pathscope
