#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/base/catalogue.h"
#include "core/search/types.h"

namespace pathscope {

/// x,y from the top left.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};

inline constexpr int kMaxSide = 4096;
inline constexpr int kTileSide = 16;
static_assert(kTileSide == 1 << 4 && kMaxSide <= kTileSide << 8, "An id has 4 + 8 bits for each of x and y");

/// Ids run through 16x16 tiles, so that one page of a PagedArray is a square of the map and a spreading search
/// touches few pages. Only for cells with x and y from 0 to kMaxSide - 1.
constexpr NodeId id_of(Cell cell) {
  const auto x = static_cast<std::uint32_t>(cell.x);
  const auto y = static_cast<std::uint32_t>(cell.y);
  return NodeId{(y >> 4U) << 16U | (x >> 4U) << 8U | (y & 15U) << 4U | (x & 15U)};
}

constexpr Cell cell_of(NodeId node) {
  const auto id = static_cast<std::uint32_t>(node);
  return {static_cast<int>((id >> 4U & 0xFF0U) | (id & 15U)),
          static_cast<int>((id >> 12U & 0xFF0U) | (id >> 4U & 15U))};
}

/// 0 to 7, clockwise from north.
using Direction = std::uint8_t;
inline constexpr int kDirections = 8;
inline constexpr std::array<Cell, kDirections> kOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr auto kDirectionNames =
    names(tr_noop("north"), tr_noop("north-east"), tr_noop("east"), tr_noop("south-east"), tr_noop("south"),
          tr_noop("south-west"), tr_noop("west"), tr_noop("north-west"));

constexpr bool is_diagonal(Direction direction) { return direction % 2 == 1; }
constexpr Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((direction + eighths + kDirections) % kDirections);
}
constexpr Cell neighbour(Cell cell, Direction direction) { return cell + kOffsets[direction]; }

/// Whether all of a cell's neighbours are in its own tile.
constexpr bool is_inside_tile(Cell cell) {
  const auto inside = [](int at) { return static_cast<unsigned>((at - 1) & (kTileSide - 1)) < kTileSide - 2; };
  return (static_cast<unsigned>(inside(cell.x)) & static_cast<unsigned>(inside(cell.y))) != 0;
}

/// The ids of a cell's neighbours, by direction. It must not be at the edge of the largest map.
constexpr std::array<NodeId, kDirections> ids_around(NodeId node) {
  // With the bits of the other axis all set or all clear, a carry or a borrow runs through them.
  constexpr std::uint32_t kXBits = 0xFF0F;
  const std::uint32_t x = static_cast<std::uint32_t>(node) & kXBits;
  const std::uint32_t y = static_cast<std::uint32_t>(node) & ~kXBits;
  const std::uint32_t west = (x - 1) & kXBits;
  const std::uint32_t east = ((x | ~kXBits) + 1) & kXBits;
  const std::uint32_t north = (y - 1) & ~kXBits;
  const std::uint32_t south = ((y | kXBits) + 1) & ~kXBits;
  return {NodeId{x | north}, NodeId{east | north}, NodeId{east | y}, NodeId{east | south},
          NodeId{x | south}, NodeId{west | south}, NodeId{west | y}, NodeId{west | north}};
}

/// The direction that the signs of `to - from` give. The cells must differ.
constexpr Direction direction_towards(Cell from, Cell to) {
  constexpr std::array<Direction, 9> kBySigns{7, 0, 1, 6, 0, 2, 5, 4, 3};
  const auto side = [](int a, int b) -> std::size_t { return a == b ? 1 : b < a ? 0 : 2; };
  return kBySigns[3 * side(from.y, to.y) + side(from.x, to.x)];
}

/// The moves in a straight line between two cells: the larger of |dx| and |dy|.
int line_length(Cell from, Cell to);
/// The line's i-th cell: from + round(i * d / n), with halves rounded away from `from`.
Cell line_cell(Cell from, Cell to, int i);

/// A path's two ends and the cells at which it changes direction.
std::vector<Cell> turning_points(const std::vector<Cell>& path);
std::vector<Cell> cells_of(const std::vector<NodeId>& nodes);

/// "3,4".
std::string to_text(Cell cell);
/// Reads "3,4", "3 4" or "(3, 4)".
Result<Cell> parse_cell(std::string_view text);

}  // namespace pathscope
