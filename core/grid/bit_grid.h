#pragma once

#include <bit>
#include <cstring>
#include <vector>

#include "core/grid/moves.h"
#include "core/search/task.h"

namespace pathscope {

/// Lines of bits with a margin of clear ones all round, so that a scan needs no bounds check.
class BitLines {
 public:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;

  BitLines(int length, int lines);

  int length() const { return length_; }
  int lines() const { return lines_; }
  /// `line` and `at` may be one beyond either end.
  bool test(int line, int at) const { return (word(line, at >> 6) >> (at & 63) & 1U) != 0; }
  Word word(int line, int number) const { return words_[place(line, number)]; }
  Word& word(int line, int number) { return words_[place(line, number)]; }

  /// The 64 bits from `at` in the direction kSign. The nearest is the lowest going up, and the highest going down.
  template <int kSign>
  Word ahead(int line, int at) const {
    const int lowest = kSign > 0 ? at : at - 63;
    const Word* words = &words_[place(line, lowest >> 6)];
    return words[0] >> (lowest & 63) | words[1] << 1U << (63 - (lowest & 63));
  }
  /// How far off the nearest set bit of such a word is; 64 if there is none.
  template <int kSign>
  static int nearest(Word bits) {
    return kSign > 0 ? std::countr_zero(bits) : std::countl_zero(bits);
  }
  /// How many bits in a row are set, from `at` in the direction kSign.
  template <int kSign>
  int streak(int line, int at) const {
    for (int passed = 0;; passed += kWordBits) {
      const Word clear = ~ahead<kSign>(line, at + kSign * passed);
      if (clear != 0) return passed + nearest<kSign>(clear);
    }
  }

  /// The bits of the three by three around a place, in reading order from the lowest.
  unsigned around(int line, int at) const {
    const auto three = [&](int of) { return static_cast<unsigned>(bits_from(position(of, at - 1)) & 7U); };
    return three(line - 1) | three(line) << 3U | three(line + 1) << 6U;
  }

  /// Where a bit is when the lines are laid end to end, margins and all.
  int position(int line, int at) const { return ((line + 1) * stride_ + 1) * kWordBits + at; }
  int end_position() const { return static_cast<int>(words_.size()) * kWordBits; }
  int bit(int position) const { return static_cast<int>(bits_from(position) & 1U); }
  /// How many bits are clear from a position on. A set one must follow.
  int gap_from(int position) const {
    for (int passed = 0;; passed += kLeastRead) {
      if (const Word bits = bits_from(position + passed); bits != 0) return passed + std::countr_zero(bits);
    }
  }

  /// `other` must be of the same size.
  BitLines& operator|=(const BitLines& other);
  BitLines transposed() const;
  /// The same bits with their positions in the opposite order.
  BitLines reversed() const;
  std::size_t bytes() const { return words_.size() * sizeof(Word); }

 private:
  static constexpr int kLeastRead = 56;

  /// At least kLeastRead bits, in one load.
  Word bits_from(int position) const {
    static_assert(std::endian::native == std::endian::little);
    Word bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(words_.data()) + (position >> 3), sizeof bits);
    return bits >> (position & 7);
  }
  std::size_t place(int line, int number) const { return static_cast<std::size_t>((line + 1) * stride_ + number + 1); }

  int length_;
  int lines_;
  int stride_;
  std::vector<Word> words_;
};

/// A bit for each cell, kept by rows and by columns, so that a scan reads 64 cells a word in any straight direction.
struct BitGrid {
  explicit BitGrid(BitLines by_row) : rows(std::move(by_row)), columns(rows.transposed()) {}

  bool test(Cell cell) const { return rows.test(cell.y, cell.x); }
  /// How many cells in a row are set, beyond `from` in a straight direction.
  int streak(Cell from, Direction direction) const;

  BitLines rows;
  BitLines columns;
};

/// The bit of BitLines::around() for a neighbour, on lines that are rows.
constexpr unsigned around_bit(Direction direction) {
  return 1U << (3 * (kOffsets[direction].y + 1) + kOffsets[direction].x + 1);
}
inline constexpr unsigned kSurroundings = 512;

/// Whether a move is legal from a cell with this free ground around it.
constexpr bool allows(unsigned around, Corners corners, Direction move) {
  const auto wall = [&](int eighths) { return (around & around_bit(turned(move, eighths))) == 0 ? 1 : 0; };
  return wall(0) == 0 && (!is_diagonal(move) || wall(-1) + wall(1) <= static_cast<int>(corners));
}

/// Set where the ground is free.
Task<BitLines> free_rows(Grid grid);

}  // namespace pathscope
