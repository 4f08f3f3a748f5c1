#pragma once

#include <string_view>

#include "core/picture/picture.h"
#include "core/search/task.h"

namespace pathscope {

/// The bytes of two font files.
struct Typefaces {
  std::string_view regular;
  std::string_view bold;
};

struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels;
};

Task<Raster> rasterise(Picture picture, Typefaces faces, float scale);

}  // namespace pathscope
