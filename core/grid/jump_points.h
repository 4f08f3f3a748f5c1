#pragma once

#include "core/grid/jump_map.h"
#include "core/grid/long_moves.h"
#include "core/search/edge_batch.h"
#include "core/search/events.h"

namespace pathscope {

/// Jump point search is A* on this domain. Of a map's many equally short paths it follows only those that take
/// their *sweeping* moves first: diagonal ones, or with 4 moves vertical ones. Such a path turns off a straight line
/// only where a wall hid a cell from the earlier sweep. That cell is a forced neighbour, and the turn a jump point.
/// An edge is a sweep and then a scan to its side; the cell at the bend is not a node.
class JumpPoints : public LongMoves {
 public:
  JumpPoints(std::shared_ptr<const JumpMap> map, Estimate estimate, Cell start = {}, Cell goal = {})
      : LongMoves(map->size(), map->movement().moves, estimate), map_(std::move(map)) {
    set_ends(start, goal);
  }

  void set_ends(Cell start, Cell goal) {
    LongMoves::set_ends(start, goal);
    top_left_ = goal - Cell{map_->room(goal, 6), map_->room(goal, 0)};
    bottom_right_ = goal + Cell{map_->room(goal, 2), map_->room(goal, 4)};
  }

  template <class Visit, class O = const NullObserver>
  void successors(NodeId node, NodeId parent, Visit visit, O&& tell = {}) const {
    const Cell cell = cell_of(node);
    if (sees_goal(cell, tell)) return visit(Edge{goal(), cost(node, goal()), direction_towards(cell, goal_cell())});

    if constexpr (kWatched<O>) {
      scan_onward(cell, parent, visit, tell);
    } else {
      EdgeBatch batch(visit);
      scan_onward(cell, parent, batch, tell);
      batch.flush();
    }
  }

 private:
  template <class Visit, class O>
  void scan_onward(Cell cell, NodeId parent, Visit& visit, O& tell) const {
    const unsigned onward =
        parent == NodeId::None ? map_->moves() : map_->onward(cell, last_move(cell_of(parent), cell));
    for (unsigned ways = onward & worth_scanning<O>(cell); ways != 0; ways &= ways - 1) {
      const auto way = static_cast<Direction>(std::countr_zero(ways));
      if (map_->sweeps(way)) {
        sweep(cell, way, visit, tell);
      } else {
        scan(EventKind::Scanned, cell, 0, way, visit, tell);
      }
    }
  }

  /// The map knows which scans find nothing. They are made only to be watched.
  template <class O>
  unsigned worth_scanning(Cell from) const {
    return kWatched<O> ? ~0U : map_->fruitful(from);
  }

  /// Whether one edge leads to G. No way through this cell can be shorter than that, so it needs no scans.
  template <class O>
  bool sees_goal(Cell from, O& tell) const {
    const Cell bend = bend_between(from, goal_cell());
    if (((bend.x - top_left_.x) | (bottom_right_.x - bend.x) | (bend.y - top_left_.y) | (bottom_right_.y - bend.y)) < 0)
      return false;
    const Direction way = direction_towards(from, bend);
    if (!map_->can_go(from, bend, way)) return false;
    if (from != bend) tell({.kind = EventKind::InView, .node = id_of(bend), .from = id_of(from), .move = way});
    if (bend != goal_cell())
      tell({.kind = EventKind::InView,
            .node = goal(),
            .from = id_of(bend),
            .move = direction_towards(bend, goal_cell())});
    return true;
  }

  /// A cell at a time, scanning to both sides of each.
  template <class Visit, class O>
  void sweep(Cell from, Direction way, Visit& visit, O& tell) const {
    const Cost step = is_diagonal(way) ? kDiagonalCost : kStraightCost;
    Cell at = from;
    for (Cost cost = step; kWatched<O> ? map_->can_step(at, way) : (map_->fruitful(at) & bit_of(way)) != 0;
         cost += step) {
      at = neighbour(at, way);
      if (map_->cuts_corners() && map_->forced(at, way) != 0) {
        report(EventKind::Scanned, from, way, at, true, tell);
        return visit(Edge{id_of(at), cost, way});
      }
      for (unsigned sides = map_->sides(way) & worth_scanning<O>(at); sides != 0; sides &= sides - 1)
        scan(EventKind::Probed, at, cost, static_cast<Direction>(std::countr_zero(sides)), visit, tell);
    }
    report(EventKind::Scanned, from, way, at, false, tell);
  }

  /// Straight on to a forced neighbour or a wall, from a cell that costs `cost` to reach from X.
  template <class Visit, class O>
  void scan(EventKind kind, Cell from, Cost cost, Direction way, Visit& visit, O& tell) const {
    const bool finds = !kWatched<O> || (map_->fruitful(from) & bit_of(way)) != 0;
    const int length = finds ? map_->jump(from, way) : map_->room(from, way);
    const Cell end = from + Cell{kOffsets[way].x * length, kOffsets[way].y * length};
    if (length > 0 || kind == EventKind::Scanned) report(kind, from, way, end, finds, tell);
    if (finds) visit(Edge{id_of(end), cost + length * kStraightCost, way});
  }

  template <class O>
  void report(EventKind kind, Cell from, Direction way, Cell end, bool is_jump_point, O& tell) const {
    if constexpr (kWatched<O>) {
      const Obstacle obstacle = is_jump_point ? Obstacle::None : map_->obstacle(end, way);
      tell({.kind = kind, .node = id_of(end), .from = id_of(from), .move = way, .obstacle = obstacle});
      if (!is_jump_point) return;
      for (Direction turn = 0; turn < kDirections; ++turn) {
        if ((map_->forced(end, way) & bit_of(turn)) != 0 && map_->can_step(end, turn))
          tell({.kind = EventKind::Forced, .node = id_of(neighbour(end, turn)), .from = id_of(end), .move = turn});
      }
    }
  }

  std::shared_ptr<const JumpMap> map_;
  /// The ends of the clear row and column through G.
  Cell top_left_;
  Cell bottom_right_;
};

}  // namespace pathscope
