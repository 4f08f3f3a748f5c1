#include "core/grid/grid.h"

#include <algorithm>
#include <cstring>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

Result<Cell> endpoint(const Grid& grid, std::optional<Cell> cell, bool is_start, Coordinates coordinates) {
  if (!cell) return is_start ? refuse("the map has no start S") : refuse("the map has no goal G");
  const std::string at = Notation{coordinates, grid.height()}.name(*cell);
  if (!grid.contains(*cell)) {
    return refuse(is_start ? tr_noop("the start S at {cell} is off the map, which is {width} wide and {height} high")
                           : tr_noop("the goal G at {cell} is off the map, which is {width} wide and {height} high"),
                  {{"cell", at}, {"width", grid.width()}, {"height", grid.height()}});
  }
  if (!grid.is_free(*cell))
    return refuse(
        is_start ? tr_noop("the start S at {cell} is in a wall") : tr_noop("the goal G at {cell} is in a wall"),
        {{"cell", at}});
  return *cell;
}

int weighted_in(const PagedArray<Terrain>::Page& tile) {
  int count = 0;
  for (const Terrain terrain : tile) count += static_cast<int>(terrain.weight > 1);
  return count;
}

}  // namespace

Grid::Grid(int width, int height)
    : width_(width), height_(height), terrain_(index_of(id_of({width - 1, height - 1})) + 1) {}

// Reading a map calls this for every wall.
[[gnu::flatten]] bool Grid::set(Cell cell, Terrain terrain) {
  if (!contains(cell) || at(cell) == terrain) return false;
  Terrain& held = terrain_.edit(index_of(id_of(cell)));
  weighted_cells_ += static_cast<int>(terrain.weight > 1) - static_cast<int>(held.weight > 1);
  held = terrain;
  return true;
}

Grid Grid::resized(int width, int height) const {
  Grid grid(width, height);
  for (Cell corner; corner.y < std::min(height, height_); corner.y += kTileSide) {
    for (corner.x = 0; corner.x < std::min(width, width_); corner.x += kTileSide) {
      const std::size_t page = index_of(id_of(corner)) / kPageSize;
      if (page % kBookPages == 0 && grid.contains(corner + Cell{kBookWidth - 1, kTileSide - 1}))
        grid.terrain_.share_book(page, terrain_);
      if (terrain_.page(page) == nullptr) continue;
      // A tile that is kept whole is shared. One that is cut is copied, since what lies off a map must be blank.
      if (grid.contains(corner + Cell{kTileSide - 1, kTileSide - 1})) {
        grid.terrain_.share_page(page, terrain_);
        if (has_weights()) grid.weighted_cells_ += weighted_in(*terrain_.page(page));
        continue;
      }
      for (std::size_t i = page * kPageSize; i < (page + 1) * kPageSize; ++i)
        grid.set(cell_of(static_cast<NodeId>(i)), (*terrain_.page(page))[i % kPageSize]);
    }
  }
  return grid;
}

bool Grid::operator==(const Grid& other) const {
  if (width_ != other.width_ || height_ != other.height_) return false;
  constexpr PagedArray<Terrain>::Page kBlank{};
  for (std::size_t i = 0; i < terrain_.page_count(); ++i) {
    if (i % kBookPages == 0 && terrain_.shares_book(i, other.terrain_)) {
      i += kBookPages - 1;
      continue;
    }
    const auto* mine = terrain_.page(i);
    const auto* theirs = other.terrain_.page(i);
    // The pages' own == goes a cell at a time, and would take a frame on the largest map.
    if (mine != theirs &&
        std::memcmp(mine != nullptr ? mine : &kBlank, theirs != nullptr ? theirs : &kBlank, sizeof kBlank) != 0)
      return false;
  }
  return true;
}

Result<GridProblem> make_problem(const Map& map) { return make_problem_in(map, Coordinates::Xy); }

Result<GridProblem> make_problem_in(const Map& map, Coordinates coordinates) {
  const Result<Cell> start = endpoint(map.grid, map.start, true, coordinates);
  if (!start) return error_of(start);
  const Result<Cell> goal = endpoint(map.grid, map.goal, false, coordinates);
  if (!goal) return error_of(goal);
  return GridProblem{map.grid, *start, *goal};
}

}  // namespace pathscope
