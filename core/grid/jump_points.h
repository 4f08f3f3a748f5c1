#pragma once

#include <type_traits>

#include "core/grid/bit_grid.h"
#include "core/grid/long_moves.h"
#include "core/search/events.h"

namespace pathscope {

/// Jump point search is A* on this domain. Of a map's many equally short paths it follows only those that take
/// their *sweeping* moves first: diagonal ones, or with 4 moves vertical ones. Such a path turns off a straight line
/// only where a wall hid a cell from the earlier sweep. That cell is a forced neighbour, and the turn a jump point.
class JumpPoints : public LongMoves {
 public:
  /// `free` is the problem's own map.
  JumpPoints(std::shared_ptr<const GridProblem> problem, Movement movement, Estimate estimate,
             std::shared_ptr<const BitGrid> free)
      : LongMoves(std::move(problem), movement, estimate), free_(std::move(free)) {}

  template <class Visit, class O = const NullObserver>
  void successors(NodeId node, NodeId parent, Visit visit, O&& tell = {}) const {
    const Cell cell = cell_of(node);
    const unsigned wanted = parent == NodeId::None ? 0xFFU : onward(cell, direction_towards(cell_of(parent), cell));
    for (Direction direction = 0; direction < kDirections; ++direction) {
      if ((wanted & bit(direction)) == 0 || !movement().has(direction)) continue;
      const Stop stop = sweeps(direction) ? sweep(cell, direction, tell) : scan(cell, direction);
      report(EventKind::Scanned, cell, direction, stop, tell);
      if (stop.is_jump_point) visit(edge(node, id_of(stop.cell)));
    }
  }

 private:
  struct Stop {
    Cell cell;  ///< The last that the scan could enter.
    bool is_jump_point = false;
  };

  static constexpr unsigned bit(Direction direction) { return 1U << direction; }
  bool sweeps(Direction direction) const {
    return movement().moves == Moves::Eight ? is_diagonal(direction) : direction % 4 == 0;
  }
  /// The turn, in eighths, from a sweep to the scans on its two sides.
  int fan() const { return movement().moves == Moves::Eight ? 1 : 2; }
  bool cuts_corners() const { return movement().moves == Moves::Eight && movement().corners != Corners::Never; }
  bool is_free(Cell cell, Direction direction, int eighths) const {
    return free_->test(neighbour(cell, turned(direction, eighths)));
  }

  bool can_step(Cell cell, Direction direction) const {
    if (!is_free(cell, direction, 0)) return false;
    if (!is_diagonal(direction)) return true;
    const int walls = (is_free(cell, direction, 1) ? 0 : 1) + (is_free(cell, direction, -1) ? 0 : 1);
    return walls <= static_cast<int>(movement().corners);
  }

  /// A bit for the direction of each forced neighbour of a cell entered by this move.
  unsigned forced(Cell cell, Direction move) const {
    unsigned directions = 0;
    for (const int side : {-1, 1}) {
      if (!cuts_corners()) {
        if (!sweeps(move) && is_free(cell, move, 2 * side) && !is_free(cell, move, 3 * side))
          directions |= bit(turned(move, 2 * side)) | bit(turned(move, side));
        continue;
      }
      const int turn = sweeps(move) ? 2 * side : side;
      if (is_free(cell, move, turn) && !is_free(cell, move, turn + side)) directions |= bit(turned(move, turn));
    }
    return directions;
  }

  unsigned onward(Cell cell, Direction move) const {
    const unsigned sideways = sweeps(move) ? bit(turned(move, -fan())) | bit(turned(move, fan())) : 0;
    return bit(move) | sideways | forced(cell, move);
  }

  /// Along one line of bits, 64 cells at a time, to a wall or a cell with a forced neighbour.
  template <int kSign>
  std::pair<int, bool> scan_line(const BitLines& lines, int line, int from) const {
    // A neighbour is forced where a wall beside the line ends: just after it, or just before if corners may be cut.
    const int lead = cuts_corners() ? kSign : 0;
    for (int at = from + kSign;; at += kSign * BitLines::kWordBits) {
      const auto wall_ends = [&](int side) {
        return lines.ahead<kSign>(side, at + lead) & ~lines.ahead<kSign>(side, at + lead - kSign);
      };
      const int to_wall = BitLines::nearest<kSign>(~lines.ahead<kSign>(line, at));
      const int to_turn = BitLines::nearest<kSign>(wall_ends(line - 1) | wall_ends(line + 1));
      if (to_turn < to_wall) return {(at - from) * kSign + to_turn, true};
      if (to_wall < BitLines::kWordBits) return {(at - from) * kSign + to_wall - 1, false};
    }
  }

  Stop scan(Cell from, Direction direction) const {
    const Cell step = kOffsets[direction];
    const bool across = step.y == 0;
    const BitLines& lines = across ? free_->rows : free_->columns;
    const int line = across ? from.y : from.x;
    const int at = across ? from.x : from.y;
    const auto [length, turns] = step.x + step.y > 0 ? scan_line<1>(lines, line, at) : scan_line<-1>(lines, line, at);

    const Cell to_goal = problem().goal - from;
    const int goal_at = to_goal.x * step.x + to_goal.y * step.y;
    if ((across ? to_goal.y : to_goal.x) == 0 && goal_at > 0 && goal_at <= length) return {problem().goal, true};
    return {from + Cell{step.x * length, step.y * length}, turns};
  }

  /// A cell at a time, scanning to both sides of each. It stops where one of those scans finds something.
  template <class O>
  Stop sweep(Cell at, Direction direction, O& tell) const {
    while (can_step(at, direction)) {
      at = neighbour(at, direction);
      if (at == problem().goal || forced(at, direction) != 0) return {at, true};
      for (const int side : {-fan(), fan()}) {
        const Stop stop = scan(at, turned(direction, side));
        if (stop.cell != at) report(EventKind::Probed, at, turned(direction, side), stop, tell);
        if (stop.is_jump_point) return {at, true};
      }
    }
    return {at, false};
  }

  template <class O>
  void report(EventKind kind, Cell from, Direction direction, Stop stop, O& tell) const {
    if constexpr (!std::is_same_v<std::remove_cv_t<O>, NullObserver>) {
      const Obstacle obstacle = stop.is_jump_point
                                    ? Obstacle::None
                                    : edge_from(problem().grid, movement().corners, stop.cell, direction).obstacle;
      tell({.kind = kind, .node = id_of(stop.cell), .from = id_of(from), .move = direction, .obstacle = obstacle});
      if (!stop.is_jump_point || stop.cell == problem().goal) return;
      const unsigned directions = forced(stop.cell, direction);
      for (Direction way = 0; way < kDirections; ++way) {
        if ((directions & bit(way)) != 0 && movement().has(way) && can_step(stop.cell, way))
          tell({.kind = EventKind::Forced,
                .node = id_of(neighbour(stop.cell, way)),
                .from = id_of(stop.cell),
                .move = way});
      }
    }
  }

  std::shared_ptr<const BitGrid> free_;
};

}  // namespace pathscope
