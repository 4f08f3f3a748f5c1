#pragma once

// This header has moved. It is kept so that programs written against version 0.1 still build.
#include "core/grid/search/grid_algorithms.h"
#include "core/timeline/grid_settings.h"
