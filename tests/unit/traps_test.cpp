#include "core/explain/traps.h"

#include <gmock/gmock.h>

#include "core/explain/node_history.h"
#include "core/tetris/search/well_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Trap> traps(TrapKind kind, const GridProblem& problem, const std::string& settings) {
  std::vector<Trap> found = diagnose(fresh_run(problem, settings)).finish().traps;
  std::erase_if(found, [&](const Trap& trap) { return trap.kind != kind; });
  return found;
}

Trap only(TrapKind kind, const GridProblem& problem, const std::string& settings) {
  const std::vector<Trap> found = traps(kind, problem, settings);
  EXPECT_EQ(found.size(), 1U) << settings;
  return found.at(0);
}

std::string cells(const Trap& trap) { return listed(cells_of(trap.nodes.list(999))); }
GridProblem empty_map() { return {Grid(10, 10), {2, 3}, {9, 9}}; }

TEST(Traps, AWalkerWithoutMemoryLoops) {
  const Trap loop = only(TrapKind::Loop, problem_of("two-walkers.txt"), "fixed-scan corners=always");
  EXPECT_EQ(cells(loop), "9,0 9,1");
  EXPECT_EQ(loop.label(loop.last), "Loop: 2 moves");
  EXPECT_THAT(traps(TrapKind::Loop, problem_of("two-walkers.txt"), "rotating-scan corners=always"), IsEmpty());
}

TEST(Traps, ATreeSearchLoopsOnlyIfItRepeatsAState) {
  const Trap loop = only(TrapKind::Loop, problem_of("S.#G"), "dfs seen=tree budget=50");
  EXPECT_EQ(loop.wasted_by(50), 48);
  EXPECT_THAT(loop.sentence, HasSubstr("no path at all"));
  EXPECT_THAT(traps(TrapKind::Loop, problem_of("S...G"), "astar seen=tree"), IsEmpty());
  EXPECT_THAT(traps(TrapKind::Loop, problem_of("cup.txt"), "astar weight=3"), IsEmpty());
}

TEST(Traps, TheInsideOfACupIsADeadEnd) {
  const GridProblem cup = problem_of("cup.txt");
  const auto inside = [](NodeId node) {
    const Cell cell = cell_of(node);
    return cell.x >= 10 && cell.x <= 16 && cell.y >= 3 && cell.y <= 9;
  };
  for (const char* settings : {"astar", "greedy", "dijkstra"}) {
    const Trap trap = only(TrapKind::DeadEnd, cup, settings);
    EXPECT_EQ(trap.nodes.size(), 49U);
    EXPECT_TRUE(std::ranges::all_of(trap.nodes.list(99), inside));
    const auto run = solved(cup, settings);
    const auto wasted = [&](const Row& row) {
      return inside(row.node) && std::ranges::count(run->path(), row.node) == 0;
    };
    EXPECT_EQ(trap.wasted_by(kNoLimit), std::ranges::count_if(run->searched_rows(0, 999), wasted));
    EXPECT_EQ(trap.label(trap.first), "Dead end: 1 expansion so far");
  }
}

TEST(Traps, AWalkerPaysForADeadEndGoingInAndComingOut) {
  const Trap trap = only(TrapKind::DeadEnd, problem_of("#.##/#.##/S..G"), "fixed-scan memory=on moves=4");
  EXPECT_EQ(cells(trap), "1,0 1,1");
  EXPECT_EQ(trap.measure, "4 moves");
}

TEST(Traps, ACornerThatLuresASearchIsADeadEnd) {
  const GridProblem corner = problem_of("........G/.######../......#../......#../......#../......#../S........");
  EXPECT_TRUE(only(TrapKind::DeadEnd, corner, "greedy").nodes.contains(id_of(Cell{5, 2})));
}

TEST(Traps, OpenGroundAFlatWallAndAnUnvisitedPocketAreNoDeadEnds) {
  const GridProblem wall = problem_of("........./....#..../....#..../S...#...G/....#..../....#..../.........");
  for (const char* settings : {"astar", "bfs", "greedy", "dijkstra"}) {
    EXPECT_THAT(traps(TrapKind::DeadEnd, empty_map(), settings), IsEmpty()) << settings;
    EXPECT_THAT(traps(TrapKind::DeadEnd, wall, settings), IsEmpty()) << settings;
  }
  EXPECT_THAT(traps(TrapKind::DeadEnd, problem_of("#.##/#.##/S..G"), "astar"), IsEmpty());
}

TEST(Traps, AFloodIsWhatAStarDoesNotNeed) {
  const GridProblem empty{Grid(10, 10), {0, 0}, {9, 9}};
  const Trap flood = only(TrapKind::Flood, empty, "astar moves=4 ties=oldest");
  EXPECT_EQ(flood.wasted_by(100), 100 - 19);
  EXPECT_EQ(flood.nodes.size(), 81U);
  EXPECT_EQ(flood.first, 20);
  EXPECT_THAT(traps(TrapKind::Flood, empty, "astar moves=4"), IsEmpty());
  EXPECT_THAT(traps(TrapKind::Flood, problem_of("S....G"), "bfs"), IsEmpty());
}

TEST(Traps, ADetourIsAPathLongerThanTheOptimum) {
  const GridProblem map = problem_of("G#.../....S");
  EXPECT_EQ(only(TrapKind::Detour, map, "greedy moves=4").sentence,
            "Detour: the path costs 7.00, which is 2.00 more than the optimum of 5.00.");
  EXPECT_THAT(traps(TrapKind::Detour, map, "bfs moves=4"), IsEmpty());
}

TEST(Traps, ABadEstimateMarksTheCellsWhereItOverestimates) {
  const GridProblem map = problem_of("...#G/S#.../.....");
  const Trap trap = only(TrapKind::BadEstimate, map, "astar heuristic=manhattan");
  const auto run = solved(map, "astar heuristic=manhattan");
  std::size_t over = 0;
  for (const auto& rows : {run->start_rows(0, 99), run->searched_rows(0, 99)}) {
    for (const Row& row : rows) {
      if (to_length(must(row.h)) <= must(naive_optimum({map.grid, cell_of(row.node), map.goal}, {})) + 1e-6) continue;
      ++over;
      EXPECT_TRUE(trap.nodes.contains(row.node));
    }
  }
  EXPECT_GT(over, 0U);
  EXPECT_EQ(trap.overestimated, over);
  for (const char* sound : {"astar", "astar heuristic=euclidean", "astar moves=4", "bfs heuristic=manhattan"})
    EXPECT_THAT(traps(TrapKind::BadEstimate, map, sound), IsEmpty()) << sound;
}

TEST(Traps, OnRandomMapsDetoursAndReopeningsAreCountedRight) {
  Random random(1);
  std::size_t all_reopenings = 0;
  for (int round = 0; round < 150; ++round) {
    const GridProblem problem = random_problem(random, 14, round % 2 == 0);
    const std::string movement = random_movement(random);
    const std::optional<double> optimum = naive_optimum(problem, settings_of(movement).movement());
    for (const std::string algorithm : {"astar weight=3 ", "dfs ", "rotating-scan ", "bidirectional-astar "}) {
      const auto run = fresh_run(problem, algorithm + movement);
      const Diagnosis diagnosis = diagnose(run->clone()).finish();
      std::size_t reopenings = 0;
      run->watch(kNoLimit, [&](const Event& event) { reopenings += event.kind == EventKind::Reopened ? 1 : 0; });
      all_reopenings += reopenings;
      EXPECT_EQ(std::ranges::count(diagnosis.traps, TrapKind::Detour, &Trap::kind) > 0,
                optimum && to_length(run->cost()) > *optimum + 1e-6);
      const auto bad = std::ranges::find(diagnosis.traps, TrapKind::BadEstimate, &Trap::kind);
      EXPECT_EQ(bad != diagnosis.traps.end() ? bad->wasted.size() : 0, reopenings);
      for (const Trap& trap : diagnosis.traps) {
        EXPECT_TRUE(trap.nodes.contains(trap.anchor));
        EXPECT_TRUE(trap.first >= 1 && trap.first <= trap.last && trap.last <= run->steps()) << trap.sentence;
      }
    }
  }
  EXPECT_GT(all_reopenings, 0U);
}

TEST(Traps, TheWellsSearchesHaveThemToo) {
  const WellFile file = well_example("case-3.well");
  const WellProblem problem{PoseSpace(file.well, Piece::L, TurnRules::Srs), {}, must(file.target)};
  const auto count = [&](WellAlgorithm algorithm, TrapKind kind) {
    return std::ranges::count(diagnose(make_well_run(problem, {algorithm})).finish().traps, kind, &Trap::kind);
  };
  EXPECT_EQ(count(WellAlgorithm::Dfs, TrapKind::Detour), 1);
  EXPECT_EQ(count(WellAlgorithm::Bfs, TrapKind::Detour), 0);
  EXPECT_EQ(count(WellAlgorithm::AStar, TrapKind::Flood), 0);

  const WellFile open = well_example("case-1.well");
  const auto flood =
      make_well_run({PoseSpace(open.well, Piece::L, TurnRules::Srs), {}, must(open.target)}, {WellAlgorithm::Bfs});
  EXPECT_EQ(std::ranges::count(diagnose(flood->clone()).finish().traps, TrapKind::Flood, &Trap::kind), 1);
}

TEST(History, EachEntryIsAPlaceInTheTimelineThatShowsIt) {
  const auto fresh = fresh_run(problem_of("S.#/.9G"), "dijkstra");
  const std::vector<NodeEvent> history = history_of(fresh->clone(), id_of(Cell{1, 1})).finish();
  Timeline timeline(fresh->clone());
  std::string told;
  for (const NodeEvent& happening : history) {
    timeline.seek(happening.position);
    timeline.arrive();
    EXPECT_EQ(timeline.moment()->events.back(), happening.event);
    told += fmt::format("{} ", name_of(happening.event.kind));
  }
  EXPECT_EQ(told, "added updated in-start taken closed ");
  EXPECT_EQ(step_reaching(history, 0), 4);
}

}  // namespace
}  // namespace pathscope::test
