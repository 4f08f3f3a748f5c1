#pragma once

#include <bit>
#include <cstring>
#include <utility>

#include "core/tetris/pose_space.h"

// For a function that works on boards: all that it calls is compiled into it, and where the compiler can, again
// for the processors that have AVX2 or AVX-512. The program chooses as it starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PATHSCOPE_BOARD_WORK [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define PATHSCOPE_BOARD_WORK [[gnu::flatten, gnu::noinline]]
#endif

namespace pathscope {

/// Sixteen bytes that the compiler keeps in a vector register, as every 64-bit processor has.
template <class Column>
struct ColumnVector;
template <>
struct ColumnVector<std::uint16_t> {
  using Type [[gnu::vector_size(16)]] = std::uint16_t;
  using Sticky [[gnu::vector_size(16)]] = std::int16_t;  ///< Its top bit stays as it shifts down.
};
template <>
struct ColumnVector<std::uint32_t> {
  using Type [[gnu::vector_size(16)]] = std::uint32_t;
  using Sticky [[gnu::vector_size(16)]] = std::int32_t;
};
template <>
struct ColumnVector<std::uint64_t> {
  using Type [[gnu::vector_size(16)]] = std::uint64_t;
  using Sticky = Type;  ///< The whole well fits, ceiling and all.
};

/// A set of places from x = -1 to 9, in as many rows from the floor as a Column has bits, that moves all at once.
/// Neighbouring columns are dealt to different vectors, so a move sideways renames all of those but one.
template <class Column>
class Board {
 public:
  static constexpr int kRows = 8 * sizeof(Column);

  /// From a function that gives the rows for each x, even beyond 9.
  template <class RowsAt>
  static Board of(RowsAt rows_at) {
    return each([&](auto part) {
      std::array<std::uint64_t, 2> halves{};
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        const auto rows = static_cast<Column>(rows_at(static_cast<int>(lane * kParts + part) + PoseSet::kLeastX));
        halves[2 * lane / kLanes] |= std::uint64_t{rows} << lane * kRows % 64;
      }
      return std::bit_cast<Part>(Halves{halves[0], halves[1]});
    });
  }

  Rows rows(int x) const {
    const auto slot = static_cast<std::size_t>(x - PoseSet::kLeastX);
    return parts_[slot % kParts][slot / kParts];
  }
  bool contains(int x, int y) const { return PoseSet::has_column(x) && y <= kBottomRow && (rows(x) & row_bit(y)) != 0; }

  bool any() const {
    Part all{};
    for (const Part part : parts_) all |= part;
    const auto halves = std::bit_cast<Halves>(all);
    return (halves[0] | halves[1]) != 0;
  }
  int count() const {
    int sum = 0;
    for (const Part part : parts_) {
      const auto halves = std::bit_cast<Halves>(part);
      sum += std::popcount(halves[0]) + std::popcount(halves[1]);
    }
    return sum;
  }

  Board operator&(const Board& other) const {
    return each([&](auto part) { return parts_[part] & other.parts_[part]; });
  }
  Board operator|(const Board& other) const {
    return each([&](auto part) { return parts_[part] | other.parts_[part]; });
  }
  Board operator-(const Board& other) const {
    return each([&](auto part) { return parts_[part] & ~other.parts_[part]; });
  }

  /// What leaves the board is lost. With kOpenTop, rows that come in from above are like the top one.
  template <int kDx, int kDy, bool kOpenTop = false>
  Board moved() const {
    return each([&](auto part) -> Part {
      constexpr int kFrom = static_cast<int>(part) - kDx;
      constexpr int kCount = kParts;
      constexpr int kCarry = kFrom < 0 ? -1 : kFrom / kCount;
      const Part columns =
          lanes_from<kCarry>(std::get<kFrom - kCarry * kCount>(parts_), std::make_index_sequence<kLanes>());
      if constexpr (kDy <= 0) {
        return columns << -kDy;
      } else {
        using Shifted = std::conditional_t<kOpenTop, typename ColumnVector<Column>::Sticky, Part>;
        return std::bit_cast<Part>(std::bit_cast<Shifted>(columns) >> kDy);
      }
    });
  }

 private:
  using Part = typename ColumnVector<Column>::Type;
  using Halves = ColumnVector<std::uint64_t>::Type;
  static constexpr std::size_t kLanes = sizeof(Part) / sizeof(Column);
  static constexpr std::size_t kParts = (kWellWidth - PoseSet::kLeastX + kLanes - 1) / kLanes;
  static_assert(std::endian::native == std::endian::little);

  template <class Make>
  static Board each(Make make) {
    Board board;
    [&]<std::size_t... kPart>(std::index_sequence<kPart...>) {
      ((board.parts_[kPart] = make(std::integral_constant<std::size_t, kPart>())), ...);
    }(std::make_index_sequence<kParts>());
    return board;
  }

  /// Lane i takes lane i + kStep, or nothing.
  template <int kStep, std::size_t... kLane>
  static Part lanes_from(Part part, std::index_sequence<kLane...> /*lanes*/) {
    constexpr std::size_t kFirst = kStep < 0 ? kLanes - 1 : kStep;
    const Part low = kStep < 0 ? Part{} : part;
    const Part high = kStep < 0 ? part : Part{};
#ifdef __clang__
    return __builtin_shufflevector(low, high, (kFirst + kLane)...);
#else
    return __builtin_shuffle(low, high, Part{(kFirst + kLane)...});
#endif
  }

  std::array<Part, kParts> parts_{};
};

/// A set of poses: a board for each turn.
template <class Column>
using Boards = std::array<Board<Column>, kTurns.size()>;

/// Calls `visit` with each number below kCount, as a constant.
template <std::size_t kCount, class Visit>
void unrolled(Visit visit) {
  [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
    (visit(std::integral_constant<std::size_t, kIndex>()), ...);
  }(std::make_index_sequence<kCount>());
}

template <class Column>
Boards<Column> boards_of(const PoseSet& poses) {
  const auto board = [&](Turn turn) { return Board<Column>::of([&](int x) { return poses.rows(turn, x); }); };
  return {board(Turn::Spawn), board(Turn::Right), board(Turn::Half), board(Turn::Left)};
}

/// How many rows from the floor hold every pose that a piece can come to or be tried at, if it starts no higher than
/// `y`. Only a piece that touches the stack is kicked up, and by two rows at most.
constexpr int rows_in_play(int stack_top, int y) { return kBottomRow + 1 - std::min(y, stack_top - 4); }

/// Calls `work` with a zero of the narrowest Column that has so many rows.
template <class Work>
auto with_column_for(int rows, Work work) {
  if (rows <= Board<std::uint16_t>::kRows) return work(std::uint16_t{});
  if (rows <= Board<std::uint32_t>::kRows) return work(std::uint32_t{});
  return work(std::uint64_t{});
}

}  // namespace pathscope
