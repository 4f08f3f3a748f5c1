#include "core/grid/figure/overview.h"

#include <gtest/gtest.h>

#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

/// The topmost ink in a block, and whether it has a wall, found a cell at a time.
std::pair<Ink, bool> naive_block(const Grid& grid, const NodeTable& nodes, const PathPlaces& path, Cell block,
                                 int level) {
  constexpr std::array kByMark{Ink::Ground, Ink::Start, Ink::Current, Ink::Searched};
  std::pair found(Ink::Ground, false);
  for (int y = block.y << level; y < std::min(grid.height(), (block.y + 1) << level); ++y) {
    for (int x = block.x << level; x < std::min(grid.width(), (block.x + 1) << level); ++x) {
      const std::size_t index = index_of(id_of(Cell{x, y}));
      const Ink ink = path[index] > 0 ? Ink::Path : kByMark[static_cast<std::size_t>(nodes[index].mark)];
      found = {std::max(found.first, ink), found.second || !grid.is_free({x, y})};
    }
  }
  return found;
}

CellBox random_box(Random& random, const Grid& grid) {
  const Cell least{random.below(grid.width()), random.below(grid.height())};
  return {least, {random.between(least.x, grid.width() - 1), random.between(least.y, grid.height() - 1)}};
}

TEST(Overview, EveryBlockShowsAnyWallAndTheTopmostInk) {
  Random random(1);
  Overview overview;  // One for all the maps, as the window has.
  for (int round = 0; round < 150; ++round) {
    // Some are wider than a book, with S by its edge.
    const int width = round % 10 < 2 ? kBookWidth + 40 : round % 3 == 0 ? random.between(2, 150) : 100;
    GridProblem problem{Grid(width, 70), {width > kBookWidth ? kBookWidth - 5 : 0, 0}, {1, 69}};
    for (int walls = random.below(40); walls > 0; --walls)
      problem.grid.set({random.below(width), random.between(1, 68)}, kWall);
    const auto run = fresh_run(problem, "bfs");
    for (int look = 0; look < 4; ++look) {
      run->advance(random.below(1500));
      PathPlaces path(run->nodes().size());
      for (const NodeId node : random.percent(50) ? run->path() : std::vector<NodeId>()) path.edit(index_of(node)) = 1;
      const CellBox box = random_box(random, problem.grid);
      while (!overview.update(problem.grid, run->nodes(), path, box, random.between(1, 30))) continue;

      const int level = random.below(7);
      const Patch patch = overview.patch(box, level);
      ASSERT_EQ(patch.first, (Cell{box.least.x >> level, box.least.y >> level}));
      ASSERT_EQ((patch.first + Cell{patch.width - 1, patch.height() - 1}),
                (Cell{box.most.x >> level, box.most.y >> level}));
      for (int i = 0; const Texel texel : patch.texels) {
        const Cell block = patch.first + Cell{i % patch.width, i / patch.width};
        ASSERT_EQ(std::pair(texel.ink(), texel.wall() > 0), naive_block(problem.grid, run->nodes(), path, block, level))
            << "round " << round << ", level " << level << ", block " << to_text(block);
        ++i;
      }
    }
  }
}

TEST(Overview, ReadsOnlyTheTilesThatHaveChanged) {
  const GridProblem problem{Grid(320, 320), {8, 8}, {319, 319}};
  const CellBox all{{0, 0}, {319, 319}};
  const auto run = fresh_run(problem, "bfs");
  run->advance(50'000);
  Overview overview;
  EXPECT_FALSE(overview.update(problem.grid, run->nodes(), {}, all, 100));
  EXPECT_TRUE(overview.update(problem.grid, run->nodes(), {}, all, 300));
  EXPECT_TRUE(overview.update(problem.grid, run->nodes(), {}, all, 0));
  run->advance(1);
  EXPECT_FALSE(overview.update(problem.grid, run->nodes(), {}, all, 0));
  EXPECT_TRUE(overview.update(problem.grid, run->nodes(), {}, all, 4));
}

TEST(Grid, ResizingEqualsCopyingEachCell) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = random_problem(random, 70, round % 2 == 0).grid;
    Grid copied(random.between(1, 80), random.between(1, 80));
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) copied.set({x, y}, grid.at({x, y}));
    }
    const Grid resized = grid.resized(copied.width(), copied.height());
    ASSERT_EQ(resized, copied);
    ASSERT_EQ(resized.has_weights(), copied.has_weights());
  }
}

TEST(Grid, AMapWiderThanABookIsResizedAndComparedWhole) {
  Grid grid(2 * kBookWidth + 20, 40);
  for (int x = 0; x < grid.width(); x += 7) grid.set({x, x % 40}, x < 2 * kBookWidth ? kWall : Terrain{3});
  for (const int width : {kBookWidth - 1, kBookWidth, 2 * kBookWidth, 3 * kBookWidth}) {
    Grid resized = grid.resized(width, 35);
    Grid copied(width, 35);
    for (int x = 0; x < grid.width(); x += 7) copied.set({x, x % 40}, grid.at({x, x % 40}));
    EXPECT_EQ(resized, copied);
    EXPECT_EQ(resized.has_weights(), width > 2 * kBookWidth);
    copied = resized;
    resized.set({width - 1, 20}, Terrain{9});
    EXPECT_NE(resized, copied);
  }
}

}  // namespace
}  // namespace pathscope::test
