// The work that each search does on a fixed set of problems, so that tuning cannot change its behaviour unnoticed.
// These are records and not truths: a deliberate change of behaviour changes them.
#include <gtest/gtest.h>

#include "core/grid/generators.h"
#include "core/grid/search/path_finder.h"
#include "core/tetris/placements.h"
#include "core/tetris/planner.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

/// In a maze, rooms, caves and noise.
std::string expansions_of(std::string_view settings) {
  std::vector<std::string> counts;
  for (const MapKind kind : {MapKind::Maze, MapKind::Rooms, MapKind::Caves, MapKind::Noise}) {
    const GridProblem problem = must(make_problem(generate({kind, 101, 71}).finish()));
    const Step steps = solved(problem, settings)->steps();
    const auto finder = must(make_path_finder(problem.grid, settings_of(settings))).finish();
    EXPECT_EQ(finder->find(problem.start, problem.goal).expanded, steps) << settings;
    counts.push_back(std::to_string(steps));
  }
  return join(counts, " ");
}

TEST(Expansions, OnTheGrid) {
  const std::vector<std::pair<std::string_view, std::string_view>> pinned{
      {"bfs", "2615 6460 5136 5304"},
      {"dfs", "2185 3081 4548 2828"},
      {"dijkstra", "2615 6551 5141 5304"},
      {"greedy", "1398 531 127 161"},
      {"astar", "2224 1612 1985 2709"},
      {"astar ties=least-rise", "2224 1615 2045 2767"},
      {"astar weight=2", "2044 846 147 173"},
      {"idastar budget=100000", "100000 100000 51454 100000"},
      {"bidirectional-astar", "4425 3173 2798 4484"},
      {"jps", "644 14 94 887"},
      {"jps corners=always", "433 13 61 310"},
      {"jps moves=4", "321 10 16 172"},
      {"waypoint-graph", "644 21 242 1222"},
  };
  for (const auto& [settings, counts] : pinned) EXPECT_EQ(expansions_of(settings), counts) << settings;
}

/// Over every placement of every piece, in each of the article's wells.
std::string expansions_of(Prefer prefer) {
  std::vector<std::string> counts;
  for (const char* name : {"case-1.well", "case-2.well", "case-3.well"}) {
    Step sum = 0;
    for (const Piece piece : kPieces) {
      const PoseSpace space(well_example(name).well, piece, TurnRules::Srs);
      for (const Placement& target : reachable_placements(space, {}))
        sum += best_plan({space, {}, target}, prefer).expanded;
    }
    counts.push_back(std::to_string(sum));
  }
  return join(counts, " ");
}

TEST(Expansions, InTheWell) {
  EXPECT_EQ(expansions_of(Prefer::Inputs), "627 1012 5463");
  EXPECT_EQ(expansions_of(Prefer::Waypoints), "1585 7528 56623");
}

}  // namespace
}  // namespace pathscope::test
