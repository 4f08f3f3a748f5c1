// The work that each search does on a fixed set of problems, so that tuning cannot change its behaviour unnoticed.
// These are records and not truths: a deliberate change of behaviour changes them.
#include <gtest/gtest.h>

#include "core/grid/generators.h"
#include "core/tetris/placements.h"
#include "core/tetris/planner.h"
#include "core/timeline/path_finder.h"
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
      {"bfs", "?"},
      {"dfs", "?"},
      {"dijkstra", "?"},
      {"greedy", "?"},
      {"astar", "?"},
      {"astar ties=least-rise", "?"},
      {"astar weight=2", "?"},
      {"idastar budget=100000", "?"},
      {"bidirectional-astar", "?"},
      {"jps", "?"},
      {"jps corners=always", "?"},
      {"jps moves=4", "?"},
      {"waypoint-graph", "?"},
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
  EXPECT_EQ(expansions_of(Prefer::Inputs), "?");
  EXPECT_EQ(expansions_of(Prefer::Waypoints), "?");
}

}  // namespace
}  // namespace pathscope::test
