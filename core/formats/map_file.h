#pragma once

#include <string_view>

#include "core/grid/grid.h"

namespace pathscope {

/// Reads a map in any format, which it tells from the content.
Result<Map> read_map(std::string_view bytes);

}  // namespace pathscope
