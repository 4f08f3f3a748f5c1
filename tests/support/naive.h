#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/grid/moves.h"
#include "core/tetris/pose_space.h"

/// Slow and obvious answers, which share no search, move or collision code with the engine.
namespace pathscope::test {

/// The length of one move, or nothing if it is illegal.
std::optional<double> naive_move(const Grid& grid, Movement movement, Cell from, Cell to);
/// The length of a path from S to G; nothing if it is no such path.
std::optional<double> naive_length(const GridProblem& problem, Movement movement, const std::vector<Cell>& path);
/// By relaxing every move until nothing changes. With `count_moves`, each move costs 1.
std::optional<double> naive_optimum(const GridProblem& problem, Movement movement, bool count_moves = false);

/// Where an input leads, checked cell by cell.
std::optional<Pose> naive_input(const Well& well, Piece piece, TurnRules rules, Pose pose, Input input);
Placement naive_drop(const Well& well, Piece piece, Pose pose);

struct NaivePlacement {
  Placement cells;
  std::size_t inputs;  ///< The fewest that reach it.
};
std::vector<NaivePlacement> naive_placements(const Well& well, Piece piece, TurnRules rules, Pose from);

}  // namespace pathscope::test
