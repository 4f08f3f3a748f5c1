#include <gmock/gmock.h>

#include "core/grid/search/grid_space.h"
#include "core/tetris/search/well_space.h"
#include "core/timeline/race.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

SharedSpace cup_space() { return grid_space(std::make_shared<const GridProblem>(problem_of("cup.txt")), {}); }

/// The article's third case, whose best plan takes 27 inputs.
SharedSpace shaft_space() {
  const WellFile file = well_example("case-3.well");
  return well_space({PoseSpace(file.well, Piece::L, TurnRules::Srs), {}, must(file.target)}, {});
}

std::unique_ptr<Run> finished_run(const Space& space) {
  std::unique_ptr<Run> run = must(must(space.prepare(nullptr)).finish()->make_run());
  run->advance(kNoLimit);
  return run;
}

TEST(Spaces, EveryNodeOfEveryAlgorithmIsFoundByItsName) {
  for (const SharedSpace& base : {cup_space(), shaft_space(), must(shaft_space()->with("prefer", "waypoints"))}) {
    for (const Algorithm* algorithm : base->algorithms()) {
      const SharedSpace space = must(base->with("algo", algorithm->name));
      const auto run = must(space->make_run());
      run->advance(300);
      for (const Row& row : run->searched_rows(0, run->searched_count()))
        ASSERT_EQ(space->node_named(space->words().place(row.node)), row.node) << to_flags(*space);
    }
  }
  EXPECT_EQ(error_in(cup_space()->node_named("99,0")), "(99,0) is off the map");
  EXPECT_EQ(error_in(shaft_space()->node_named("(0,19,0)")), "the piece does not fit at (0,19,0)");
}

TEST(Spaces, TheWellHasEveryAlgorithmThatNeedsNoReversedMoves) {
  std::vector<std::string_view> served;
  for (const Algorithm* algorithm : shaft_space()->algorithms()) {
    served.push_back(algorithm->name);
    const SharedSpace space = must(shaft_space()->with("algo", algorithm->name));
    const auto run = finished_run(*space);
    ASSERT_EQ(run->outcome(), Outcome::Found) << algorithm->name;
    EXPECT_TRUE(space->is_goal(run->path().back()));
    const bool optimal = algorithm->name != "dfs" && algorithm->name != "greedy";
    EXPECT_TRUE(optimal ? space->length(run->cost()) == 27 : space->length(run->cost()) >= 27) << algorithm->name;
  }
  EXPECT_THAT(served, testing::ElementsAre("bfs", "dfs", "dijkstra", "greedy", "astar", "iddfs", "idastar"));
  EXPECT_FALSE(shaft_space()->with("algo", "bidirectional-astar"));
}

TEST(Spaces, TheEnginesSettingsActOnTheWell) {
  const auto steps = [](const Result<SharedSpace>& space) { return finished_run(*must(space))->steps(); };
  const SharedSpace blind = must(shaft_space()->with("algo", "dijkstra"));
  EXPECT_EQ(steps(shaft_space()->with("weight", "0")), steps(blind));
  EXPECT_LT(steps(shaft_space()), steps(blind));
  EXPECT_EQ(finished_run(*must(blind->with("budget", "5")))->outcome(), Outcome::Budget);
  EXPECT_EQ(error_in(blind->with("moves", "4")), "there is no setting 'moves' here");
  const std::vector racers{blind, must(blind->with("ties", "newest")), must(shaft_space()->with("rules", "classic"))};
  EXPECT_THAT(racer_names(racers), testing::ElementsAre("Dijkstra, rules srs, ties larger-g",
                                                        "Dijkstra, rules srs, ties newest", "A*, rules classic"));
}

TEST(Spaces, AGridKeepsItsIndexWhileTheMapStaysTheSame) {
  const SharedSpace first = must(must(cup_space()->with("algo", "jps"))->prepare(nullptr)).finish();
  const auto jumps = [&](const Result<SharedSpace>& next) {
    return dynamic_cast<const GridSpace&>(*must(must(next)->prepare(first.get())).finish()).index()->jumps;
  };
  const auto built = dynamic_cast<const GridSpace&>(*first).index()->jumps;
  EXPECT_EQ(jumps(first->with("ties", "oldest")), built);
  EXPECT_NE(jumps(first->with("moves", "4")), built);
}

}  // namespace
}  // namespace pathscope::test
