#include "core/grid/search/path_finder.h"

#include <gtest/gtest.h>

#include <map>

#include "core/grid/files/text_map.h"
#include "core/search/best_first.h"
#include "core/search/rise_frontier.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

Cell any_free_cell(Random& random, const Grid& grid) {
  while (true) {
    if (const Cell cell{random.below(grid.width()), random.below(grid.height())}; grid.is_free(cell)) return cell;
  }
}

Finding watched_to_the_end(const GridProblem& problem, const std::string& settings) {
  const auto run = fresh_run(problem, settings);
  while (!run->finished()) run->step();
  return finding_of(*run);
}

TEST(PathFinder, GetsWhatAWatchedRunDoesQueryAfterQuery) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    GridProblem problem = random_problem(random, 24, false);
    if (round % 10 == 0) problem.grid = round % 20 == 0 ? problem.grid.resized(140, 24) : problem.grid.resized(24, 140);
    const std::string corners = fmt::format("corners={}", name_of(static_cast<Corners>(round % 3)));
    const std::string varied = fmt::format("ties={} weight={}", name_of(static_cast<Ties>(round % 5)), round % 4);
    for (const std::string& settings :
         {"astar ties=least-rise " + corners, "astar ties=least-rise order=ccw " + varied, "jps " + corners,
          fmt::format("jps {} {}", varied, random_movement(random)), "waypoint-graph " + varied,
          std::string("waypoint-graph moves=4"), std::string("jps budget=3")}) {
      const auto finder = must(make_path_finder(problem.grid, settings_of(settings))).finish();
      for (int query = 0; query < 4; ++query) {
        problem.start = any_free_cell(random, problem.grid);
        problem.goal = any_free_cell(random, problem.grid);
        ASSERT_TRUE(finder->find(problem.start, problem.goal) == watched_to_the_end(problem, settings))
            << settings << "\n"
            << write_text_map(problem);
      }
    }
  }
}

TEST(PathFinder, SoDoesAStarUnderEveryTieRuleWithAnyMovesAndWeights) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    GridProblem problem = random_problem(random, 36, round % 2 == 0);
    const std::string settings =
        fmt::format("astar ties={} {}", name_of(static_cast<Ties>(round % 5)), random_movement(random));
    const auto finder = must(make_path_finder(problem.grid, settings_of(settings))).finish();
    for (int query = 0; query < 3; ++query) {
      problem.start = any_free_cell(random, problem.grid);
      ASSERT_TRUE(finder->find(problem.start, problem.goal) == watched_to_the_end(problem, settings))
          << settings << "\n"
          << write_text_map(problem);
    }
  }
}

TEST(PathFinder, OutlastsItsStampsAndASearchLeftHalfDone) {
  const GridProblem problem = problem_of("S#G/...");
  const auto finder = must(make_path_finder(problem.grid, for_many_searches({}))).finish();
  for (int query = 0; query < 70'000; ++query) {
    finder->begin(problem.goal, problem.start);
    ASSERT_EQ(finder->advance(2), nullptr);
    ASSERT_EQ(finder->find(problem.start, problem.goal).cost, 4 * kStraightCost);
  }
}

TEST(LeastRise, TheLanesAndTheHeapTakeAndListAlike) {
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    const auto problem = std::make_shared<const GridProblem>(random_problem(random, round % 10 == 0 ? 70 : 16, false));
    const GridDomain domain(problem, {.corners = static_cast<Corners>(round % 3)}, {Heuristic::Octile});
    const SearchRules rules{.seen = static_cast<Seen>(round % 4), .budget = 1500};
    BestFirst lanes(domain, RiseFrontier<kOctileRises>(), rules);
    BestFirst heap(domain, HeapFrontier(Score::GPlusH, Ties::LeastRise), rules);
    for (; heap.outcome() == Outcome::Running; heap.step(), lanes.step())
      ASSERT_TRUE(lanes.list_start(0, 60) == heap.list_start(0, 60)) << write_text_map(*problem);
    EXPECT_EQ(lanes.outcome(), heap.outcome());
  }
}

TEST(LeastRise, IsTheRuleThatTheManualGives) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const auto run = fresh_run(random_problem(random, 12, round % 4 == 0), "astar ties=least-rise");
    std::map<NodeId, std::tuple<Cost, Cost, int>> waiting{{run->start_rows(0, 1).front().node, {}}};
    for (int arrivals = 1; !run->finished();) {
      const NodeId x = std::ranges::min_element(waiting, {}, [](const auto& row) { return row.second; })->first;
      const std::vector<Event> events = run->step();
      ASSERT_EQ(events.front().node, x);
      waiting.erase(x);
      for (const Event& event : events) {
        if (event.kind != EventKind::Added && event.kind != EventKind::Updated) continue;
        const Cost f = must(run->row_of(event.node).f);
        const Cost rise = f - must(run->row_of(x).f);
        waiting[event.node] = {f, rise, rise == 0 ? -arrivals : arrivals};
        ++arrivals;
      }
    }
  }
}

}  // namespace
}  // namespace pathscope::test
