#pragma once

#include "core/base/result.h"
#include "core/picture/raster.h"

struct st_gif;

namespace pathscope {

/// An animation that loops, a frame at a time. Its colours are the palette's and the blends between them.
class GifWriter {
 public:
  GifWriter() = default;
  GifWriter(const GifWriter&) = delete;
  GifWriter(GifWriter&&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  GifWriter& operator=(GifWriter&&) = delete;
  ~GifWriter();

  /// Every frame has the size of the first.
  void add(const Raster& frame, int hundredths);
  Result<std::string> finish();

 private:
  std::uint8_t index_of(Rgb colour);

  st_gif* gif_ = nullptr;
  bool failed_ = false;
  std::string bytes_;
  std::vector<Rgb> colours_;
  std::vector<std::int16_t> nearest_;  ///< By the top six bits of each channel; -1 until first needed.
};

}  // namespace pathscope
