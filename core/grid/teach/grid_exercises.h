#pragma once

#include "core/grid/search/grid_settings.h"
#include "core/teach/exercises.h"

namespace pathscope {

/// Small maps of scattered walls, each a GridSpace with these settings.
SharedExercises grid_exercises(GridSettings settings);

}  // namespace pathscope
