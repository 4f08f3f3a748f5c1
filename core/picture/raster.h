#pragma once

#include "core/picture/typefaces.h"
#include "core/search/task.h"

namespace pathscope {

struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels;
};

Task<Raster> rasterise(Figure figure, Typefaces faces, float scale);

}  // namespace pathscope
