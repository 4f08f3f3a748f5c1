#include "core/picture/png.h"

#include "core/picture/png_file.h"

namespace pathscope {

Task<std::string> to_png(Raster raster) {
  // Slides are mostly flat colour, so each row is written as its difference from the one above.
  constexpr char kUpFilter = 2;
  const auto width = static_cast<std::size_t>(raster.width);
  const auto height = static_cast<std::size_t>(raster.height);
  std::string rows((1 + 3 * width) * height, kUpFilter);
  auto next = rows.begin();
  Pace pace;
  for (std::size_t y = 0; y < height; ++y) {
    ++next;
    for (std::size_t at = y * width; at < (y + 1) * width; ++at) {
      const Rgb pixel = raster.pixels[at];
      const Rgb above = y > 0 ? raster.pixels[at - width] : 0;
      for (const unsigned shift : {16U, 8U, 0U}) *next++ = static_cast<char>((pixel >> shift) - (above >> shift));
    }
    if (pace.due(raster.width / 16)) co_yield fraction(y, height);
  }
  co_return pack_png(width, height, PngColours::True, rows);
}

}  // namespace pathscope
