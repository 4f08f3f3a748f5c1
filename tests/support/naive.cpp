#include "tests/support/naive.h"

#include <cmath>
#include <deque>
#include <limits>
#include <map>

namespace pathscope::test {

std::optional<double> naive_move(const Grid& grid, Movement movement, Cell from, Cell to) {
  const int dx = std::abs(to.x - from.x);
  const int dy = std::abs(to.y - from.y);
  if (std::max(dx, dy) != 1 || !grid.is_free(from) || !grid.is_free(to)) return std::nullopt;
  if (dx + dy == 2) {
    const bool a = grid.is_free({from.x, to.y});
    const bool b = grid.is_free({to.x, from.y});
    if (movement.moves == Moves::Four) return std::nullopt;
    if (movement.corners == Corners::Never && !(a && b)) return std::nullopt;
    if (movement.corners == Corners::One && !(a || b)) return std::nullopt;
  }
  return std::sqrt(dx + dy) * grid.at(to).weight;
}

std::optional<double> naive_length(const GridProblem& problem, Movement movement, const std::vector<Cell>& path) {
  if (path.empty() || path.front() != problem.start || path.back() != problem.goal) return std::nullopt;
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::optional<double> move = naive_move(problem.grid, movement, path[i - 1], path[i]);
    if (!move) return std::nullopt;
    length += *move;
  }
  return length;
}

std::optional<double> naive_optimum(const GridProblem& problem, Movement movement, bool count_moves) {
  const int width = problem.grid.width();
  const int cells = width * problem.grid.height();
  std::vector<double> best(static_cast<std::size_t>(cells), std::numeric_limits<double>::infinity());
  const auto at = [&](Cell cell) -> double& { return best[static_cast<std::size_t>(cell.y * width + cell.x)]; };
  at(problem.start) = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < cells * 9; ++i) {
      const Cell from{i / 9 % width, i / 9 / width};
      const Cell to{from.x + i % 3 - 1, from.y + i % 9 / 3 - 1};
      const std::optional<double> move = naive_move(problem.grid, movement, from, to);
      if (!move) continue;
      const double length = at(from) + (count_moves ? 1 : *move);
      if (length < at(to) - 1e-9) {
        at(to) = length;
        changed = true;
      }
    }
  }
  return std::isinf(at(problem.goal)) ? std::nullopt : std::optional(at(problem.goal));
}

std::optional<Pose> naive_input(const Well& well, Piece piece, TurnRules rules, Pose pose, Input input) {
  std::vector<Pose> tries;
  if (input == Input::Left) tries.push_back({pose.x - 1, pose.y, pose.turn});
  if (input == Input::Right) tries.push_back({pose.x + 1, pose.y, pose.turn});
  if (input == Input::Down) tries.push_back({pose.x, pose.y + 1, pose.turn});
  if (input == Input::Ccw || (input == Input::Cw && rules != TurnRules::Classic) ||
      (input == Input::Flip && rules == TurnRules::SrsPlus)) {
    const int quarters = input == Input::Cw ? 1 : input == Input::Ccw ? -1 : 2;
    for (const Square kick : kicks(rules, piece, pose.turn, quarters))
      tries.push_back({pose.x + kick.x, pose.y + kick.y, turned(pose.turn, quarters)});
  }
  for (const Pose tried : tries) {
    if (well.fits(cells_of(piece, tried))) return tried;
  }
  return std::nullopt;
}

Placement naive_drop(const Well& well, Piece piece, Pose pose) {
  while (well.fits(cells_of(piece, {pose.x, pose.y + 1, pose.turn}))) ++pose.y;
  return cells_of(piece, pose);
}

std::vector<NaivePlacement> naive_placements(const Well& well, Piece piece, TurnRules rules, Pose from) {
  std::vector<NaivePlacement> placements;
  std::set<Placement> placed;
  std::set<std::tuple<int, int, Turn>> seen{{from.x, from.y, from.turn}};
  for (std::deque<std::pair<Pose, std::size_t>> queue{{from, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [pose, inputs] = queue.front();
    if (const Placement cells = naive_drop(well, piece, pose); placed.insert(cells).second)
      placements.push_back({cells, inputs});
    for (const Input input : {Input::Left, Input::Right, Input::Down, Input::Cw, Input::Ccw, Input::Flip}) {
      const std::optional<Pose> next = naive_input(well, piece, rules, pose, input);
      if (next && seen.insert({next->x, next->y, next->turn}).second) queue.emplace_back(*next, inputs + 1);
    }
  }
  return placements;
}

}  // namespace pathscope::test
