#pragma once

#include <bit>
#include <vector>

#include "core/grid/grid.h"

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

  BitLines transposed() const;

 private:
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

/// Set where the ground is free.
BitLines free_rows(const Grid& grid);

}  // namespace pathscope
