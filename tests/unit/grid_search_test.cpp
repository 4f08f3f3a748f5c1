#include <gmock/gmock.h>

#include <numbers>

#include "core/timeline/timeline.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

using std::numbers::sqrt2;
using testing::HasSubstr;

constexpr std::array kOptimal{
    "astar", "dijkstra",      "idastar", "idastar table=off", "bidirectional-dijkstra", "bidirectional-astar",
    "jps",   "waypoint-graph"};

/// Every algorithm that arrives whenever it can.
std::vector<std::string> complete() {
  std::vector<std::string> all{"fixed-scan memory=on", "astar weight=2", "iddfs table=off", "idastar table=off"};
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    if (algorithm.name != "fixed-scan") all.emplace_back(algorithm.name);
  }
  return all;
}

std::string refusal(const std::string& map, const std::string& settings) {
  return error_in(make_run(std::make_shared<const GridProblem>(problem_of(map)), settings_of(settings)));
}

double length(const std::string& map, const std::string& settings) {
  const auto run = solved(problem_of(map), settings);
  return run->outcome() == Outcome::Found ? to_length(run->cost()) : -1;
}

std::string expansions(const std::string& map, const std::string& settings) {
  const auto run = solved(problem_of(map), settings);
  std::vector<Cell> cells;
  for (const Row& row : run->searched_rows(0, 999)) cells.insert(cells.begin(), cell_of(row.node));
  return listed(cells);
}

std::string sentence_at(const std::string& map, const std::string& settings, Position position) {
  Timeline timeline(fresh_run(problem_of(map), settings));
  timeline.seek(position);
  timeline.arrive();
  return timeline.moment()->sentence;
}

TEST(FaultCases, OptimalSearchesGiveTheRightCosts) {
  for (const std::string algorithm : kOptimal) {
    SCOPED_TRACE(algorithm);
    EXPECT_NEAR(length("...S/..../G...", algorithm), 3.828, 1e-3);
    EXPECT_NEAR(length("S..../.#.../....G", algorithm), 4.828, 1e-3);
    EXPECT_NEAR(length("...#G/S#.../.....", algorithm), 6.414, 1e-3);
    EXPECT_EQ(length("S../.../..G", algorithm + " moves=4"), 4);
    if (algorithm == "jps" || algorithm == "waypoint-graph") {
      EXPECT_THAT(refusal("S2.G/....", algorithm), HasSubstr("cannot serve a map with weights"));
      continue;
    }
    EXPECT_EQ(length("S2.G/....", algorithm + " moves=4"), 4);
    EXPECT_EQ(length("S.#/.9G", algorithm), 11);
  }
}

TEST(FaultCases, AWallInTheWayIsUnreachable) {
  for (const std::string& algorithm : complete()) {
    for (const char* map : {"S.#G", "S..#G"}) {
      const auto run = solved(problem_of(map), algorithm);
      EXPECT_EQ(run->outcome(), Outcome::Unreachable) << algorithm;
      EXPECT_LE(run->steps(), 10) << algorithm;
    }
  }
}

TEST(FaultCases, DeepeningReportsASealedGoalPromptly) {
  GridProblem problem{Grid(100, 100), {50, 50}, {0, 0}};
  for (const Cell wall : {Cell{1, 0}, Cell{1, 1}, Cell{0, 1}}) problem.grid.set(wall, kWall);
  for (const char* algorithm : {"iddfs", "idastar", "iddfs table=off", "idastar table=off"}) {
    const auto run = solved(problem, algorithm);
    EXPECT_EQ(run->outcome(), Outcome::Unreachable) << algorithm;
    EXPECT_LT(run->steps(), 1000) << algorithm;
  }
}

TEST(FaultCases, CornerRules) {
  for (const std::string& algorithm : complete()) {
    SCOPED_TRACE(algorithm);
    EXPECT_EQ(length("S#/#G", algorithm + " corners=never"), -1);
    EXPECT_EQ(length("S#/.G", algorithm + " corners=never"), 2);
    if (algorithm == "waypoint-graph" || algorithm == "theta") {
      EXPECT_THAT(refusal("S#/#G", algorithm + " corners=one"), HasSubstr("corners set to never"));
      continue;
    }
    EXPECT_NEAR(length("S#/#G", algorithm + " corners=always"), sqrt2, 1e-9);
    EXPECT_EQ(length("S#/#G", algorithm + " corners=one"), -1);
    if (algorithm == "dfs") continue;  // Any legal path is right for it.
    EXPECT_NEAR(length("S#/.G", algorithm + " corners=one"), sqrt2, 1e-9);
    EXPECT_NEAR(length("S#/.G", algorithm + " corners=always"), sqrt2, 1e-9);
  }
}

TEST(FaultCases, StartOnGoalIsAPathOfOneCell) {
  const GridProblem problem{Grid(3, 3), {1, 1}, {1, 1}};
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    for (const std::string_view test : kNames<GoalTest>) {
      const auto run = solved(problem, fmt::format("{} goal-test={}", algorithm.name, test));
      EXPECT_EQ(run->outcome(), Outcome::Found) << algorithm.name;
      EXPECT_EQ(run->cost(), 0) << algorithm.name;
      EXPECT_EQ(listed(path_cells(*run)), "1,1") << algorithm.name;
    }
  }
}

TEST(FaultCases, ABadEndpointIsNamed) {
  const Grid grid = problem_of("S#G").grid;
  EXPECT_EQ(error_in(make_problem({grid, Cell{1, 0}, Cell{2, 0}})), "the start S at 1,0 is in a wall");
  EXPECT_EQ(error_in(make_problem({grid, Cell{0, 0}, Cell{1, 0}})), "the goal G at 1,0 is in a wall");
  EXPECT_THAT(error_in(make_problem({grid, Cell{-1, 0}, Cell{2, 0}})), HasSubstr("start S at -1,0 is off the map"));
  EXPECT_THAT(error_in(make_problem({grid, Cell{0, 0}, Cell{0, 1}})), HasSubstr("goal G at 0,1 is off the map"));
}

TEST(FaultCases, ManhattanWithDiagonalsIsAllowedWithACaution) {
  EXPECT_EQ(length("...#G/S#.../.....", "astar heuristic=manhattan"), 7);
  EXPECT_THAT(must(heuristic_caution(settings_of("astar heuristic=manhattan"))), HasSubstr("overestimates"));
  for (const char* risky : {"astar weight=1.5", "idastar heuristic=manhattan", "jps heuristic=manhattan",
                            "bidirectional-astar heuristic=manhattan", "waypoint-graph weight=2"})
    EXPECT_TRUE(heuristic_caution(settings_of(risky))) << risky;
  for (const char* safe : {"astar", "astar moves=4", "astar heuristic=euclidean", "bfs heuristic=manhattan"}) {
    EXPECT_FALSE(heuristic_caution(settings_of(safe))) << safe;
  }
}

TEST(FaultCases, ANodeInStartThatGetsCheaperMovesUp) {
  // The diagonal reaches the heavy cell first, at 12.73; by way of 1,0 it costs 10.
  const std::string map = "S.#/.9G";
  EXPECT_EQ(length(map, "dijkstra"), 11);
  EXPECT_NEAR(length(map, "dijkstra seen=ignore"), 9 * sqrt2 + 1, 1e-9);
}

TEST(Lessons, GreedyAndBreadthFirstMissTheOptimum) {
  EXPECT_EQ(length("G#.../....S", "astar moves=4"), 5);
  EXPECT_EQ(length("G#.../....S", "greedy moves=4"), 7);
  EXPECT_EQ(length("...../S#.../....G", "astar"), 5);
  EXPECT_GT(length("...../S#.../....G", "bfs"), 5.5);
}

TEST(Lessons, TiesDecideHowMuchOfAnEmptyMapAStarExpands) {
  const GridProblem empty{Grid(10, 10), {0, 0}, {9, 9}};
  EXPECT_EQ(solved(empty, "astar moves=4 ties=oldest")->steps(), 100);
  EXPECT_EQ(solved(empty, "astar moves=4 ties=smaller-g")->steps(), 100);
  EXPECT_EQ(solved(empty, "astar moves=4 ties=larger-g")->steps(), 19);
  EXPECT_EQ(solved(empty, "astar moves=4 ties=newest")->steps(), 19);
}

TEST(Lessons, AGoalTestOnGenerationBreaksAStar) {
  GridProblem problem = problem_of("S./.G");
  problem.grid.set(problem.goal, {9});
  EXPECT_EQ(to_length(solved(problem, "astar")->cost()), 10);
  EXPECT_NEAR(to_length(solved(problem, "astar goal-test=generation")->cost()), 9 * sqrt2, 1e-9);
}

TEST(Lessons, BreadthFirstWithAStackIsNotDepthFirst) {
  const std::string map = "S.#G/..##";
  EXPECT_EQ(expansions(map, "dfs marking=push"), "0,0 0,1 1,1 1,0");
  EXPECT_EQ(expansions(map, "dfs marking=recursive"), "0,0 1,0 1,1 0,1");
  const std::string wider = "S..#G/...##";
  EXPECT_EQ(expansions(wider, "dfs marking=push"), "0,0 0,1 1,1 2,1 2,0 1,0");
  EXPECT_EQ(expansions(wider, "dfs marking=pop"), "0,0 0,1 1,1 2,1 1,0 2,0");
}

TEST(Settings, NeighbourOrderIsFollowed) {
  const std::string map = "#.##G/.S.##/#.###";
  EXPECT_EQ(expansions(map, "bfs"), "1,1 1,0 2,1 1,2 0,1");
  EXPECT_EQ(expansions(map, "bfs order=ccw"), "1,1 1,0 0,1 1,2 2,1");
  for (const std::string typed : {"down,left,up", "S,W,N", "460"})
    EXPECT_EQ(expansions(map, "bfs order=" + typed), "1,1 1,2 0,1 1,0 2,1");
  // After a move south the scan starts at Y, which is east; after one east, at north.
  EXPECT_EQ(expansions("#S##G/...##", "bfs moves=4 order=rotating"), "1,0 1,1 2,1 0,1");
  EXPECT_EQ(expansions("...#G/#S###", "bfs moves=4 order=rotating"), "1,1 1,0 0,0 2,0");
  EXPECT_EQ(error_in(parse_order("N,E,n")), "the order names north twice");
}

TEST(Settings, ATreeSearchStopsAtItsBudget) {
  const auto run = solved(problem_of("S.#G"), "dfs seen=tree budget=50");
  EXPECT_EQ(run->outcome(), Outcome::Budget);
  EXPECT_EQ(run->steps(), 50);
  EXPECT_EQ(length("S../.#./..G", "astar seen=tree"), 4);
}

TEST(Settings, DeepeningAlwaysHasABudget) {
  EXPECT_EQ(fresh_run(problem_of("cup.txt"), "iddfs")->budget(), 1'000'000);
  const auto run = solved(problem_of("cup.txt"), "idastar table=off budget=5000");
  EXPECT_EQ(run->outcome(), Outcome::Budget);
  EXPECT_EQ(run->steps(), 5000);
}

TEST(Settings, PresetsFollowTheAlgorithm) {
  const auto flags = [](const char* settings, Preset preset) {
    return to_flags(with_preset(settings_of(settings), preset));
  };
  EXPECT_THAT(flags("astar seen=ignore", Preset::Article),
              testing::AllOf(HasSubstr("--corners always"), HasSubstr("--seen reopen")));
  EXPECT_THAT(flags("bfs", Preset::RussellNorvig), HasSubstr("--goal-test generation"));
  EXPECT_THAT(flags("astar", Preset::RussellNorvig), HasSubstr("--goal-test expansion"));
  EXPECT_EQ(preset_of(with_preset(settings_of("dfs moves=4"), Preset::RussellNorvig)), Preset::RussellNorvig);
  EXPECT_EQ(preset_of(settings_of("astar ties=newest")), std::nullopt);
}

TEST(JumpPoints, TellTheirScansAndForcedNeighbours) {
  std::string told;
  for (const Event& event : fresh_run(problem_of(".#.G/S..."), "jps")->step()) {
    if (event.node != event.from && (event.kind == EventKind::Scanned || event.kind == EventKind::Forced))
      told += fmt::format("{} {}; ", name_of(event.kind), to_text(cell_of(event.node)));
  }
  EXPECT_EQ(told, "scanned 0,0; scanned 2,1; forced 2,0; forced 3,0; ");
}

TEST(WaypointGraph, StandsOnTheOuterCorners) {
  const auto run = solved(problem_of("S..../..#../....G"), "waypoint-graph");
  const WaypointGraph& graph = waypoints_in(*run)->graph();
  EXPECT_EQ(graph.waypoint_count(), 4U);
  EXPECT_EQ(graph.edge_count(), 4U);
  for (const Cell corner : {Cell{1, 0}, Cell{3, 0}, Cell{1, 2}, Cell{3, 2}}) EXPECT_TRUE(graph.is_waypoint(corner));
}

TEST(Paths, ReduceToTheirTurningPoints) {
  EXPECT_EQ(listed(turning_points(path_cells(*solved(problem_of("S../##./G.."), "astar")))), "0,0 2,0 2,2 0,2");
}

TEST(Narration, GivesTheWeightOfH) {
  const char* weighted = "astar moves=4 weight=2";
  EXPECT_THAT(sentence_at("S../.../..G", weighted, {0}), HasSubstr("h is 2 times an estimate"));
  // The sentence and the pseudocode use h as the table shows it.
  EXPECT_THAT(sentence_at("S../.../..G", weighted, {1}), HasSubstr("f = 1.00 + 6.00 = 7.00"));
  EXPECT_EQ(fresh_run(problem_of("S.G"), weighted)->narrator().code().at(1).text, "X ← the lowest g + h in Start");
}

TEST(Narration, SaysWhyTheNodeCameNextTiesIncluded) {
  const std::string map = "S../.../..G";
  EXPECT_EQ(
      sentence_at(map, "astar moves=4", {1}),
      "Expanded (0,0): 2 added to Start. Next is (1,0): its f = 1.00 + 3.00 = 4.00 is the lowest in Start. It ties "
      "with (0,1). g is equal too, so the oldest wins.");
  EXPECT_THAT(sentence_at(map, "astar moves=4", {4}), HasSubstr("It ties with 2 others. The larger g wins."));
  EXPECT_THAT(sentence_at(map, "bfs", {2}), HasSubstr("waited longest"));
  EXPECT_EQ(sentence_at(map, "astar moves=4", {0, 3}), "The move north is off the map.");
}

}  // namespace
}  // namespace pathscope::test
