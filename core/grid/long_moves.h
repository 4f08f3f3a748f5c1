#pragma once

#include <vector>

#include "core/grid/heuristic.h"

namespace pathscope {

/// What is common to the domains whose edges cross many cells of a map without weights. An edge is as short as on
/// an empty map: it goes diagonally (or with 4 moves, vertically) as far as it must, and then straight.
class LongMoves {
 public:
  LongMoves(std::size_t size, Moves moves, Estimate estimate) : size_(size), moves_(moves), estimate_(estimate) {}

  std::size_t size() const { return size_; }
  NodeId start() const { return start_; }
  NodeId goal() const { return goal_; }
  bool is_goal(NodeId node) const { return node == goal_; }
  Cost heuristic(NodeId node) const { return estimate_(cell_of(node), goal_cell_); }
  Cost cost(NodeId from, NodeId to) const { return distance(default_heuristic(moves_), cell_of(from), cell_of(to)); }

  /// Every cell along a path of edges.
  void fill_in(const std::vector<NodeId>& path, std::vector<Cell>& cells) const;
  std::vector<NodeId> filled_in(const std::vector<NodeId>& path) const;

 protected:
  void set_ends(Cell start, Cell goal) {
    start_ = id_of(start);
    goal_ = id_of(goal);
    goal_cell_ = goal;
  }
  Cell goal_cell() const { return goal_cell_; }

  /// Where an edge stops sweeping and goes straight.
  Cell bend_between(Cell from, Cell to) const {
    if (moves_ == Moves::Four) return {from.x, to.y};
    const Cell gap = to - from;
    const int diagonals = std::min(std::abs(gap.x), std::abs(gap.y));
    return from + Cell{std::clamp(gap.x, -diagonals, diagonals), std::clamp(gap.y, -diagonals, diagonals)};
  }
  /// The direction in which an edge arrives.
  Direction last_move(Cell from, Cell to) const {
    // By the signs of the gap, for an edge that ends across, up or down, and diagonally.
    static constexpr std::array<Direction, 16> kMoves{0, 0, 0, 0, 6, 2, 6, 2, 0, 0, 4, 4, 7, 1, 5, 3};
    const Cell gap = to - from;
    const int wider = moves_ == Moves::Four ? 2 * std::abs(gap.x) - 1 : std::abs(gap.x) - std::abs(gap.y);
    const auto bit = [](bool set, unsigned place) { return static_cast<unsigned>(set) << place; };
    return kMoves[bit(gap.x > 0, 0) | bit(gap.y > 0, 1) | bit(wider >= 0, 2) | bit(wider <= 0, 3)];
  }

 private:
  std::size_t size_;
  Moves moves_;
  Estimate estimate_;
  NodeId start_{};
  NodeId goal_{};
  Cell goal_cell_;
};

}  // namespace pathscope
