#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/result.h"

// The PNG container. stb decodes it, but its encoder would take several frames over what libdeflate packs in one.
namespace pathscope {

/// The values are PNG's colour types; True is red, green and blue.
enum class PngColours : std::uint8_t { Grey = 0, True = 2 };

/// `rows` has 8 bits a channel, and each row begins with its filter type.
std::string pack_png(std::size_t width, std::size_t height, PngColours colours, std::string_view rows);

bool is_png(std::string_view bytes);

/// A PNG's header and its compressed pixels.
struct PngParts {
  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t pixel_bits = 0;
  bool is_grey = false;
  std::string data;

  /// Without this check, the decoder would unpack gigabytes for a picture of one pixel.
  bool unpacks_within_its_size() const;
};

/// The decoder takes the file's word for how long a chunk is, and so is given only a file whose chunks are all there.
Result<PngParts> png_parts(std::string_view bytes);

}  // namespace pathscope
