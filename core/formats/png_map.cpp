#include "core/formats/png_map.h"

#include <stb_image.h>

#include <memory>

#include "core/formats/png_file.h"
#include "core/formats/text_map.h"

namespace pathscope {

Result<Map> read_png_map(std::string_view bytes) {
  const Result<PngParts> parts = png_parts(bytes);
  if (!parts) return error_of(parts);
  Result<Map> map = blank_map(parts->width, parts->height);
  if (!map) return map;
  if (!parts->unpacks_within_its_size()) return fail("the PNG is damaged: its pixels do not fit its header");

  int width = 0;
  int height = 0;
  constexpr int kGreyAndAlpha = 2;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                            &height, nullptr, kGreyAndAlpha),
      stbi_image_free);
  if (!pixels) return fail("the PNG is damaged");
  const stbi_uc* pixel = pixels.get();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, pixel += kGreyAndAlpha) {
      const int darkness = (255 - pixel[0]) * pixel[1] / 255;
      if (darkness > 127) map->grid.set({x, y}, kWall);
    }
  }
  return map;
}

std::string write_png_map(const Grid& grid) {
  constexpr char kNoFilter = 0;
  std::string rows;
  for (int y = 0; y < grid.height(); ++y) {
    rows += kNoFilter;
    for (int x = 0; x < grid.width(); ++x) rows += grid.at({x, y}) == kWall ? '\0' : '\xFF';
  }
  return pack_png(static_cast<std::size_t>(grid.width()), static_cast<std::size_t>(grid.height()), PngColours::Grey,
                  rows);
}

}  // namespace pathscope
