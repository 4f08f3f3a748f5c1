#pragma once

#include <bit>
#include <utility>

#include "core/base/unrolled.h"
#include "core/tetris/rotation_system.h"

// Marks a function that works on boards. Everything that it calls is inlined, and g++ compiles it three times: for
// AVX-512, for AVX2 and for any x86-64. The program picks the version for its processor as it starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PATHSCOPE_BOARD_WORK [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define PATHSCOPE_BOARD_WORK [[gnu::flatten, gnu::noinline]]
#endif

namespace pathscope {

/// Several columns in one 16-byte vector register. `Extending` is the type whose right shift repeats the top bit.
template <class Column>
struct ColumnVector;
template <>
struct ColumnVector<std::uint16_t> {
  using Type [[gnu::vector_size(16)]] = std::uint16_t;
  using Extending [[gnu::vector_size(16)]] = std::int16_t;
};
template <>
struct ColumnVector<std::uint32_t> {
  using Type [[gnu::vector_size(16)]] = std::uint32_t;
  using Extending [[gnu::vector_size(16)]] = std::int32_t;
};
template <>
struct ColumnVector<std::uint64_t> {
  using Type [[gnu::vector_size(16)]] = std::uint64_t;
  using Extending = Type;  ///< These columns hold the whole well, and nothing fits above its ceiling.
};

/// A bitboard of the squares from x = -1 to 9, in as many rows from the floor as a Column has bits. Neighbouring
/// columns lie in different vectors, so a step sideways mostly swaps whole vectors, and shuffles lanes in only one.
template <class Column>
class Board {
 public:
  static constexpr int kRows = 8 * sizeof(Column);

  /// `rows_at(x)` gives each column. It is also asked for the spare lanes beyond x = 9.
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

  /// Visits the x and y of each square, in no useful order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t half = 0; half < 2 * kParts; ++half) {
      for (std::uint64_t bits = std::bit_cast<Halves>(parts_[half / 2])[half % 2]; bits != 0; bits &= bits - 1) {
        const std::size_t bit = 64 * (half % 2) + static_cast<std::size_t>(std::countr_zero(bits));
        visit(static_cast<int>(bit / kRows * kParts + half / 2) + PoseSet::kLeastX,
              kBottomRow - static_cast<int>(bit % kRows));
      }
    }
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

  /// Shifts every square; those that leave the board are lost. With kOpenTop, rows that enter from above copy the top.
  template <int kDx, int kDy, bool kOpenTop = false>
  Board moved() const {
    static_assert(kDx >= -int{kParts} && kDx <= int{kParts}, "A column can move by one lane at most");
    return each([&](auto part) -> Part {
      constexpr int kFrom = static_cast<int>(part) - kDx;
      constexpr int kCount = kParts;
      constexpr int kCarry = kFrom < 0 ? -1 : kFrom / kCount;
      const Part columns =
          lanes_from<kCarry>(std::get<kFrom - kCarry * kCount>(parts_), std::make_index_sequence<kLanes>());
      if constexpr (kDy <= 0) {
        return columns << -kDy;
      } else {
        using Shifted = std::conditional_t<kOpenTop, typename ColumnVector<Column>::Extending, Part>;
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

  /// Lane i of the result is lane i + kStep of `part`, or zero if there is no such lane.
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

/// Calls `visit` with each rotation that the table has, as its template argument.
template <const KickTable& kTable, class Visit>
void for_each_rotation(Visit visit) {
  unrolled<3 * kTurns.size()>([&](auto index) {
    constexpr std::size_t kIndex = decltype(index)::value;
    constexpr KickList kRotation = kTable.at(kTurns[kIndex % 4], -1 - int{kIndex / 4});
    if constexpr (kRotation.tries > 0) visit.template operator()<kRotation>();
  });
}

/// Calls `work` with the piece's table as its template argument. The O is given one without turns: turning it moves
/// no cell, so it never opens or shortens a route.
template <class Work>
void with_kick_table(TurnRules rules, Piece piece, Work work) {
  if (piece == Piece::O) return work.template operator()<kick_tables::kNoTurns>();
  unrolled<kRotationSystems.size()>([&](auto index) {
    constexpr const RotationSystem& kSystem = kRotationSystems[decltype(index)::value];
    if (static_cast<std::size_t>(rules) != index) return;
    piece == Piece::I ? work.template operator()<*kSystem.i>() : work.template operator()<*kSystem.jlstz>();
  });
}

template <class Column>
Boards<Column> boards_of(const PoseSet& poses) {
  const auto board = [&](Turn turn) { return Board<Column>::of([&](int x) { return poses.rows(turn, x); }); };
  return {board(Turn::Spawn), board(Turn::Right), board(Turn::Half), board(Turn::Left)};
}

/// How many rows, counted from the floor, a board needs for a piece that starts no higher than `y`. Only a piece that
/// touches the stack is kicked up, and its pose is then at most two rows above the stack's top.
constexpr int rows_in_play(int stack_top, int y) { return kBottomRow + 1 - std::min(y, stack_top - 2 - kHighestKick); }

}  // namespace pathscope
