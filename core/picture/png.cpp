// stb's encoder cannot pause, and takes several frames over a slide. Slides are mostly flat colour, so a row is
// written as its difference from the one above, and that as runs of one pixel in deflate's fixed code (RFC 1951).
#include "core/picture/png.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace pathscope {
namespace {

constexpr std::size_t kChannels = 3;

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::uint32_t crc_of(std::string_view bytes) {
  static constexpr auto kTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
      table[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) table[byte] = (table[byte] >> 1U) ^ (table[byte] % 2 * 0xEDB88320U);
    }
    return table;
  }();
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) crc = kTable[(crc ^ static_cast<std::uint8_t>(byte)) & 0xFFU] ^ (crc >> 8U);
  return ~crc;
}

std::string png_chunk(std::string_view type, const std::string& data) {
  const std::string body = std::string(type) + data;
  return big_endian(static_cast<std::uint32_t>(data.size())) + body + big_endian(crc_of(body));
}

/// A zlib stream of one block.
class Deflater {
 public:
  Deflater() { put_bits(0b011, 3); }  // The last block, in the fixed code.

  void add(std::span<const std::uint8_t> row) {
    for (std::size_t at = 0; at < row.size();) {
      const std::size_t most = at < kChannels ? 0 : std::min(kLongestRun, row.size() - at);
      std::size_t run = 0;
      while (run < most && row[at + run] == row[at + run - kChannels]) ++run;
      if (run >= kShortestRun) {
        put_run(static_cast<unsigned>(run));
        at += run;
      } else {
        put_symbol(row[at++]);
      }
    }
    for (const std::uint8_t byte : row) sum_of_sums_ += sum_ += byte;
    sum_ %= kAdlerPrime;
    sum_of_sums_ %= kAdlerPrime;
  }

  std::string finish() {
    put_symbol(kEndOfBlock);
    put_bits(0, 7);
    return std::move(bytes_) + big_endian(static_cast<std::uint32_t>(sum_of_sums_ << 16U | sum_));
  }

 private:
  static constexpr std::size_t kShortestRun = 3;
  static constexpr std::size_t kLongestRun = 258;
  static constexpr unsigned kEndOfBlock = 256;
  static constexpr std::uint64_t kAdlerPrime = 65521;

  /// Lowest bit first.
  void put_bits(unsigned bits, unsigned count) {
    pending_ |= bits << pending_count_;
    for (pending_count_ += count; pending_count_ >= 8; pending_count_ -= 8, pending_ >>= 8U)
      bytes_ += static_cast<char>(pending_);
  }

  /// Highest bit first.
  void put_code(unsigned code, unsigned count) {
    unsigned reversed = 0;
    for (unsigned bit = 0; bit < count; ++bit) reversed = reversed << 1U | (code >> bit & 1U);
    put_bits(reversed, count);
  }

  void put_symbol(unsigned symbol) {
    if (symbol < 144) return put_code(0x30 + symbol, 8);
    if (symbol < 256) return put_code(0x190 + symbol - 144, 9);
    if (symbol < 280) return put_code(symbol - 256, 7);
    put_code(0xC0 + symbol - 280, 8);
  }

  /// Says that the next bytes repeat those a pixel before.
  void put_run(unsigned length) {
    const unsigned over = length - static_cast<unsigned>(kShortestRun);
    const unsigned extra = std::max(static_cast<unsigned>(std::bit_width(over)), 3U) - 3;
    if (length == kLongestRun) {
      put_symbol(285);
    } else {
      put_symbol(257 + 4 * extra + (over >> extra));
      put_bits(over & ((1U << extra) - 1), extra);
    }
    put_code(kChannels - 1, 5);
  }

  std::string bytes_ = "\x78\x01";
  unsigned pending_ = 0;
  unsigned pending_count_ = 0;
  std::uint64_t sum_ = 1;
  std::uint64_t sum_of_sums_ = 0;
};

}  // namespace

Task<std::string> to_png(Raster raster) {
  constexpr std::uint8_t kUpFilter = 2;
  const auto width = static_cast<std::size_t>(raster.width);
  std::vector<std::uint8_t> row(1 + kChannels * width, kUpFilter);
  Deflater deflater;
  Pace pace;
  for (std::size_t first = 0; first < raster.pixels.size(); first += width) {
    for (std::size_t x = 0; x < width; ++x) {
      const Rgb pixel = raster.pixels[first + x];
      const Rgb above = first > 0 ? raster.pixels[first + x - width] : 0;
      row[1 + kChannels * x] = static_cast<std::uint8_t>((pixel >> 16U) - (above >> 16U));
      row[2 + kChannels * x] = static_cast<std::uint8_t>((pixel >> 8U) - (above >> 8U));
      row[3 + kChannels * x] = static_cast<std::uint8_t>(pixel - above);
    }
    deflater.add(row);
    if (pace.due(raster.width / 16)) co_yield fraction(first, raster.pixels.size());
  }
  const std::string eight_bit_rgb("\x08\x02\0\0\0", 5);
  const std::string header = big_endian(static_cast<std::uint32_t>(raster.width)) +
                             big_endian(static_cast<std::uint32_t>(raster.height)) + eight_bit_rgb;
  co_return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + png_chunk("IDAT", deflater.finish()) +
      png_chunk("IEND", "");
}

}  // namespace pathscope
