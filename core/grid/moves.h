#pragma once

#include <bit>

#include "core/grid/grid.h"
#include "core/search/domain.h"

namespace pathscope {

/// 665857 / 470832 is the square root of 2 to twelve digits.
inline constexpr Cost kStraightCost = 470832;
inline constexpr Cost kDiagonalCost = 665857;
/// A path that visits every cell of the largest map, each by the dearest move, costs this.
inline constexpr Cost kDearestPath = kDiagonalCost * kMaxWeight * kMaxSide * kMaxSide;

/// A cost as people read it: 1 for a straight move.
constexpr double to_length(Cost cost) { return static_cast<double>(cost) / kStraightCost; }

/// A set of directions, a bit for each.
using Directions = std::uint8_t;
constexpr Directions bit_of(Direction direction) { return static_cast<Directions>(1U << direction); }

enum class Moves : std::uint8_t { Four, Eight };
template <>
inline constexpr auto kNames<Moves> = names("4", "8");

/// How many walls a diagonal move may pass on its two sides.
enum class Corners : std::uint8_t { Never, One, Always };
template <>
inline constexpr auto kNames<Corners> = names("never", "one", "always");

struct Movement {
  Moves moves = Moves::Eight;
  Corners corners = Corners::Never;

  bool has(Direction direction) const { return moves == Moves::Eight || !is_diagonal(direction); }
  bool operator==(const Movement&) const = default;
};

/// The legal moves from a cell whose neighbours in these directions are free.
constexpr Directions legal_among(Directions free, Movement movement) {
  constexpr Directions kStraight = 0b0101'0101;
  const unsigned before = std::rotl(free, 1);
  const unsigned after = std::rotr(free, 1);
  const unsigned past_corners = movement.corners == Corners::Never ? before & after
                                : movement.corners == Corners::One ? before | after
                                                                   : free;
  return static_cast<Directions>(free & (kStraight | (movement.moves == Moves::Eight ? past_corners : 0)));
}

/// The most that a move can add to g + h, unless h overestimates.
inline Cost largest_rise(const Grid& grid) { return kDiagonalCost * ((grid.has_weights() ? kMaxWeight : 1) + 1); }

/// Every move is legal both ways or neither.
inline Edge edge_from(const Grid& grid, Corners corners, Cell from, Direction direction) {
  const Cell to = neighbour(from, direction);
  if (!grid.contains(to)) return {.move = direction, .obstacle = Obstacle::Border};
  const Terrain terrain = grid.at(to);
  Edge edge{.to = id_of(to),
            .cost = (is_diagonal(direction) ? kDiagonalCost : kStraightCost) * terrain.weight,
            .move = direction};
  if (terrain == kWall) {
    edge.obstacle = Obstacle::Wall;
  } else if (is_diagonal(direction)) {
    const int walls =
        static_cast<int>(grid.at({to.x, from.y}) == kWall) + static_cast<int>(grid.at({from.x, to.y}) == kWall);
    if (walls > static_cast<int>(corners)) edge.obstacle = Obstacle::Corner;
  }
  return edge;
}

inline bool can_move(const Grid& grid, Movement movement, Cell from, Direction direction) {
  return movement.has(direction) && edge_from(grid, movement.corners, from, direction).obstacle == Obstacle::None;
}

/// The cost of a legal move between neighbours.
inline Cost move_cost(const Grid& grid, Cell from, Cell to) {
  return (from.x != to.x && from.y != to.y ? kDiagonalCost : kStraightCost) * grid.at(to).weight;
}

/// The direction in which a scan goes round.
enum class Rotation : std::uint8_t { Clockwise, CounterClockwise };
template <>
inline constexpr auto kNames<Rotation> = names("cw", "ccw");

constexpr int sign_of(Rotation rotation) { return rotation == Rotation::Clockwise ? 1 : -1; }

/// After a move, the direction of Y: the cell scanned just before the one stepped on.
constexpr Direction direction_of_y(Direction move, Rotation rotation) {
  return turned(move, (is_diagonal(move) ? -3 : -2) * sign_of(rotation));
}

}  // namespace pathscope
