#pragma once

#include <string>

#include "core/picture/raster.h"

namespace pathscope {

Task<std::string> to_png(Raster raster);

}  // namespace pathscope
