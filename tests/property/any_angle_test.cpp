#include "core/grid/any_angle.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/explain/search_tree.h"
#include "core/explain/traps.h"
#include "core/grid/files/text_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

/// By separating axes, in half cells: a segment misses a square only if their boxes are apart, or all four corners are
/// strictly on one side of it.
bool touches_square(Cell from, Cell to, Cell square) {
  if (square.x < std::min(from.x, to.x) || square.x > std::max(from.x, to.x) || square.y < std::min(from.y, to.y) ||
      square.y > std::max(from.y, to.y))
    return false;
  int sides = 0;
  for (const Cell corner : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
    const int cross =
        (to.x - from.x) * (2 * (square.y - from.y) + corner.y) - (to.y - from.y) * (2 * (square.x - from.x) + corner.x);
    sides += std::clamp(cross, -1, 1);
  }
  return std::abs(sides) < 4;
}

bool touches_a_wall(const Grid& grid, Cell from, Cell to) {
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (grid.at(cell) == kWall && touches_square(from, to, cell)) return true;
    }
  }
  return false;
}

/// Checks that the lines lead from S to G and touch no wall.
double length_of_lines(const GridProblem& problem, const std::vector<Cell>& points) {
  EXPECT_EQ(points.front(), problem.start);
  EXPECT_EQ(points.back(), problem.goal);
  double length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    EXPECT_FALSE(touches_a_wall(problem.grid, points[i - 1], points[i])) << listed(points);
    length += std::hypot(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
  }
  return length;
}

TEST(AnyAngle, SightEqualsATestOfEveryWall) {
  Random random(19);
  int clear = 0;
  for (int round = 0; round < 4000; ++round) {
    const auto [grid, from, to] = random_problem(random, 9, false);
    const std::optional<Cell> wall = wall_on_line(grid, from, to);
    ASSERT_EQ(wall.has_value(), touches_a_wall(grid, from, to)) << write_text_map({grid, from, to});
    ASSERT_TRUE(!wall || (grid.at(*wall) == kWall && touches_square(from, to, *wall)));
    clear += static_cast<int>(!wall);
  }
  EXPECT_THAT(clear, testing::AllOf(testing::Gt(500), testing::Lt(3500)));
}

TEST(AnyAngle, NoLineTouchesAWallAndNoPathIsLongerThanTheGrids) {
  Random random(20);
  int shorter = 0;
  for (int round = 0; round < 800; ++round) {
    const GridProblem problem = random_problem(random, 20, false);
    SCOPED_TRACE(write_text_map(problem));
    const std::string settings = fmt::format("theta ties={}", name_of(static_cast<Ties>(round % 5)));
    const auto run = solved(problem, settings);
    const std::optional<double> optimum = naive_optimum(problem, {});
    ASSERT_EQ(run->outcome(), optimum ? Outcome::Found : Outcome::Unreachable);
    if (!optimum) continue;
    const double length = length_of_lines(problem, turning_points(path_cells(*run)));
    EXPECT_NEAR(to_length(run->cost()), length, 1e-4);
    EXPECT_LE(length, *optimum + 1e-9);
    shorter += static_cast<int>(length < *optimum - 0.1);

    const Route smooth = diagnose(fresh_run(problem, settings)).finish().smoothed;
    EXPECT_NEAR(to_length(smooth.cost), length_of_lines(problem, cells_of(smooth.nodes)), 1e-4);
    EXPECT_LE(to_length(smooth.cost), *optimum + 1e-4);
  }
  EXPECT_GT(shorter, 100);
}

TEST(AnyAngle, TheSearchTreeHangsANodeFromTheParentThatItWon) {
  const GridProblem problem = problem_of("S...../.#..../.....G");
  const SearchTree tree = search_tree_of(fresh_run(problem, "theta"), 1000).finish();
  std::vector<Cell> ancestors;
  for (TreeIndex at = tree.ends.at(0); at != kNoTreeNode; at = tree.nodes[at].parent)
    ancestors.insert(ancestors.begin(), cell_of(tree.nodes[at].row.node));
  EXPECT_EQ(ancestors, path_cells(*solved(problem, "theta")));
}

TEST(AnyAngle, TheCommandLineGivesTheThreeLengthsOrTheReasonForRefusing) {
  const auto solve = [](const std::string& map, const std::string& flag = "--json") {
    return run_cli({"solve", "-", "--algo", "theta", flag}, map);
  };
  const Json report = Json::parse(solve("S.....\n.#....\n.....G\n").out);
  // One line would clip the wall. Turning at 1,0 is shorter, but S sees 2,0 and so is its parent.
  EXPECT_NEAR(report["cost"], 2 + std::sqrt(13), 1e-5);
  EXPECT_EQ(report["turning_points"].dump(), "[[0,0],[2,0],[5,2]]");
  EXPECT_NEAR(report["optimum"], 3 + 2 * std::sqrt(2), 1e-5);
  EXPECT_LE(report["smoothed"]["cost"], report["optimum"]);
  EXPECT_THAT(run_cli({"heuristic", "-", "--algo", "theta"}, "S.G\n").out, testing::HasSubstr("an h of its own"));
  EXPECT_THAT(solve("S2G\n").err, testing::HasSubstr("cannot serve a map with weights"));
  EXPECT_THAT(solve("S.G\n", "--moves=4").err, testing::HasSubstr("needs 8 moves"));
  EXPECT_THAT(solve("S" + std::string(1024, '.') + "G\n").err, testing::HasSubstr("up to 1024 by 1024"));
}

}  // namespace
}  // namespace pathscope::test
