#include "core/grid/cell.h"

#include <algorithm>
#include <cstdlib>

#include "core/base/catalogue.h"

namespace pathscope {

int line_length(Cell from, Cell to) { return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)); }

Cell line_cell(Cell from, Cell to, int i) {
  const std::int64_t n = line_length(from, to);
  if (n == 0) return from;
  const auto along = [&](int d) {
    const auto size = static_cast<int>((std::int64_t{2} * i * std::abs(d) + n) / (2 * n));
    return d < 0 ? -size : size;
  };
  return from + Cell{along(to.x - from.x), along(to.y - from.y)};
}

std::vector<Cell> turning_points(const std::vector<Cell>& path) {
  const auto goes_on = [](Cell in, Cell out) {
    return in.x * out.y == in.y * out.x && in.x * out.x + in.y * out.y > 0;
  };
  std::vector<Cell> points;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i == 0 || i + 1 == path.size() || !goes_on(path[i] - path[i - 1], path[i + 1] - path[i]))
      points.push_back(path[i]);
  }
  return points;
}

std::vector<Cell> cells_of(const std::vector<NodeId>& nodes) {
  std::vector<Cell> cells(nodes.size());
  std::ranges::transform(nodes, cells.begin(), cell_of);
  return cells;
}

std::string to_text(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

Result<Cell> parse_cell(std::string_view text) {
  constexpr int kFar = 1'000'000;  // Whether it is on the map is the map's question.
  const std::string plain = narrowed(text);
  if (const auto parts = words(plain, " ,()[]"); parts.size() == 2) {
    const auto x = parse_integer(parts[0], -kFar, kFar);
    const auto y = parse_integer(parts[1], -kFar, kFar);
    if (x && y) return Cell{static_cast<int>(*x), static_cast<int>(*y)};
  }
  return refuse("{text} is not a cell; write it as X,Y", {{"text", excerpt(text)}});
}

}  // namespace pathscope
