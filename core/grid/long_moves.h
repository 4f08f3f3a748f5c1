#pragma once

#include <memory>
#include <vector>

#include "core/grid/heuristic.h"

namespace pathscope {

/// What is common to the domains whose edges cross many cells of a map without weights. An edge is as short as on
/// an empty map, and has at most one bend.
class LongMoves {
 public:
  LongMoves(std::shared_ptr<const GridProblem> problem, Movement movement, Estimate estimate)
      : problem_(std::move(problem)), movement_(movement), estimate_(estimate) {}

  std::size_t size() const { return problem_->grid.terrain().size(); }
  NodeId start() const { return id_of(problem_->start); }
  NodeId goal() const { return id_of(problem_->goal); }
  bool is_goal(NodeId node) const { return node == goal(); }
  Cost heuristic(NodeId node) const { return estimate_(cell_of(node), problem_->goal); }
  Cost cost(NodeId from, NodeId to) const {
    return distance(default_heuristic(movement_.moves), cell_of(from), cell_of(to));
  }

  /// Every cell along a path of edges.
  std::vector<NodeId> filled_in(const std::vector<NodeId>& path) const;

 protected:
  const GridProblem& problem() const { return *problem_; }
  Movement movement() const { return movement_; }
  Edge edge(NodeId from, NodeId to) const {
    return {.to = to, .cost = cost(from, to), .move = direction_towards(cell_of(from), cell_of(to))};
  }

 private:
  /// Adds the cells after `from` up to `to`, going diagonally (or with 4 moves, vertically) first. Returns whether
  /// every move is legal.
  bool walk(Cell from, Cell to, std::vector<NodeId>& cells) const;

  std::shared_ptr<const GridProblem> problem_;
  Movement movement_;
  Estimate estimate_;
};

}  // namespace pathscope
