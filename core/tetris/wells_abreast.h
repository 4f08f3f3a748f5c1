#pragma once

#include <cstring>

#include "core/tetris/pose_board.h"

namespace pathscope {

/// The lowest 16 rows of a well's columns, four to a word. As in a Board, neighbouring columns lie in different words.
class LowColumns {
 public:
  static constexpr int kRows = 16;
  static constexpr std::size_t kWords = 3;

  /// The cells that are filled.
  static LowColumns of(const Well& well) {
    LowColumns low;
    for (int x = 0; x < kWellWidth; ++x) {
      const auto slot = static_cast<std::size_t>(x - PoseSet::kLeastX);
      low.words_[slot % kWords] |= std::uint64_t{static_cast<std::uint16_t>(well.column(x))} << slot / kWords * kRows;
    }
    return low;
  }

  std::uint64_t word(std::size_t number) const { return words_[number]; }
  /// Without the other's cells, once they have been raised by so many rows. They must stay among its rows.
  LowColumns without(const LowColumns& other, int raised) const {
    LowColumns rest;
    for (std::size_t i = 0; i < kWords; ++i) rest.words_[i] = words_[i] & ~(other.words_[i] << raised);
    return rest;
  }
  /// For free cells: clears the lines, which are its rows with no cell. `all` are the free cells of an empty well.
  void clear_lines(const LowColumns& all) {
    constexpr std::uint64_t kFloors = 0x0001'0001'0001'0001;
    constexpr std::uint64_t kTops = kFloors << (kRows - 1);
    while (const std::uint16_t lines = empty_rows()) {
      const std::uint64_t below = (kFloors << std::countr_zero(lines)) - kFloors;
      for (std::size_t i = 0; i < kWords; ++i)
        words_[i] = (words_[i] & below) | (words_[i] >> 1U & ~below & ~kTops) | (all.words_[i] & kTops);
    }
  }

 private:
  std::uint16_t empty_rows() const {
    std::uint64_t rows = words_[0] | words_[1] | words_[2];
    rows |= rows >> 2 * kRows;
    return static_cast<std::uint16_t>(~(rows | rows >> kRows));
  }

  std::array<std::uint64_t, kWords> words_{};
};

/// In place of a Board's type of column: the board holds the LowColumns of several wells, and works on all at once.
struct Abreast {
  static constexpr std::size_t kWells = 4;
};

template <>
class Board<Abreast> {
 public:
  static constexpr int kRows = LowColumns::kRows;

  /// `words[i]` points to the i-th word of each well.
  static Board of(const std::array<const std::uint64_t*, LowColumns::kWords>& words) {
    Board board;
    unrolled<kParts>([&](auto part) { std::memcpy(&board.parts_[part], words[part], sizeof(Words)); });
    return board;
  }

  /// In any of the wells.
  bool any() const {
    const Words all = parts_[0] | parts_[1] | parts_[2];
    // Lanes are dear to take out one by one, so they are folded in halves.
    using Pair = ColumnVector<std::uint64_t>::Type;
    std::array<Pair, sizeof(Words) / sizeof(Pair)> pairs{};
    std::memcpy(&pairs, &all, sizeof all);
    Pair folded{};
    for (const Pair pair : pairs) folded |= pair;
    return (folded[0] | folded[1]) != 0;
  }
  /// In all of them.
  int count() const {
    int sum = 0;
    unrolled<kParts * Abreast::kWells>([&](auto i) { sum += std::popcount(parts_[i % kParts][i / kParts]); });
    return sum;
  }

  Board operator&(const Board& other) const {
    Board board;
    unrolled<kParts>([&](auto part) { board.parts_[part] = parts_[part] & other.parts_[part]; });
    return board;
  }
  Board operator|(const Board& other) const {
    Board board;
    unrolled<kParts>([&](auto part) { board.parts_[part] = parts_[part] | other.parts_[part]; });
    return board;
  }
  Board operator-(const Board& other) const {
    Board board;
    unrolled<kParts>([&](auto part) { board.parts_[part] = parts_[part] & ~other.parts_[part]; });
    return board;
  }

  template <int kDx, int kDy, bool kOpenTop = false>
  Board moved() const {
    Board board;
    unrolled<kParts>([&](auto part) {
      constexpr int kFrom = static_cast<int>(decltype(part)::value) - kDx;
      constexpr int kCount = kParts;
      Words words = std::get<(kFrom + kCount) % kCount>(parts_);
      if constexpr (kFrom < 0) words <<= kRows;
      if constexpr (kFrom >= kCount) words >>= kRows;
      if constexpr (kDy <= 0) {
        board.parts_[part] = reinterpret_cast<Words>(reinterpret_cast<Columns>(words) << -kDy);
      } else {
        using Shifted = std::conditional_t<kOpenTop, ExtendingColumns, Columns>;
        board.parts_[part] = reinterpret_cast<Words>(reinterpret_cast<Shifted>(words) >> kDy);
      }
    });
    return board;
  }

 private:
  static constexpr std::size_t kParts = LowColumns::kWords;
  using Words [[gnu::vector_size(8 * Abreast::kWells)]] = std::uint64_t;
  using Columns [[gnu::vector_size(sizeof(Words))]] = std::uint16_t;
  using ExtendingColumns [[gnu::vector_size(sizeof(Words))]] = std::int16_t;

  std::array<Words, kParts> parts_{};
};

}  // namespace pathscope
