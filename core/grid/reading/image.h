#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "core/base/result.h"
#include "core/grid/cell.h"

namespace pathscope {

/// A PNG or a PGM, as it looks when laid on white.
class Image {
 public:
  using Rgb = std::array<std::uint8_t, 3>;

  /// Each side is at most kMaxSide.
  static Result<Image> read(std::string_view bytes);

  int width() const { return width_; }
  int height() const { return height_; }
  Rgb at(int x, int y) const {
    const std::uint8_t* pixel = pixels_.get() + (static_cast<std::size_t>(y) * width_ + x) * channels_;
    Rgb rgb = channels_ < 3 ? Rgb{pixel[0], pixel[0], pixel[0]} : Rgb{pixel[0], pixel[1], pixel[2]};
    if (channels_ % 2 == 1) return rgb;
    for (std::uint8_t& part : rgb) part = static_cast<std::uint8_t>(255 - (255 - part) * pixel[channels_ - 1] / 255);
    return rgb;
  }

 private:
  static Result<Image> read_png(std::string_view bytes);
  static Result<Image> read_pgm(std::string_view bytes);

  int width_ = 0;
  int height_ = 0;
  /// Grey, grey and alpha, RGB or RGBA.
  int channels_ = 1;
  std::shared_ptr<const std::uint8_t> pixels_;
};

bool is_image(std::string_view bytes);
/// By its header; 0 for anything but a PNG.
std::size_t pixels_in(std::string_view bytes);

/// Darker than half grey.
constexpr bool is_dark(Image::Rgb rgb) { return (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) / 256 < 128; }

/// The size in cells of a picture with `cell` pixels a cell. A part of a cell counts if the picture holds its middle.
Result<Cell> size_in_cells(const Image& image, int cell);

}  // namespace pathscope
