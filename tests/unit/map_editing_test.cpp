#include <gmock/gmock.h>

#include "core/grid/files/text_map.h"
#include "core/grid/generators.h"
#include "core/grid/paint.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

std::string rows_of(const Map& map) {
  std::string text = write_text_map(must(make_problem(map)));
  std::ranges::replace(text, '\n', '/');
  return text;
}

std::string painted(const std::string& map, const Stroke& stroke) {
  const GridProblem problem = problem_of(map);
  return rows_of(paint({problem.grid, problem.start, problem.goal}, stroke).finish());
}

TEST(Paint, DrawsShapesAndSparesSAndG) {
  const std::string map = "S..../...../...../....G";
  EXPECT_EQ(painted(map, {Shape::Line, {0, 0}, {2, 2}}), "S..../##.../.##../....G/");
  EXPECT_EQ(painted(map, {Shape::Rectangle, {4, 3}, {1, 0}}), "S####/.#..#/.#..#/.###G/");
  EXPECT_EQ(painted(map, {Shape::Block, {3, 2}, {99, -9}, {5}}), "S..55/...55/...55/....G/");
  EXPECT_EQ(painted(map, {Shape::Line, {2, 1}, {2, 1}, kWall, 3}), "S###./.###./.###./....G/");
}

TEST(Paint, AFillStopsAtOtherGroundButNotAtS) {
  EXPECT_EQ(painted(".S.#./##3.G", {Shape::Fill, {}, {0, 0}}), "#S##./##3.G/");
  EXPECT_EQ(painted(".S.#./##3.G", {Shape::Fill, {}, {0, 1}, kFree}), ".S.#./..3.G/");
}

TEST(Generators, EveryMapHasAPathAndDependsOnlyOnItsRecipe) {
  Random random(1);
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const MapRecipe recipe{static_cast<MapKind>(seed % 5), random.between(3, 30), random.between(3, 30), seed};
    const Map map = generate(recipe).finish();
    EXPECT_GT(naive_optimum(must(make_problem(map)), {Moves::Four}).value_or(0), 0) << rows_of(map);
    EXPECT_EQ(map, generate(recipe).finish());
  }
  for (int kind = 0; kind < 5; ++kind) {
    const Map map = generate({.kind = static_cast<MapKind>(kind), .seed = 1}).finish();
    EXPECT_NE(map, generate({.kind = static_cast<MapKind>(kind), .seed = 2}).finish());
    EXPECT_EQ(map.grid.has_weights(), static_cast<MapKind>(kind) == MapKind::Terrain);
  }
}

TEST(Generators, AMazeIsATree) {
  // 21 by 11 junctions, and one passage fewer.
  EXPECT_EQ(std::ranges::count(rows_of(generate({MapKind::Maze, 41, 21, 3}).finish()), '#'),
            41 * 21 - (2 * 21 * 11 - 1));
}

}  // namespace
}  // namespace pathscope::test
