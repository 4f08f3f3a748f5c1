#include "core/grid/drive/belief.h"

#include <algorithm>

namespace pathscope {

Belief::Belief(const Grid& world, Cell from, std::optional<int> range)
    : grid_(world), seen_(world.terrain().size()), range_(std::min(range.value_or(kMaxSide), kMaxSide)) {
  if (!has_fog()) return;
  grid_ = Grid(world.width(), world.height());
  const auto [first, last] = in_range(from);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) see(world, {x, y});
  }
}

CellBox Belief::in_range(Cell from) const {
  return {{std::max(0, from.x - range_), std::max(0, from.y - range_)},
          {std::min(grid_.width() - 1, from.x + range_), std::min(grid_.height() - 1, from.y + range_)}};
}

bool Belief::see(const Grid& world, Cell cell) {
  if (!has_seen(cell)) seen_.edit(index_of(id_of(cell))) = true;
  return grid_.set(cell, world.at(cell));
}

std::vector<Cell> Belief::look_after_move(const Grid& world, Cell from, Cell to) {
  std::vector<Cell> news;
  if (!has_fog()) return news;
  const auto look = [&](Cell cell) {
    if (world.contains(cell) && see(world, cell)) news.push_back(cell);
  };
  // Only the leading row and column are new.
  const auto [first, last] = in_range(to);
  const Cell move = to - from;
  for (int x = first.x; x <= last.x && move.y != 0; ++x) look({x, to.y + move.y * range_});
  for (int y = first.y; y <= last.y && move.x != 0; ++y) look({to.x + move.x * range_, y});
  return news;
}

std::vector<Cell> Belief::look_at(const Grid& world, Cell from, const std::vector<Cell>& cells) {
  std::vector<Cell> news;
  for (const Cell cell : cells) {
    if (line_length(from, cell) <= range_ && see(world, cell)) news.push_back(cell);
  }
  return news;
}

std::size_t Belief::bytes_beside(const Belief& later) const {
  return 2 * seen_.copy_bytes() + seen_.bytes_not_shared_with(later.seen_) +
         grid_.terrain().bytes_not_shared_with(later.grid_.terrain());
}

}  // namespace pathscope
