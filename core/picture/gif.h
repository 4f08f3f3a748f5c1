#pragma once

#include <memory>

#include "core/base/result.h"
#include "core/picture/raster.h"

struct GifFileType;

namespace pathscope {

/// An animation that loops, a frame at a time. Its colours are the palette's and the blends between them.
class GifWriter {
 public:
  /// Every frame has the size of the first.
  void add(const Raster& frame, int hundredths);
  Result<std::string> finish();

 private:
  struct Close {
    void operator()(GifFileType* gif) const;
  };

  void check(int status);
  void begin(int width, int height);
  std::uint8_t index_of(Rgb colour);

  std::unique_ptr<std::string> bytes_ = std::make_unique<std::string>();  ///< giflib holds its address.
  std::unique_ptr<GifFileType, Close> gif_;
  bool failed_ = false;
  std::vector<Rgb> colours_;
  std::vector<Rgb> shown_;             ///< The last frame.
  std::vector<std::int16_t> nearest_;  ///< By the top six bits of each channel; -1 until first needed.
};

}  // namespace pathscope
