#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/grid/files/text_map.h"
#include "core/grid/teach/grid_exercises.h"
#include "core/teach/hunter.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using Rows = std::vector<std::string>;

/// By the naive solver.
bool misses(const Rows& rows, std::string_view settings) {
  const Result<GridProblem> problem = read_text_map(join(rows, "\n")).and_then(make_problem);
  if (!problem) return false;
  const std::optional<double> optimum = naive_optimum(*problem, settings_of(settings).movement());
  const auto run = solved(*problem, settings);
  return optimum && (run->outcome() != Outcome::Found || to_length(run->cost()) > *optimum + 1e-6);
}

void expect_nothing_can_go(const Rows& rows, std::string_view settings) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    Rows shorter = rows;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(y));
    EXPECT_FALSE(misses(shorter, settings));
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      Rows narrower = rows;
      for (std::string& row : narrower) row.erase(x, 1);
      EXPECT_FALSE(misses(narrower, settings));
      Rows cleared = rows;
      cleared[y][x] = '.';
      EXPECT_TRUE(cleared == rows || !misses(cleared, settings));
    }
  }
}

Rows hunted(Task<Result<Hunt>> hunt) {
  const SharedSpace found = must(hunt.finish()).found;
  if (!found) throw std::runtime_error("nothing was found");
  const std::string map = write_text_map(*dynamic_cast<const GridSpace&>(*found).problem());
  const std::vector<std::string_view> rows = words(map, "\n");
  return {rows.begin(), rows.end()};
}

TEST(Hunter, TripsEachFallibleSearchOnAMinimalMapOfThirtyCellsAtMost) {
  for (const char* settings : {"greedy", "greedy moves=4", "dfs", "bfs", "fixed-scan", "rotating-scan",
                               "astar heuristic=manhattan", "astar weight=3", "astar weight=3 moves=4"}) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      const Rows rows = hunted(hunt_at_random(grid_exercises(settings_of(settings)), seed));
      SCOPED_TRACE(fmt::format("{}, seed {}: {}", settings, seed, join(rows, "/")));
      EXPECT_LE(rows.size() * rows[0].size(), 30U);
      EXPECT_TRUE(misses(rows, settings));
      expect_nothing_can_go(rows, settings);
    }
  }
}

TEST(Hunter, ShrinksTheUsersOwnMap) {
  const Rows rows =
      hunted(hunt_within(grid_exercises(settings_of("greedy")), space_of(problem_of("cup.txt"), "greedy")));
  EXPECT_LT(rows.size() * rows[0].size(), 60U);
  EXPECT_TRUE(misses(rows, "greedy"));
  expect_nothing_can_go(rows, "greedy");
  EXPECT_THAT(
      error_in(hunt_within(grid_exercises(settings_of("astar")), space_of(problem_of("cup.txt"), "astar")).finish()),
      HasSubstr("finds the optimum"));
}

TEST(Hunter, SaysHowManyMapsPlainAStarWithstood) {
  const auto answer = nlohmann::json::parse(run_cli({"hunt", "--algo", "astar", "--seed", "3", "--json"}).out);
  EXPECT_TRUE(answer["rows"].is_null());
  EXPECT_EQ(answer["tried"], Hunt::kMostTries);
  EXPECT_TRUE(misses(
      nlohmann::json::parse(run_cli({"hunt", "--algo", "greedy", "--seed", "3", "--json"}).out)["rows"].get<Rows>(),
      "greedy"));
}

}  // namespace
}  // namespace pathscope::test
