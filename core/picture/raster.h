#pragma once

#include <string_view>

#include "core/picture/picture.h"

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

Raster rasterise(const Picture& picture, Typefaces faces, float scale);
std::string to_png(const Raster& raster);

}  // namespace pathscope
