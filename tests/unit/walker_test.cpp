#include <gmock/gmock.h>

#include "core/grid/search/walker_run.h"
#include "core/timeline/timeline.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string trail_of(const pathscope::Run& run, std::size_t first = 0) {
  std::vector<Cell> cells;
  const PagedArray<Footing>& trail = walker_in(run)->trail();
  for (std::size_t i = first; i < trail.size(); ++i) cells.push_back(cell_of(trail[i].cell));
  return listed(cells);
}

constexpr const char* kToR1 = "3,7 4,7 5,7 6,7 7,6 7,5 7,4";

TEST(Walker, FixedScanPassesTheGoalAndLoopsInTheCorner) {
  const auto run = solved(problem_of("two-walkers.txt"), "fixed-scan corners=always");
  EXPECT_EQ(run->outcome(), Outcome::Looped);
  EXPECT_EQ(trail_of(*run), std::string(kToR1) + " 7,3 7,2 7,1 7,0 8,0 9,0 9,1 9,0");
  EXPECT_EQ(trail_of(*run, must(walker_in(*run)->cycle_start())), "9,0 9,1 9,0");
}

TEST(Walker, RotatingScanGoesStraightFromR1) {
  const auto run = solved(problem_of("two-walkers.txt"), "rotating-scan corners=always");
  EXPECT_EQ(run->outcome(), Outcome::Found);
  EXPECT_EQ(trail_of(*run), std::string(kToR1) + " 6,3 5,2 4,1");
}

TEST(Walker, CounterClockwiseTakesSevenMoves) {
  const auto run = solved(problem_of("two-walkers.txt"), "rotating-scan corners=always turn=ccw");
  EXPECT_EQ(run->outcome(), Outcome::Found);
  EXPECT_EQ(walker_in(*run)->trail().size(), 8U);
}

TEST(Walker, SightAloneLoopsUnderTheArchButRotationGetsOut) {
  const GridProblem arch = problem_of("under-the-arch.txt");
  EXPECT_EQ(solved(arch, "fixed-scan corners=always sight=on")->outcome(), Outcome::Looped);
  for (const std::string turn : {"cw", "ccw"}) {
    const auto run = solved(arch, "rotating-scan corners=always turn=" + turn);
    EXPECT_EQ(run->outcome(), Outcome::Found);
    EXPECT_EQ(walker_in(*run)->trail().size(), 12U) << turn;
  }
}

TEST(Walker, RetreatsAreInTheTrailButNotThePath) {
  const auto run = solved(problem_of(".##/.##/S../##G"), "fixed-scan memory=on moves=4");
  EXPECT_EQ(trail_of(*run), "0,2 0,1 0,0 0,1 0,2 1,2 2,2 2,3");
  EXPECT_EQ(listed(path_cells(*run)), "0,2 1,2 2,2 2,3");
  EXPECT_EQ(run->cost(), 3 * kStraightCost);
}

TEST(Walker, StuckLoopedAndUnreachableAreDifferentEndings) {
  EXPECT_EQ(solved(problem_of("S#G"), "fixed-scan")->outcome(), Outcome::Stuck);
  EXPECT_EQ(solved(problem_of("S.#G"), "fixed-scan")->outcome(), Outcome::Looped);
  EXPECT_EQ(solved(problem_of("S.#G"), "rotating-scan")->outcome(), Outcome::Unreachable);
}

TEST(Walker, TheLineOfSightRoundsHalvesAwayAndIsKeptTo) {
  EXPECT_EQ(trail_of(*solved(problem_of("S..../...../....G"), "rotating-scan")), "0,0 1,1 2,1 3,2 4,2");
  EXPECT_EQ(trail_of(*solved(problem_of("G..../...../....S"), "rotating-scan")), "4,2 3,1 2,1 1,0 0,0");
}

TEST(Walker, StartIsTheCellsStillToBeTriedInScanOrder) {
  const auto run = fresh_run(problem_of(".#.#G/.S.##/...##"), "fixed-scan corners=always turn=ccw");
  std::vector<Cell> cells;
  for (const Row& row : run->start_rows(0, 99)) cells.push_back(cell_of(row.node));
  EXPECT_EQ(listed(cells), "0,0 0,1 0,2 1,2 2,2 2,1 2,0");
}

TEST(Walker, SaysWhyItCanNeverLeave) {
  Timeline timeline(fresh_run(problem_of("two-walkers.txt"), "fixed-scan corners=always"));
  timeline.seek({kNoLimit});
  timeline.arrive();
  EXPECT_THAT(timeline.moment()->sentence, AllOf(StartsWith("Looped: it is on (9,0) again"), HasSubstr("no memory"),
                                                 EndsWith("these 2 moves for ever.")));
}

}  // namespace
}  // namespace pathscope::test
