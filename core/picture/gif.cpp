#include "core/picture/gif.h"

#include <cgif.h>

#include <algorithm>

namespace pathscope {
namespace {

std::vector<Rgb> make_colours() {
  using namespace palette;
  std::vector<Rgb> colours{kPaper, kGround, kGridLine};
  const auto ramps = [&](std::initializer_list<Rgb> grounds, std::initializer_list<Rgb> inks, int steps) {
    for (const Rgb ground : grounds) {
      for (const Rgb ink : inks) {
        for (int i = 0; i <= steps; ++i) {
          const Rgb colour = mix(ground, ink, static_cast<float>(i) / static_cast<float>(steps));
          if (std::ranges::count(colours, colour) == 0) colours.push_back(colour);
        }
      }
    }
  };
  ramps({kPaper, kStart, kSearched}, {kText, kPath, kStack, kHeavy}, 12);
  ramps({kPaper, kSearched}, {kGoal, kTrap, kPiece, kMuted}, 8);
  ramps({palette::kWall}, {kStack, kPath}, 6);
  return colours;
}

}  // namespace

GifWriter::~GifWriter() {
  if (gif_ != nullptr) cgif_close(gif_);
}

std::uint8_t GifWriter::index_of(Rgb colour) {
  std::int16_t& cached = nearest_[(colour >> 6U & 0x3F000U) | (colour >> 4U & 0xFC0U) | (colour >> 2U & 0x3FU)];
  if (cached < 0) {
    const auto distance = [&](Rgb other) {
      int sum = 0;
      for (const unsigned shift : {0U, 8U, 16U})
        sum += std::abs(static_cast<int>(colour >> shift & 0xFFU) - static_cast<int>(other >> shift & 0xFFU));
      return sum;
    };
    cached = static_cast<std::int16_t>(std::ranges::min_element(colours_, {}, distance) - colours_.begin());
  }
  return static_cast<std::uint8_t>(cached);
}

void GifWriter::add(const Raster& frame, int hundredths) {
  if (colours_.empty()) {
    colours_ = make_colours();
    nearest_.assign(std::size_t{1} << 18U, -1);
    for (const Rgb colour : colours_)
      index_of(colour);  // So that an exact colour is never stood in for by a near miss.
    std::vector<std::uint8_t> table;
    for (const Rgb colour : colours_)
      table.insert(table.end(), {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
                                 static_cast<std::uint8_t>(colour)});
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colours_.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(frame.width);
    config.height = static_cast<std::uint16_t>(frame.height);
    config.pContext = &bytes_;
    config.pWriteFn = [](void* target, const std::uint8_t* data, std::size_t count) {
      static_cast<std::string*>(target)->append(data, data + count);
      return 0;
    };
    gif_ = cgif_newgif(&config);
  }
  std::vector<std::uint8_t> indices(frame.pixels.size());
  std::ranges::transform(frame.pixels, indices.begin(), [this](Rgb pixel) { return index_of(pixel); });
  CGIF_FrameConfig config{};
  config.pImageData = indices.data();
  config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  config.delay = static_cast<std::uint16_t>(hundredths);
  failed_ = failed_ || gif_ == nullptr || cgif_addframe(gif_, &config) != CGIF_OK;
}

Result<std::string> GifWriter::finish() {
  if (gif_ == nullptr || cgif_close(std::exchange(gif_, nullptr)) != CGIF_OK || failed_)
    return fail("the GIF could not be encoded");
  return std::move(bytes_);
}

}  // namespace pathscope
