#include "core/grid/paint.h"

#include <algorithm>
#include <deque>

namespace pathscope {
namespace {

/// Painting a cell takes about a sixteenth of the time of an expansion.
constexpr int kCellsAUnit = 16;

bool put(Map& map, Cell cell, Terrain terrain) {
  return (terrain != kWall || (cell != map.start && cell != map.goal)) && map.grid.set(cell, terrain);
}

Task<Map> fill(Map map, Cell origin, Terrain terrain) {
  if (!map.grid.contains(origin) || map.grid.at(origin) == terrain) co_return map;
  const Map before = map;
  const Terrain old = map.grid.at(origin);
  std::deque<Cell> wet{origin};
  map.grid.set(origin, terrain);
  Pace pace;
  for (int done = 0; !wet.empty(); ++done, wet.pop_front()) {
    for (Direction direction = 0; direction < kDirections; direction += 2) {
      const Cell next = neighbour(wet.front(), direction);
      if (map.grid.contains(next) && map.grid.at(next) == old && map.grid.set(next, terrain)) wet.push_back(next);
    }
    if (pace.due()) co_yield fraction(done, map.grid.width() * map.grid.height());
  }
  // The fill flows through S and G, and only then spares them.
  for (const std::optional<Cell>& end : {map.start, map.goal}) {
    if (end && terrain == kWall && map.grid.contains(*end)) map.grid.set(*end, before.grid.at(*end));
  }
  co_return map;
}

Task<Map> cover(Map map, std::vector<CellBox> boxes, Terrain terrain) {
  Pace pace;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Cell least{std::max(boxes[i].least.x, 0), std::max(boxes[i].least.y, 0)};
    const Cell most{std::min(boxes[i].most.x, map.grid.width() - 1), std::min(boxes[i].most.y, map.grid.height() - 1)};
    for (int y = least.y; y <= most.y && least.x <= most.x; ++y) {
      for (int x = least.x; x <= most.x; ++x) put(map, {x, y}, terrain);
      if (pace.due(1 + (most.x - least.x) / kCellsAUnit))
        co_yield fraction(static_cast<double>(i) + fraction(y - least.y, most.y - least.y + 1), boxes.size());
    }
  }
  co_return map;
}

}  // namespace

std::vector<CellBox> boxes_of(const Stroke& stroke) {
  const auto brushed = [&](Cell a, Cell b) {
    const int before = (stroke.brush - 1) / 2;
    const int after = stroke.brush / 2;
    return CellBox{{std::min(a.x, b.x) - before, std::min(a.y, b.y) - before},
                   {std::max(a.x, b.x) + after, std::max(a.y, b.y) + after}};
  };
  const Cell a = stroke.from;
  const Cell b = stroke.to;
  if (stroke.shape == Shape::Block)
    return {{{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}}};
  if (stroke.shape == Shape::Rectangle)
    return {brushed(a, {b.x, a.y}), brushed({b.x, a.y}, b), brushed(b, {a.x, b.y}), brushed({a.x, b.y}, a)};

  std::vector<CellBox> boxes{brushed(a, a)};
  for (int i = 1; i <= line_length(a, b); ++i) {
    const Cell next = line_cell(a, b, i);
    boxes.push_back(brushed({line_cell(a, b, i - 1).x, next.y}, next));
  }
  return boxes;
}

Task<Map> paint(Map map, Stroke stroke) {
  if (stroke.shape == Shape::Fill) return fill(std::move(map), stroke.to, stroke.terrain);
  return cover(std::move(map), boxes_of(stroke), stroke.terrain);
}

}  // namespace pathscope
