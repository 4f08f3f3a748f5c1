#include "core/grid/bit_grid.h"

#include <algorithm>
#include <cstring>
#include <functional>

namespace pathscope {
namespace {

using Word = BitLines::Word;
using Block = std::array<Word, BitLines::kWordBits>;

int words_for(int bits) { return (bits + BitLines::kWordBits - 1) / BitLines::kWordBits; }

/// Swaps the two off-diagonal quarters, then those of each quarter, and so on down to single bits.
void transpose(Block& block) {
  Word low_halves = 0xFFFFFFFFU;
  for (std::size_t half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
    for (std::size_t top = 0; top < block.size(); top += 2 * half) {
      for (std::size_t i = top; i < top + half; ++i) {
        const Word differ = (block[i] >> half ^ block[i + half]) & low_halves;
        block[i] ^= differ << half;
        block[i + half] ^= differ;
      }
    }
  }
}

/// A bit for each of eight cells that is no wall. Adding 15 carries a weight of 1 to 9 into bit 4 of its byte, and
/// the product gathers those bits in the top byte.
Word free_bits(const Terrain* cells) {
  static_assert(std::endian::native == std::endian::little && sizeof(Terrain) == 1);
  constexpr Word kEachByte = 0x0101010101010101U;
  Word weights = 0;
  std::memcpy(&weights, cells, sizeof weights);
  return ((weights + 15 * kEachByte) >> 4U & kEachByte) * 0x0102040810204080U >> 56U;
}

}  // namespace

BitLines::BitLines(int length, int lines)
    : length_(length),
      lines_(lines),
      stride_(words_for(length) + 3),
      words_(static_cast<std::size_t>(stride_ * (lines + 2))) {}

BitLines& BitLines::operator|=(const BitLines& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
  return *this;
}

BitLines BitLines::transposed() const {
  BitLines turned(lines_, length_);
  for (int band = 0; band < words_for(lines_); ++band) {
    for (int number = 0; number < words_for(length_); ++number) {
      Block block{};
      for (int i = 0; i < std::min(kWordBits, lines_ - band * kWordBits); ++i)
        block[static_cast<std::size_t>(i)] = word(band * kWordBits + i, number);
      transpose(block);
      for (int i = 0; i < std::min(kWordBits, length_ - number * kWordBits); ++i)
        turned.word(number * kWordBits + i, band) = block[static_cast<std::size_t>(i)];
    }
  }
  return turned;
}

BitLines BitLines::reversed() const {
  BitLines back(length_, lines_);
  std::transform(words_.rbegin(), words_.rend(), back.words_.begin(), [](Word bits) {
    Word low_halves = 0xFFFFFFFFU;
    for (unsigned half = 32; half > 0; half /= 2, low_halves ^= low_halves << half)
      bits = (bits & low_halves) << half | (bits >> half & low_halves);
    return bits;
  });
  return back;
}

int BitGrid::streak(Cell from, Direction direction) const {
  const Cell step = kOffsets[direction];
  if (step.y == 0) return step.x > 0 ? rows.streak<1>(from.y, from.x + 1) : rows.streak<-1>(from.y, from.x - 1);
  return step.y > 0 ? columns.streak<1>(from.x, from.y + 1) : columns.streak<-1>(from.x, from.y - 1);
}

Task<BitLines> free_rows(Grid grid) {
  BitLines rows(grid.width(), grid.height());
  Pace pace;
  for (int top = 0; top < grid.height(); top += kTileSide) {
    for (int x = 0; x < grid.width(); x += kTileSide) {
      const auto* tile = grid.terrain().page(index_of(id_of({x, top})) / kPageSize);
      const Word on_map = (Word{1} << std::min(kTileSide, grid.width() - x)) - 1;
      for (int y = top; y < std::min(top + kTileSide, grid.height()); ++y) {
        Word bits = on_map;
        if (tile != nullptr) {
          const Terrain* cells = tile->data() + (y - top) * kTileSide;
          bits &= free_bits(cells) | free_bits(cells + 8) << 8U;
        }
        rows.word(y, x / BitLines::kWordBits) |= bits << x % BitLines::kWordBits;
      }
    }
    if (pace.due(grid.width() / kTileSide)) co_yield fraction(top, grid.height());
  }
  co_return rows;
}

}  // namespace pathscope
