#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/grid/moves.h"

namespace pathscope {

enum class Heuristic : std::uint8_t { Octile, Manhattan, Euclidean, Chebyshev, Zero };
template <>
inline constexpr auto kNames<Heuristic> = names("octile", "manhattan", "euclidean", "chebyshev", "zero");

/// The exact distance on an empty map: the best estimate that never overestimates.
constexpr Heuristic default_heuristic(Moves moves) {
  return moves == Moves::Four ? Heuristic::Manhattan : Heuristic::Octile;
}

inline Cost octile_distance(Cell a, Cell b) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return (dx + dy) * kStraightCost - std::min(dx, dy) * (2 * kStraightCost - kDiagonalCost);
}

/// What one move can add to g + h under the octile distance, besides nothing, on a map without weights.
inline constexpr std::array kOctileRises{2 * kStraightCost - kDiagonalCost, 2 * (kDiagonalCost - kStraightCost),
                                         kDiagonalCost, 2 * kStraightCost, 2 * kDiagonalCost};

inline Cost distance(Heuristic heuristic, Cell a, Cell b) {
  if (heuristic == Heuristic::Octile) return octile_distance(a, b);
  const Cost dx = std::abs(a.x - b.x);
  const Cost dy = std::abs(a.y - b.y);
  switch (heuristic) {
    case Heuristic::Manhattan: return (dx + dy) * kStraightCost;
    // Rounding down keeps it consistent.
    case Heuristic::Euclidean:
      return static_cast<Cost>(std::sqrt(static_cast<double>(dx * dx + dy * dy)) * kStraightCost);
    case Heuristic::Chebyshev: return std::max(dx, dy) * kStraightCost;
    case Heuristic::Octile:
    case Heuristic::Zero: break;
  }
  return 0;
}

/// h: a distance times a weight, which is kept in thousandths so that h stays an integer.
struct Estimate {
  static constexpr int kUnitWeight = 1000;

  Heuristic heuristic = Heuristic::Zero;
  int weight = kUnitWeight;

  double factor() const { return static_cast<double>(weight) / kUnitWeight; }
  Cost operator()(Cell from, Cell goal) const {
    const Cost plain = distance(heuristic, from, goal);
    return weight == kUnitWeight ? plain : plain * weight / kUnitWeight;
  }

  /// Whether h exceeds the true cost somewhere on an empty map. One that does not is consistent as well.
  bool overestimates(Moves moves) const {
    const auto exceeds = [&](Cell cell) { return (*this)(cell, {}) > distance(default_heuristic(moves), cell, {}); };
    return exceeds({1, 0}) || exceeds({1, 1});
  }
};
static_assert(kDearestPath + kStraightCost * 2 * kMaxSide * 10'000 < kCostLimit,
              "f must fit, with h weighted 10,000 times");

}  // namespace pathscope
