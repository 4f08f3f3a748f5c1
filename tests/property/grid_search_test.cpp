#include <gtest/gtest.h>

#include <set>

#include "core/grid/files/text_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

/// Checks the outcome, and that a path is legal and costs what the run says. Returns its length.
std::optional<double> checked_length(const GridProblem& problem, const std::string& settings, bool solvable) {
  SCOPED_TRACE(settings + "\n" + write_text_map(problem));
  const auto run = solved(problem, settings);
  EXPECT_EQ(run->outcome(), solvable ? Outcome::Found : Outcome::Unreachable);
  if (run->outcome() != Outcome::Found) return std::nullopt;
  const double length = must(naive_length(problem, settings_of(settings).movement(), path_cells(*run)));
  EXPECT_NEAR(to_length(run->cost()), length, 1e-6);
  return length;
}

TEST(GridSearch, OptimalSearchesEqualANaiveSolver) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const GridProblem problem = random_problem(random, 20, round % 2 == 0);
    const std::string rules = fmt::format("{} ties={}", random_movement(random), name_of(static_cast<Ties>(round % 5)));
    const std::optional<double> optimum = naive_optimum(problem, settings_of(rules).movement());
    for (const char* algorithm : {"dijkstra ", "astar ", "astar heuristic=euclidean ", "astar heuristic=chebyshev ",
                                  "astar weight=0.7 order=rotating ", "bidirectional-dijkstra ", "bidirectional-astar ",
                                  "bidirectional-astar heuristic=chebyshev order=rotating "}) {
      EXPECT_NEAR(checked_length(problem, algorithm + rules, optimum.has_value()).value_or(-1), optimum.value_or(-1),
                  1e-6)
          << algorithm << round;
    }
  }
}

TEST(GridSearch, DeepeningEqualsANaiveSolver) {
  Random random(7);
  for (int round = 0; round < 600; ++round) {
    const bool table = round % 3 != 0;
    const GridProblem problem = random_problem(random, table ? 16 : 4, round % 2 == 0);
    const std::string rules = fmt::format("{} table={}", random_movement(random), name_of(table));
    const std::optional<double> optimum = naive_optimum(problem, settings_of(rules).movement());
    EXPECT_NEAR(checked_length(problem, "idastar " + rules, optimum.has_value()).value_or(-1), optimum.value_or(-1),
                1e-6);
    if (!checked_length(problem, "iddfs " + rules, optimum.has_value())) continue;
    EXPECT_EQ(static_cast<double>(solved(problem, "iddfs " + rules)->path().size() - 1),
              naive_optimum(problem, settings_of(rules).movement(), true));
  }
}

TEST(GridSearch, JumpsAndWaypointsEqualANaiveSolver) {
  Random random(8);
  for (int round = 0; round < 3000; ++round) {
    GridProblem problem = random_problem(random, 16, false);
    if (round % 50 == 0) {  // Long and sparse, so that scans cross from word to word.
      problem.grid = round % 100 == 0 ? problem.grid.resized(200, 16) : problem.grid.resized(16, 200);
      const auto any_cell = [&] {
        return Cell{random.below(problem.grid.width()), random.below(problem.grid.height())};
      };
      for (int walls = random.below(40); walls > 0; --walls) problem.grid.set(any_cell(), kWall);
      problem.start = any_cell();
      for (const Cell end : {problem.start, problem.goal}) problem.grid.set(end, kFree);
    }
    const std::string rules = fmt::format("{} ties={}", random_movement(random), name_of(static_cast<Ties>(round % 5)));
    const Movement movement = settings_of(rules).movement();
    const std::optional<double> optimum = naive_optimum(problem, movement);
    for (const std::string algorithm : {"jps ", "waypoint-graph "}) {
      if (algorithm != "jps " && movement.moves == Moves::Eight && movement.corners != Corners::Never) continue;
      ASSERT_NEAR(checked_length(problem, algorithm + rules, optimum.has_value()).value_or(-1), optimum.value_or(-1),
                  1e-6)
          << algorithm << rules << "\n"
          << write_text_map(problem);
      checked_length(problem, fmt::format("{}weight=3 {}", algorithm, rules), optimum.has_value());
    }
  }
}

TEST(GridSearch, CompleteSearchesArriveByALegalPathWheneverThereIsOne) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const GridProblem problem = random_problem(random, 18, round % 2 == 0);
    const std::string rules = random_movement(random);
    const bool solvable = naive_optimum(problem, settings_of(rules).movement()).has_value();
    for (const char* algorithm :
         {"bfs ", "dfs ", "dfs marking=push ", "dfs marking=recursive ", "greedy ", "greedy seen=reopen ",
          "astar weight=4 ", "astar goal-test=generation ", "rotating-scan ", "rotating-scan turn=ccw ",
          "fixed-scan memory=on ", "bidirectional-astar heuristic=manhattan ", "idastar weight=3 "}) {
      checked_length(problem, algorithm + rules, solvable);
    }
  }
}

TEST(GridSearch, BreadthFirstMakesTheFewestMoves) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const GridProblem problem = random_problem(random, 18, true);
    const std::string settings = "bfs " + random_movement(random);
    if (const auto fewest = naive_optimum(problem, settings_of(settings).movement(), true)) {
      EXPECT_EQ(static_cast<double>(solved(problem, settings)->path().size() - 1), *fewest);
    }
  }
}

TEST(GridSearch, RecursiveMarkingEqualsRealRecursion) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    const GridProblem problem = random_problem(random, 10, false);
    std::vector<Cell> visited;
    const auto visit = [&](const auto& self, Cell cell) -> bool {
      visited.push_back(cell);
      return cell == problem.goal || std::ranges::any_of(kOffsets, [&](Cell offset) {
               return naive_move(problem.grid, {}, cell, cell + offset) &&
                      std::ranges::count(visited, cell + offset) == 0 && self(self, cell + offset);
             });
    };
    visit(visit, problem.start);
    std::vector<Cell> expanded;
    for (const Row& row : solved(problem, "dfs marking=recursive")->searched_rows(0, 999))
      expanded.insert(expanded.begin(), cell_of(row.node));
    EXPECT_EQ(listed(expanded), listed(visited));
  }
}

/// Each node stands once, in the queue that its mark names.
void expect_queues_match_marks(const pathscope::Run& run) {
  std::set<NodeId> nodes;
  for (const Row& row : run.start_rows(0, 9999)) {
    EXPECT_TRUE(nodes.insert(row.node).second);
    EXPECT_EQ(run.nodes()[index_of(row.node)].mark, Mark::Start);
  }
  EXPECT_EQ(nodes.size(), run.start_count());
  for (const Row& row : run.searched_rows(0, 9999)) {
    EXPECT_TRUE(nodes.insert(row.node).second);
    EXPECT_EQ(run.nodes()[index_of(row.node)].mark, Mark::Searched);
  }
  EXPECT_EQ(nodes.size(), run.start_count() + run.searched_count());
}

TEST(GridSearch, StartListsEachNodeOnceInTruePopOrder) {
  Random random(5);
  std::ptrdiff_t reopenings = 0;
  for (int round = 0; round < 120; ++round) {
    const GridProblem problem = random_problem(random, 12, true);
    for (const char* algorithm : {"bfs ", "dfs ", "dijkstra ", "greedy ", "astar ties=newest ", "astar weight=5 "}) {
      const auto run = fresh_run(problem, algorithm + random_movement(random));
      while (!run->finished()) {
        const std::vector<Row> before = run->start_rows(0, 9999);
        const std::vector<Event> events = run->step();
        ASSERT_EQ(events.front().node, before.front().node);
        reopenings += std::ranges::count(events, EventKind::Reopened, &Event::kind);
        expect_queues_match_marks(*run);

        // The rows that the step left alone keep their order, so the whole list is the pop order, not just its head.
        const auto touched = [&](const Row& row) { return std::ranges::count(events, row.node, &Event::node) > 0; };
        std::vector<Row> was = before;
        std::vector<Row> is = run->start_rows(0, 9999);
        std::erase_if(was, touched);
        std::erase_if(is, touched);
        ASSERT_EQ(was, is);
      }
    }
  }
  EXPECT_GT(reopenings, 0);
}

TEST(GridSearch, TheHeadOfStartIsAlwaysTakenNext) {
  Random random(9);
  for (int round = 0; round < 60; ++round) {
    const GridProblem problem = random_problem(random, 9, false);
    for (const char* algorithm : {"iddfs", "idastar", "idastar table=off budget=200", "bidirectional-dijkstra",
                                  "bidirectional-astar", "jps", "waypoint-graph"}) {
      for (const auto run = fresh_run(problem, algorithm); !run->finished();) {
        const std::vector<Row> rows = run->start_rows(0, 9999);
        ASSERT_EQ(rows.size(), run->start_count()) << algorithm;
        ASSERT_EQ(run->searched_rows(0, 9999).size(), run->searched_count()) << algorithm;
        ASSERT_EQ(run->start_rows(rows.size() / 2, 1).front(), rows[rows.size() / 2]) << algorithm;
        ASSERT_EQ(run->step().front().node, rows.front().node) << algorithm;
      }
    }
  }
}

TEST(GridSearch, AWalkersQueuesMatchItsMarks) {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    const auto run = fresh_run(random_problem(random, 10, false),
                               (round % 2 == 0 ? "rotating-scan " : "fixed-scan ") + random_movement(random));
    for (; !run->finished(); run->advance(1)) expect_queues_match_marks(*run);
  }
}

}  // namespace
}  // namespace pathscope::test
