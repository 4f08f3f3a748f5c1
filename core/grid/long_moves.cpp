#include "core/grid/long_moves.h"

namespace pathscope {

void LongMoves::fill_in(const std::vector<NodeId>& path, std::vector<Cell>& cells) const {
  const auto moves_in = [](Cell gap) { return std::max(std::abs(gap.x), std::abs(gap.y)); };
  int count = path.empty() ? 0 : 1;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell gap = cell_of(path[i]) - cell_of(path[i - 1]);
    count += moves_ == Moves::Four ? std::abs(gap.x) + std::abs(gap.y) : moves_in(gap);
  }
  cells.resize(static_cast<std::size_t>(count));
  if (path.empty()) return;

  Cell at = cells.front() = cell_of(path.front());
  auto next = cells.begin() + 1;
  for (const NodeId node : path) {
    for (const Cell end : {bend_between(at, cell_of(node)), cell_of(node)}) {
      const Cell step{std::clamp(end.x - at.x, -1, 1), std::clamp(end.y - at.y, -1, 1)};
      for (int left = moves_in(end - at); left > 0; --left) *next++ = at = at + step;
    }
  }
}

std::vector<NodeId> LongMoves::filled_in(const std::vector<NodeId>& path) const {
  std::vector<Cell> cells;
  fill_in(path, cells);
  std::vector<NodeId> nodes(cells.size());
  std::ranges::transform(cells, nodes.begin(), [](Cell cell) { return id_of(cell); });
  return nodes;
}

}  // namespace pathscope
