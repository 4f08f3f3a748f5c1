#include "core/grid/walker.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace pathscope {

Walker::Walker(std::shared_ptr<const GridProblem> problem, WalkerRules rules)
    : problem_(std::move(problem)),
      rules_(rules),
      nodes_(problem_->grid.terrain().size()),
      firsts_used_(nodes_.size()) {
  enter(problem_->start, 0);
}

std::optional<Cell> Walker::first_obstacle_in_sight() const {
  const Cell origin = position();
  Cell at = origin;
  for (int i = 1; at != problem_->goal; ++i) {
    const Cell next = line_cell(origin, problem_->goal, i);
    if (!can_move(problem_->grid, rules_.movement, at, direction_towards(at, next))) return next;
    at = next;
  }
  return std::nullopt;
}

bool Walker::enter(Cell cell, Direction first) {
  const Footing footing{id_of(cell), first};
  const NodeId parent = path_.empty() ? NodeId::None : path_.back().cell;
  if (!path_.empty()) {
    cost_ += move_cost(problem_->grid, position(), cell);
    if (!rules_.memory) forget_neighbours();
  }
  path_.push_back(footing);
  trail_.push_back(footing);

  if (rules_.memory && !is_searched(footing.cell)) {
    Node& node = nodes_.edit(index_of(footing.cell));
    if (node.mark == Mark::Start) --start_count_;
    node = Node{.g = cost_, .parent = parent, .mark = Mark::Searched};
    searched_.push_back(footing.cell);
  }
  note_neighbours();

  if (rules_.memory || line_from_) return false;
  std::uint8_t& used = firsts_used_.edit(index_of(footing.cell));
  const auto bit = static_cast<std::uint8_t>(1U << first);
  if ((used & bit) == 0) {
    used |= bit;
    return false;
  }
  std::size_t earlier = trail_.size() - 2;
  while (trail_[earlier].cell != footing.cell || trail_[earlier].first != first) --earlier;
  cycle_start_ = earlier;
  return true;
}

void Walker::retreat() {
  const Cell dead_end = position();
  path_.pop_back();
  cost_ -= move_cost(problem_->grid, position(), dead_end);
  trail_.push_back(path_.back());
}

void Walker::forget_neighbours() {
  for (Direction direction = 0; direction < kDirections; ++direction) {
    const Cell cell = neighbour(position(), direction);
    if (problem_->grid.contains(cell)) nodes_.edit(index_of(id_of(cell))) = {};
  }
  start_count_ = 0;
}

void Walker::note_neighbours() {
  for (Direction direction = 0; direction < kDirections; ++direction) {
    if (!rules_.movement.has(direction)) continue;
    const Edge edge = edge_from(problem_->grid, rules_.movement.corners, position(), direction);
    if (edge.obstacle != Obstacle::None || is_searched(edge.to)) continue;
    Node& node = nodes_.edit(index_of(edge.to));
    if (node.mark == Mark::Unseen) ++start_count_;
    node = Node{.g = cost_ + edge.cost, .parent = path_.back().cell, .mark = Mark::Start};
  }
}

std::vector<NodeId> Walker::path(std::size_t most) const {
  std::vector<NodeId> cells(std::min(most, path_.size()));
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = path_[path_.size() - cells.size() + i].cell;
  return cells;
}

std::vector<Queued> Walker::list_start(std::size_t first, std::size_t count) const {
  const std::size_t wanted = std::min(start_count_, first + std::min(count, start_count_));
  std::vector<Queued> rows;
  std::unordered_set<NodeId> listed;
  const auto offer = [&](Cell from, Direction direction) {
    if (rows.size() == wanted || !can_move(problem_->grid, rules_.movement, from, direction)) return;
    const NodeId cell = id_of(neighbour(from, direction));
    const Node& node = nodes_[index_of(cell)];
    if (node.mark == Mark::Start && listed.insert(cell).second) rows.push_back({cell, node.g});
  };

  // Sight or an adjacent G overrules the scan; after that, each cell of the path has its turn as the walker backs up.
  NullObserver quiet;
  if (position() != problem_->goal) {
    if (const std::optional<Choice> next = choose(quiet)) offer(position(), next->move);
  }
  for (std::size_t depth = path_.size(); depth > 0 && rows.size() < wanted; --depth) {
    const Footing footing = path_[depth - 1];
    for (int i = 0; i < kDirections; ++i) offer(cell_of(footing.cell), scanned(footing, i));
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(first, rows.size())));
  return rows;
}

std::vector<Queued> Walker::list_searched(std::size_t first, std::size_t count) const {
  std::vector<Queued> rows;
  for (std::size_t row = first; row < searched_.size() && rows.size() < count; ++row) {
    const NodeId cell = searched_[searched_.size() - 1 - row];
    rows.push_back({cell, nodes_[index_of(cell)].g});
  }
  return rows;
}

std::size_t Walker::copy_bytes() const {
  return nodes_.copy_bytes() + path_.copy_bytes() + trail_.copy_bytes() + searched_.copy_bytes() +
         firsts_used_.copy_bytes();
}

}  // namespace pathscope
