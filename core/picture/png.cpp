// stb's encoder cannot pause, and takes several frames over a slide. libdeflate packs one in a part of a frame.
#include "core/picture/png.h"

#include <libdeflate.h>

#include "core/formats/zlib.h"

namespace pathscope {
namespace {

std::string four_bytes(std::size_t number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string png_chunk(std::string_view type, const std::string& data) {
  const std::string body = std::string(type) + data;
  return four_bytes(data.size()) + body + four_bytes(libdeflate_crc32(0, body.data(), body.size()));
}

}  // namespace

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
  const std::string eight_bit_rgb("\x08\x02\0\0\0", 5);
  co_return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", four_bytes(width) + four_bytes(height) + eight_bit_rgb) +
      png_chunk("IDAT", zlib_pack(rows, Packing::Quick)) + png_chunk("IEND", "");
}

}  // namespace pathscope
