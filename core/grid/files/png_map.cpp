#include "core/grid/files/png_map.h"

#include "core/picture/png_file.h"

namespace pathscope {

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
