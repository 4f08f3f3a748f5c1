#pragma once

#include <memory>
#include <utility>

#include "core/grid/heuristic.h"
#include "core/grid/neighbour_order.h"

namespace pathscope {

/// A grid as a state space: a node is a cell, and an edge a move to a neighbour.
class GridDomain {
 public:
  GridDomain(std::shared_ptr<const GridProblem> problem, Movement movement, Estimate estimate = {},
             NeighbourOrder order = {})
      : problem_(std::move(problem)), movement_(movement), estimate_(estimate), order_(order) {}

  std::size_t size() const { return problem_->grid.terrain().size(); }
  NodeId start() const { return id_of(problem_->start); }
  bool is_goal(NodeId node) const { return node == id_of(problem_->goal); }
  Cost heuristic(NodeId node) const { return estimate_(cell_of(node), problem_->goal); }
  Cost cost(NodeId from, NodeId to) const { return move_cost(problem_->grid, cell_of(from), cell_of(to)); }

  const GridProblem& problem() const { return *problem_; }
  Movement movement() const { return movement_; }
  const Estimate& estimate() const { return estimate_; }
  const NeighbourOrder& order() const { return order_; }

  template <class Visit>
  void successors(NodeId node, NodeId parent, Visit visit) const {
    const Cell cell = cell_of(node);
    const bool rotate = order_.from_y && parent != NodeId::None;
    const Direction first = rotate ? direction_of_y(direction_towards(cell_of(parent), cell), Rotation::Clockwise) : 0;
    for (const Direction listed : order_.directions) {
      const Direction direction = turned(first, listed);
      if (movement_.has(direction)) visit(edge_from(problem_->grid, movement_.corners, cell, direction));
    }
  }

  /// Prefetches what `successors` will read, and the same cells of a table.
  template <class T>
  void prefetch_around(NodeId node, const PagedArray<T>& table) const {
    const Grid& grid = problem_->grid;
    const Cell cell = cell_of(node);
    if (node == NodeId::None || !grid.contains(cell - Cell{1, 1}) || !grid.contains(cell + Cell{1, 1})) return;
    for (int y = cell.y - 1; y <= cell.y + 1; ++y) {
      for (const int x : {cell.x - 1, cell.x + 1}) {
        grid.terrain().prefetch(index_of(id_of(Cell{x, y})));
        table.prefetch(index_of(id_of(Cell{x, y})));
      }
    }
  }

 private:
  std::shared_ptr<const GridProblem> problem_;
  Movement movement_;
  Estimate estimate_;
  NeighbourOrder order_;
};

/// The same grid searched from G towards S. An edge costs what the move back along it does, so g is the cost to G.
class ReversedGrid {
 public:
  explicit ReversedGrid(GridDomain forward) : forward_(std::move(forward)) {}

  std::size_t size() const { return forward_.size(); }
  NodeId start() const { return id_of(forward_.problem().goal); }
  bool is_goal(NodeId node) const { return node == forward_.start(); }
  Cost heuristic(NodeId node) const { return forward_.estimate()(cell_of(node), forward_.problem().start); }
  Cost cost(NodeId near, NodeId far) const { return forward_.cost(far, near); }
  bool is_open(NodeId node) const { return forward_.problem().grid.at(cell_of(node)) != kWall; }

  template <class Visit>
  void successors(NodeId node, NodeId parent, Visit visit) const {
    forward_.successors(node, parent, [&](Edge edge) {
      if (edge.obstacle == Obstacle::None) edge.cost = cost(node, edge.to);
      visit(edge);
    });
  }
  template <class T>
  void prefetch_around(NodeId node, const PagedArray<T>& table) const {
    forward_.prefetch_around(node, table);
  }

 private:
  GridDomain forward_;
};

}  // namespace pathscope
