#include "core/grid/reading/image.h"

#include <stb_image.h>

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/grid/reading/symbol_table.h"
#include "core/picture/png_file.h"

namespace pathscope {
namespace {

constexpr std::string_view kPgmBlanks = " \t\r\n";

bool is_pgm(std::string_view bytes) {
  if (bytes.size() < 4 || (!bytes.starts_with("P2") && !bytes.starts_with("P5"))) return false;
  return kPgmBlanks.find(bytes[2]) != std::string_view::npos;
}

/// Takes the next number from a PGM's header or its text pixels.
Result<std::int64_t> take_pgm_number(std::string_view& rest, std::int64_t least, std::int64_t most) {
  for (;;) {
    rest.remove_prefix(std::min(rest.find_first_not_of(kPgmBlanks), rest.size()));
    if (!rest.starts_with('#')) break;
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
  }
  if (rest.empty()) return refuse("the PGM is cut short");
  const std::string_view number = rest.substr(0, rest.find_first_of(kPgmBlanks));
  rest.remove_prefix(number.size());
  return parse_integer(number, least, most).map_error([](const std::string& cause) {
    return tr("the PGM is damaged: {cause}", {{"cause", cause}});
  });
}

}  // namespace

bool is_image(std::string_view bytes) { return is_png(bytes) || is_pgm(bytes); }

std::size_t pixels_in(std::string_view bytes) {
  int width = 0;
  int height = 0;
  if (is_png(bytes))
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                          &height, nullptr);
  return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

Result<Image> Image::read(std::string_view bytes) {
  if (is_pgm(bytes)) return read_pgm(bytes);
  return is_png(bytes) ? read_png(bytes) : refuse("it is not a PNG or a PGM");
}

Result<Image> Image::read_png(std::string_view bytes) {
  const Result<PngParts> parts = png_parts(bytes);
  if (!parts) return error_of(parts);
  if (const Result<void> fits = check_map_size(parts->width, parts->height); !fits) return error_of(fits);
  if (!parts->unpacks_within_its_size()) return refuse("the PNG is damaged: its pixels do not fit its header");
  // The decoder does not count the channel that a transparent colour adds, so it is told how many to give.
  Image image;
  image.channels_ = parts->is_grey ? 2 : 4;
  stbi_uc* pixels =
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &image.width_, &image.height_, nullptr, image.channels_);
  if (pixels == nullptr) return refuse("the PNG is damaged");
  image.pixels_ = {pixels, stbi_image_free};
  return image;
}

// stb reads neither the text form nor a scale other than 255, and does not notice a file that is cut short.
Result<Image> Image::read_pgm(std::string_view bytes) {
  constexpr std::int64_t kFar = 2'000'000'000;
  std::string_view rest = bytes.substr(2);
  std::array<std::size_t, 3> header{};
  for (std::size_t& field : header) {
    const Result<std::int64_t> number = take_pgm_number(rest, 1, &field == &header.back() ? 65535 : kFar);
    if (!number) return error_of(number);
    field = static_cast<std::size_t>(*number);
  }
  const auto [width, height, white] = header;
  if (const Result<void> fits = check_map_size(width, height); !fits) return error_of(fits);
  const bool binary = bytes[1] == '5';
  const std::size_t depth = white > 255 ? 2 : 1;
  if (rest.size() <= width * height * (binary ? depth : 1))
    return refuse("byte {byte}: the PGM is cut short", {{"byte", bytes.size()}});

  const auto greys = std::make_shared<std::vector<std::uint8_t>>(width * height);
  const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(rest[1 + at]); };
  for (std::size_t i = 0; i < greys->size(); ++i) {
    std::size_t grey = 0;
    if (binary) {
      grey = depth == 1 ? byte(i) : byte(2 * i) * 256 + byte(2 * i + 1);
    } else {
      const Result<std::int64_t> number = take_pgm_number(rest, 0, static_cast<std::int64_t>(white));
      if (!number) return error_of(number);
      grey = static_cast<std::size_t>(*number);
    }
    (*greys)[i] = static_cast<std::uint8_t>(std::min(grey, white) * 255 / white);
  }
  Image image;
  image.width_ = static_cast<int>(width);
  image.height_ = static_cast<int>(height);
  image.pixels_ = {greys, greys->data()};
  return image;
}

Result<Cell> size_in_cells(const Image& image, int cell) {
  const auto cells = [&](int pixels) { return (pixels - cell / 2 + cell - 1) / cell; };
  if (cell < 1 || cell > std::min(image.width(), image.height()))
    return refuse("the picture is {width} by {height} pixels, too small for cells of {cell}",
                  {{"width", image.width()}, {"height", image.height()}, {"cell", cell}});
  return Cell{cells(image.width()), cells(image.height())};
}

}  // namespace pathscope
