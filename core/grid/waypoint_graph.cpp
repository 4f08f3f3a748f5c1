#include "core/grid/waypoint_graph.h"

namespace pathscope {
namespace {

/// Clears the outer corners: cells with a wall on a diagonal, and free ground on both sides of that diagonal.
BitLines without_corners(const BitLines& free) {
  BitLines plain = free;
  for (int y = 0; y < free.lines(); ++y) {
    for (int x = 0; x < free.length(); x += BitLines::kWordBits) {
      for (const Cell to : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
        plain.word(y, x / BitLines::kWordBits) &=
            ~(free.ahead<1>(y, x + to.x) & free.ahead<1>(y + to.y, x) & ~free.ahead<1>(y + to.y, x + to.x));
      }
    }
  }
  return plain;
}

}  // namespace

WaypointGraph::WaypointGraph(BitLines free, BitLines plain, std::size_t ids, Moves moves)
    : moves_(moves), free_(std::move(free)), plain_(std::move(plain)), first_end_(ids) {}

Task<std::shared_ptr<const WaypointGraph>> WaypointGraph::build(Grid grid, Moves moves) {
  Task<BitLines> reading = free_rows(grid);
  while (reading.work()) co_yield 0;
  BitLines plain = without_corners(*reading.result());
  Pace pace;
  if (pace.due(grid.width() * grid.height() / 256)) co_yield 0;
  const auto graph = std::make_shared<WaypointGraph>(reading.finish(), std::move(plain), grid.terrain().size(), moves);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (!graph->is_waypoint({x, y})) continue;
      graph->first_end_.edit(index_of(id_of({x, y}))) = static_cast<std::uint32_t>(graph->ends_.size());
      for (const NodeId end : graph->in_view_of({x, y})) graph->ends_.push_back(end);
      graph->ends_.push_back(NodeId::None);
      ++graph->waypoint_count_;
      if (pace.due(16)) co_yield fraction(y, grid.height());
    }
    if (pace.due(grid.width() / 32)) co_yield fraction(y, grid.height());
  }
  co_return graph;
}

bool WaypointGraph::can_step(Cell from, Direction direction) const {
  const Cell to = neighbour(from, direction);
  return free_.test(to.y, to.x) && free_.test(from.y, to.x) && free_.test(to.y, from.x);
}

int WaypointGraph::look(Cell from, Direction direction, int reach, std::optional<Cell> guest,
                        std::vector<NodeId>& found) const {
  int plain = plain_.streak(from, direction);
  if (guest && *guest != from && (guest->x == from.x || guest->y == from.y) &&
      direction_towards(from, *guest) == direction)
    plain = std::min(plain, line_length(from, *guest) - 1);
  const Cell end = from + Cell{kOffsets[direction].x * (plain + 1), kOffsets[direction].y * (plain + 1)};
  if (plain < reach && (end == guest || is_waypoint(end))) found.push_back(id_of(end));
  return std::min(plain, reach);
}

std::vector<NodeId> WaypointGraph::in_view_of(Cell from, std::optional<Cell> guest) const {
  std::vector<NodeId> found;
  std::array<int, kDirections> reach{};
  const bool diagonals = moves_ == Moves::Eight;
  const int fan = diagonals ? 1 : 2;
  for (Direction straight = diagonals ? 0 : 2; straight < kDirections;
       straight = static_cast<Direction>(straight + 2 * fan))
    reach[straight] = look(from, straight, kMaxSide, guest, found);

  // Sweep between those lines, looking along both. What cuts one look short hides all beyond it from the later ones.
  for (Direction sweep = diagonals ? 1 : 0; sweep < kDirections; sweep = static_cast<Direction>(sweep + 2 * fan)) {
    std::array<int, kDirections> left = reach;
    for (Cell at = from; can_step(at, sweep);) {
      at = neighbour(at, sweep);
      if (at == guest || is_waypoint(at)) {
        found.push_back(id_of(at));
        break;
      }
      for (const Direction side : {turned(sweep, -fan), turned(sweep, fan)}) {
        if (left[side] > 0) left[side] = look(at, side, left[side], guest, found);
      }
    }
  }
  return found;
}

std::size_t WaypointGraph::bytes() const {
  const auto paged = [](const auto& array) { return array.copy_bytes() + array.bytes_not_shared_with({}); };
  return free_.bytes() + plain_.rows.bytes() + plain_.columns.bytes() + paged(first_end_) + paged(ends_);
}

WaypointDomain::WaypointDomain(std::shared_ptr<const WaypointGraph> graph, Estimate estimate, Cell start, Cell goal)
    : LongMoves(graph->size(), graph->moves(), estimate), graph_(std::move(graph)) {
  set_ends(start, goal);
}

void WaypointDomain::set_ends(Cell start, Cell goal) {
  LongMoves::set_ends(start, goal);
  from_start_ = graph_->in_view_of(start, goal);
  to_goal_ = graph_->is_waypoint(goal) ? std::vector<NodeId>() : graph_->in_view_of(goal);
  std::ranges::sort(to_goal_);
}

}  // namespace pathscope
