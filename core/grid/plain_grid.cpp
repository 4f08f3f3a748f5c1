#include "core/grid/plain_grid.h"

#include "core/grid/bit_grid.h"

namespace pathscope {

template <Moves kMoves, bool kWeighted>
PlainGrid<kMoves, kWeighted>::PlainGrid(int width, int height)
    : stride_(width + 2),
      per_stride_((std::uint64_t{1} << kFractionBits) / static_cast<std::uint64_t>(stride_) + 1),
      legal_(static_cast<std::size_t>(stride_ * (height + 2))),
      weights_(kWeighted ? legal_.size() : 0),
      start_(id_at({})),
      goal_(start_) {
  std::ranges::transform(kOffsets, steps_.begin(), [&](Cell step) { return step.y * stride_ + step.x; });
  // Every bearing occurs within three cells of G.
  for (int y = -3; y <= 3; ++y) {
    for (int x = -3; x <= 3; ++x) {
      const Cell gap{x, y};
      std::ranges::transform(kOffsets, h_changes_[bearing_of(gap)].begin(), [&](Cell step) {
        return static_cast<std::int32_t>(estimate(gap + step) - estimate(gap));
      });
    }
  }
}

template <Moves kMoves, bool kWeighted>
Task<PlainGrid<kMoves, kWeighted>> PlainGrid<kMoves, kWeighted>::build(Grid grid, Corners corners) {
  std::vector<Directions> moves(kSurroundings);
  for (unsigned around = 0; around < kSurroundings; ++around) {
    for (Direction move = 0; move < kDirections; ++move) {
      if (Movement{kMoves}.has(move) && allows(around, corners, move)) moves[around] |= bit_of(move);
    }
  }
  Task<BitLines> reading = free_rows(grid);
  while (reading.work()) co_yield 0;
  const BitLines free = reading.finish();
  PlainGrid plain(grid.width(), grid.height());
  Pace pace;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) plain.legal_[index_of(plain.id_at({x, y}))] = moves[free.around(y, x)];
    for (int x = 0; kWeighted && x < grid.width(); ++x)
      plain.weights_[index_of(plain.id_at({x, y}))] = grid.at({x, y}).weight;
    if (pace.due(grid.width() / 32)) co_yield fraction(y, grid.height());
  }
  co_return plain;
}

template <Moves kMoves, bool kWeighted>
void PlainGrid<kMoves, kWeighted>::fill_in(const std::vector<NodeId>& path, std::vector<Cell>& cells) const {
  cells.resize(path.size());
  std::ranges::transform(path, cells.begin(), [this](NodeId node) { return cell_at(node); });
}

template class PlainGrid<Moves::Four, false>;
template class PlainGrid<Moves::Four, true>;
template class PlainGrid<Moves::Eight, false>;
template class PlainGrid<Moves::Eight, true>;

}  // namespace pathscope
