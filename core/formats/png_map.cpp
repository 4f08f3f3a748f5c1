#include "core/formats/png_map.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

#include "core/formats/text_map.h"

namespace pathscope {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";

std::size_t big_endian(std::string_view four) {
  std::size_t value = 0;
  for (const char byte : four.substr(0, 4)) value = value << 8U | static_cast<unsigned char>(byte);
  return value;
}

/// Its size and its compressed pixels.
struct PngParts {
  std::size_t width = 0;
  std::size_t height = 0;
  std::string data;
};

/// The decoder takes the file's word for how long a chunk is, and so is given only a file whose chunks are all there.
Result<PngParts> png_parts(std::string_view bytes) {
  constexpr std::size_t kFrame = 12;  // A length, a name and a checksum.
  PngParts parts;
  for (std::string_view rest = bytes.substr(kPngSignature.size());;) {
    const std::size_t length = big_endian(rest);
    if (rest.size() < kFrame || length > rest.size() - kFrame)
      return fail("byte {}: the PNG is cut short", bytes.size());
    const std::string_view name = rest.substr(4, 4);
    const std::string_view data = rest.substr(8, length);
    const bool first = rest.size() + kPngSignature.size() == bytes.size();
    if (first != (name == "IHDR" && length == 13))
      return fail("byte {}: the PNG is damaged", bytes.size() - rest.size());
    if (first) parts = {big_endian(data), big_endian(data.substr(4)), {}};
    if (name == "IDAT") parts.data += data;
    if (name == "IEND") return parts;
    rest.remove_prefix(kFrame + length);
  }
}

/// It would also unpack gigabytes for a picture of one pixel.
bool unpacks_within_its_size(const PngParts& parts) {
  constexpr std::size_t kDeepestPixel = 8;
  const std::size_t most = (parts.width * kDeepestPixel + 8) * parts.height + 1024;
  const std::unique_ptr<char, decltype(&std::free)> room(static_cast<char*>(std::malloc(most)), std::free);
  return room && stbi_zlib_decode_buffer(room.get(), static_cast<int>(most), parts.data.data(),
                                         static_cast<int>(parts.data.size())) > 0;
}

}  // namespace

bool is_png(std::string_view bytes) { return bytes.starts_with(kPngSignature); }

Result<Map> read_png_map(std::string_view bytes) {
  if (!is_png(bytes)) return fail("this is not a PNG");
  const Result<PngParts> parts = png_parts(bytes);
  if (!parts) return error_of(parts);
  Result<Map> map = blank_map(parts->width, parts->height);
  if (!map) return map;
  if (!unpacks_within_its_size(*parts)) return fail("the PNG is damaged: its pixels do not fit its header");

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
  std::vector<unsigned char> greys;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) greys.push_back(grid.at({x, y}) == kWall ? 0 : 255);
  }
  std::string png;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, grid.width(), grid.height(), 1, greys.data(), 0);
  return png;
}

}  // namespace pathscope
