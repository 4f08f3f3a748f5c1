#include "core/timeline/timeline.h"

#include <gtest/gtest.h>

#include "core/tetris/search/well_run.h"
#include "core/timeline/narrator.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

auto state_of(const pathscope::Run& run) {
  return std::tuple(run.steps(), run.outcome(), run.path(), run.start_rows(0, 99999), run.searched_rows(0, 99999));
}

/// A run of every algorithm on a random map, and the well's.
std::vector<std::unique_ptr<pathscope::Run>> every_run(Random& random, int largest_side) {
  std::vector<std::unique_ptr<pathscope::Run>> runs;
  const auto problem = std::make_shared<const GridProblem>(random_problem(random, largest_side, false));
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    if (auto run = make_run(problem, settings_of(fmt::format("{} budget=9000", algorithm.name))))
      runs.push_back(std::move(*run));
  }
  runs.push_back(fresh_run(*problem, "bfs seen=tree budget=1500"));
  const WellFile file = well_example("case-3.well");
  const WellSearch search{static_cast<WellAlgorithm>(random.below(3)), static_cast<Prefer>(random.below(2))};
  runs.push_back(make_well_run({PoseSpace(file.well, Piece::L, TurnRules::Srs), {}, must(file.target)}, search));
  return runs;
}

TEST(Timeline, SeekingToAStepEqualsThatManyFreshSteps) {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    for (const auto& fresh : every_run(random, 110)) {
      // A budget of one byte thins the checkpoints whenever one is added.
      Timeline timeline(fresh->clone(), round % 2 == 0 ? 1 : Timeline::kDefaultBytes);
      Step step = 0;
      for (int seek = 0; seek < 8; ++seek) {
        timeline.seek({random.below(6000)});  // Abandoned part way.
        timeline.work(random.between(1, 700));
        step = seek % 2 == 0 ? random.below(seek == 0 ? 20 : 5000) : std::max<Step>(0, step - random.below(300));
        timeline.seek({step});
        while (!timeline.arrived()) timeline.work(random.between(1, 900));
        const auto plain = fresh->clone();
        plain->advance(step);
        ASSERT_EQ(state_of(*timeline.moment()->run), state_of(*plain));
      }
    }
  }
}

TEST(Timeline, ObserversAndBatchSizesChangeNothing) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    for (const auto& whole : every_run(random, 24)) {
      const auto observed = whole->clone();
      const auto batched = whole->clone();
      whole->advance(kNoLimit);
      while (!observed->finished()) observed->step();
      while (!batched->finished()) batched->advance(random.below(9));
      ASSERT_EQ(state_of(*observed), state_of(*whole));
      ASSERT_EQ(state_of(*batched), state_of(*whole));
    }
  }
}

TEST(Timeline, LinesGoBackTheWayTheyCameAndEachHasWords) {
  Random random(3);
  for (int round = 0; round < 25; ++round) {
    for (auto& run : every_run(random, 6)) {
      Timeline timeline(std::move(run));
      std::vector<std::shared_ptr<const Moment>> moments;
      while (moments.size() < 150 && !(timeline.idle() && timeline.at_end())) {
        moments.push_back(timeline.moment());
        timeline.line_forward();
        timeline.arrive();
        const Moment& now = *timeline.moment();
        ASSERT_GT(now.position, moments.back()->position);
        ASSERT_NE(now.sentence, "");
        ASSERT_TRUE(now.run->narrator().line_of(now.events.back().kind)) << name_of(now.events.back().kind);
        timeline.work(10);
      }
      for (; !moments.empty(); moments.pop_back()) {
        timeline.line_back();
        timeline.arrive();
        ASSERT_EQ(timeline.moment()->position, moments.back()->position);
        ASSERT_EQ(state_of(*timeline.moment()->run), state_of(*moments.back()->run));
      }
    }
  }
}

TEST(Timeline, APathTracedInSlicesIsThePath) {
  Random random(4);
  for (int round = 0; round < 30; ++round) {
    for (const auto& run : every_run(random, 40)) {
      for (const Step steps : {Step{0}, Step{random.below(60)}, kNoLimit}) {
        run->advance(steps);
        ASSERT_EQ(run->trace(pathscope::Run::kWholePath).finish(), run->path());
      }
    }
  }
}

TEST(Timeline, ALongPathIsTracedInSlicesAndKnowsEachNodesPlace) {
  // One corridor winds down the whole map.
  GridProblem snake{Grid(199, 199), {0, 0}, {0, 198}};
  for (int y = 1; y < 199; y += 2) {
    for (int x = 0; x < 198; ++x) snake.grid.set({y % 4 == 1 ? x : x + 1, y}, kWall);
  }
  constexpr std::size_t kCells = 100 * 199 + 99;
  for (const char* settings : {"bfs", "jps", "waypoint-graph", "bidirectional-astar"}) {
    Timeline timeline(fresh_run(snake, settings));
    timeline.seek({kNoLimit});
    timeline.arrive();
    const Moment& end = *timeline.moment();
    ASSERT_EQ(end.path.size(), kCells) << settings;
    EXPECT_EQ(end.path, end.run->path());
    EXPECT_EQ(to_length(end.run->cost()), kCells - 1);
    for (std::size_t i = 0; i < kCells; ++i) ASSERT_EQ(end.places[index_of(end.path[i])], i + 1);
  }
  EXPECT_TRUE(solved(snake, "bfs")->trace(pathscope::Run::kWholePath).work());
  EXPECT_EQ(solved(snake, "bfs")->trace(50).finish().size(), 50U);
}

TEST(Timeline, AReplayTellsEveryEventWhileCheckpointsComeAndGo) {
  Random random(5);
  using Told = std::vector<std::tuple<EventKind, NodeId, Cost>>;
  const auto note_in = [](Told& told) {
    return [&told](const Event& event) { told.emplace_back(event.kind, event.node, event.g); };
  };
  for (const std::size_t budget : {std::size_t{200'000}, Timeline::kDefaultBytes}) {
    const auto plain = fresh_run({Grid(120, 120), {0, 0}, {119, 119}}, "dijkstra");
    Timeline timeline(plain->clone(), budget);
    Replay replay = timeline.replay();
    Told replayed;
    while (!replay.run().finished()) {
      timeline.work(random.between(1, 1500));
      replay.watch(random.between(1, 900), note_in(replayed));
    }
    Told direct;
    plain->watch(kNoLimit, note_in(direct));
    EXPECT_EQ(replayed, direct);
  }
}

TEST(Timeline, SteppingBackFarPassesThroughEveryStep) {
  const auto fresh = fresh_run({Grid(220, 220), {0, 0}, {219, 219}}, "bfs");
  const std::vector<Row> newest_first = solved({Grid(220, 220), {0, 0}, {219, 219}}, "bfs")->searched_rows(0, 1500);
  Timeline timeline(fresh->clone());
  timeline.seek({kNoLimit});
  for (const Row& row : newest_first) {
    timeline.arrive();
    ASSERT_EQ(timeline.moment()->run->searched_rows(0, 1).front(), row);
    timeline.step_by(-1);
  }
}

TEST(Timeline, TheQueuesFillALineAtATime) {
  Timeline timeline(fresh_run(problem_of("..../.S.G/...."), "astar moves=4"));
  std::string sizes;
  for (int line = 0; line < 8; ++line, timeline.line_forward(), timeline.arrive()) {
    sizes += fmt::format("{}/{} ", timeline.moment()->run->start_count(), timeline.moment()->run->searched_count());
  }
  EXPECT_EQ(sizes, "1/0 0/0 0/0 1/0 2/0 3/0 4/0 4/1 ");
}

TEST(Timeline, CheckpointsKeepToTheirBudget) {
  const GridProblem open{Grid(300, 300), {0, 0}, {299, 299}};
  Timeline roomy(fresh_run(open, "bfs"));
  constexpr std::size_t kBudget = 200'000;
  Timeline tight(fresh_run(open, "bfs"), kBudget);
  while (!roomy.idle()) roomy.work(5000);
  while (!tight.idle()) tight.work(5000);
  EXPECT_GT(roomy.checkpoint_bytes(), 2 * kBudget);
  EXPECT_LE(tight.checkpoint_bytes(), kBudget);
}

}  // namespace
}  // namespace pathscope::test
