#pragma once

#include <optional>

#include "core/base/paged_array.h"
#include "core/grid/cell.h"
#include "core/grid/notation.h"

namespace pathscope {

/// A wall, or ground that multiplies the cost of entering it by 1 to 9.
struct Terrain {
  std::uint8_t weight = 1;

  bool operator==(const Terrain&) const = default;
};
inline constexpr Terrain kWall{0};
inline constexpr Terrain kFree{1};
inline constexpr int kMaxWeight = 9;

static_assert(kTileSide * kTileSide == kPageSize, "A tile is one page of a PagedArray");
/// How many cells wide one book of a PagedArray is. Its pages are tiles that lie side by side.
inline constexpr int kBookWidth = kTileSide * static_cast<int>(kBookPages);

/// The terrain of a map. Copies share the tiles that neither has changed.
class Grid {
 public:
  /// All free. Each side is from 1 to kMaxSide.
  Grid(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }

  /// The cell must be on the map.
  Terrain at(Cell cell) const { return terrain_[index_of(id_of(cell))]; }
  bool is_free(Cell cell) const { return contains(cell) && at(cell) != kWall; }
  bool has_weights() const { return weighted_cells_ > 0; }
  const PagedArray<Terrain>& terrain() const { return terrain_; }

  /// Returns whether anything changed; a cell off the map is ignored.
  bool set(Cell cell, Terrain terrain);
  /// Keeps the top left.
  Grid resized(int width, int height) const;

  bool operator==(const Grid& other) const;

 private:
  int width_;
  int height_;
  int weighted_cells_ = 0;
  PagedArray<Terrain> terrain_;
};

/// A map as a file gives it, which may lack S or G.
struct Map {
  Grid grid{1, 1};
  std::optional<Cell> start;
  std::optional<Cell> goal;

  bool operator==(const Map&) const = default;
};

/// A map with S and G on free cells.
struct GridProblem {
  Grid grid{1, 1};
  Cell start;
  Cell goal;

  bool operator==(const GridProblem&) const = default;
};

/// Fails, naming which, if S or G is missing, off the map or in a wall.
Result<GridProblem> make_problem(const Map& map);
/// The same, with the cell in an error written in these coordinates.
Result<GridProblem> make_problem_in(const Map& map, Coordinates coordinates);

}  // namespace pathscope
