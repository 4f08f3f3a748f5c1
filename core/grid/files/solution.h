#pragma once

#include "core/base/json.h"
#include "core/grid/search/grid_settings.h"

namespace pathscope {

Json to_json(Cell cell);
/// The algorithm and the settings that it heeds, by their flags' names, with the coordinates unless they are x,y.
Json to_json(const GridSettings& settings);

}  // namespace pathscope
