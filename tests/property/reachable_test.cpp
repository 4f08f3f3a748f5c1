#include "core/grid/search/reachable.h"

#include <gtest/gtest.h>

#include "core/grid/files/text_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

std::vector<Cell> naive_flood(const GridProblem& problem, Movement movement) {
  std::vector<Cell> region{problem.start};
  for (std::size_t i = 0; i < region.size(); ++i) {
    for (int around = 0; around < 9; ++around) {
      const Cell to = region[i] + Cell{around % 3 - 1, around / 3 - 1};
      if (std::ranges::count(region, to) == 0 && naive_move(problem.grid, movement, region[i], to))
        region.push_back(to);
    }
  }
  return region;
}

int squared_gap(Cell a, Cell b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

/// The least squared gap between the region and G, and the least cost of a way to a cell that near.
std::pair<int, double> naive_nearest(const GridProblem& problem, Movement movement, const std::vector<Cell>& region) {
  std::pair<int, double> best{squared_gap(problem.start, problem.goal), 0};
  for (const Cell cell : region) best.first = std::min(best.first, squared_gap(cell, problem.goal));
  best.second = std::numeric_limits<double>::max();
  for (const Cell cell : region) {
    if (squared_gap(cell, problem.goal) == best.first)
      best.second = std::min(best.second, must(naive_optimum({problem.grid, problem.start, cell}, movement)));
  }
  return best;
}

void expect_as_flooded(const Reachable& reachable, const GridProblem& problem, Movement movement,
                       const std::vector<Cell>& region) {
  EXPECT_EQ(reachable.region.size(), region.size());
  EXPECT_TRUE(std::ranges::all_of(region, [&](Cell cell) { return reachable.region.contains(id_of(cell)); }));
  const auto [gap, length] = naive_nearest(problem, movement, region);
  EXPECT_EQ(squared_gap(reachable.nearest(), problem.goal), gap);
  EXPECT_NEAR(to_length(reachable.cost), length, 1e-6);
  EXPECT_NEAR(must(naive_length({problem.grid, problem.start, reachable.nearest()}, movement, cells_of(reachable.way))),
              length, 1e-6);
}

TEST(ReachableRegion, EqualsANaiveFloodUnderEveryAlgorithm) {
  std::vector<std::string> searches{"bfs seen=tree budget=40", "astar budget=3", "astar ties=least-rise",
                                    "dfs marking=push", "bfs goal-test=generation"};
  for (const GridAlgorithm& algorithm : grid_algorithms()) searches.emplace_back(algorithm.name);
  Random random(12);
  int without_path = 0;
  for (int round = 0; round < 1200; ++round) {
    const auto problem =
        std::make_shared<const GridProblem>(random_problem(random, round % 10 == 0 ? 20 : 9, round % 3 == 0));
    const std::string rules = " " + random_movement(random);
    const Movement movement = settings_of("astar" + rules).movement();
    const std::vector<Cell> region = naive_flood(*problem, movement);
    const bool has_path = std::ranges::count(region, problem->goal) > 0;
    without_path += static_cast<int>(!has_path);
    for (const std::string& search : searches) {
      SCOPED_TRACE(fmt::format("{}{}\n{}", search, rules, write_text_map(*problem)));
      const GridSettings settings = settings_of(search + rules);
      const Result<std::unique_ptr<pathscope::Run>> run = make_run(problem, settings);
      if (!run) continue;  // Not every algorithm serves every map.
      (*run)->advance(kNoLimit);
      const std::optional<Reachable> reachable = find_reachable(problem, settings, **run).finish();
      ASSERT_EQ(reachable.has_value(), !has_path);
      if (reachable) expect_as_flooded(*reachable, *problem, movement, region);
    }
  }
  EXPECT_GT(without_path, 100);
}

}  // namespace
}  // namespace pathscope::test
