#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/formats/race_report.h"
#include "core/formats/trace.h"
#include "core/teach/marking.h"
#include "core/tetris/search/well_space.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

struct ReachedPose {
  Pose pose;
  int inputs = 0;
  bool is_goal = false;
};

/// Every pose that the piece can reach, in the order of a breadth-first search on a plain list.
std::vector<ReachedPose> naive_flood(const WellProblem& problem) {
  const PoseSpace& space = problem.space;
  std::vector<ReachedPose> reached{{problem.from}};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    reached[next].is_goal = naive_drop(space.well(), space.piece(), reached[next].pose) == problem.target;
    for (const Input input : {Input::Left, Input::Right, Input::Down, Input::Cw, Input::Ccw}) {
      const std::optional<Pose> to = naive_input(space.well(), space.piece(), space.rules(), reached[next].pose, input);
      if (to && std::ranges::count(reached, *to, &ReachedPose::pose) == 0)
        reached.push_back({*to, reached[next].inputs + 1});
    }
  }
  return reached;
}

void end_at_first_goal(std::vector<ReachedPose>& order) {
  order.erase(std::ranges::find_if(order, &ReachedPose::is_goal) + 1, order.end());
}

std::string typed_poses(std::span<const ReachedPose> order) {
  std::string typed;
  for (const ReachedPose& one : order)
    typed += fmt::format("({},{},{}) ", one.pose.x, one.pose.y, name_of(one.pose.turn));
  return typed;
}

WellProblem random_well_problem(Random& random, int round) {
  const Piece piece = kPieces[static_cast<std::size_t>(round) % kPieces.size()];
  const TurnRules rules = round % 3 == 0 ? TurnRules::Classic : TurnRules::Srs;
  while (true) {
    const Well well = random_well(random);
    const PoseSpace space(well, piece, rules);
    if (!space.fits({})) continue;
    const std::vector<NaivePlacement> placements = naive_placements(well, piece, rules, {});
    return {space, {}, placements[static_cast<std::size_t>(random.below(static_cast<int>(placements.size())))].cells};
  }
}

std::string whole_trace(const SharedSpace& space, TraceFormat format) {
  TraceWriter writer(space, must(space->make_run()), format);
  std::string text;
  while (!writer.done()) text += writer.next();
  return text;
}

TEST(WellSpace, ABreadthFirstTraceIsTheNaiveOrder) {
  Random random(21);
  for (int round = 0, traced = 0; traced < 10; ++round) {
    const WellProblem problem = random_well_problem(random, round);
    std::vector<ReachedPose> order = naive_flood(problem);
    end_at_first_goal(order);
    // A trace grows with the square of its run.
    if (order.size() > 50) continue;
    ++traced;
    const SharedSpace space = well_space(problem, {WellAlgorithm::Bfs});
    const auto trace = nlohmann::json::parse(whole_trace(space, TraceFormat::JsonSteps));
    ASSERT_EQ(trace["steps"].size(), order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
      const Pose pose = order[i].pose;
      EXPECT_EQ(trace["steps"][i]["pose"], (nlohmann::json{pose.x, pose.y, name_of(pose.turn)}));
    }
    EXPECT_EQ(trace["cost"], order.back().inputs);
    EXPECT_EQ(trace["plans"][0]["inputs"].size(), order.back().inputs);
    EXPECT_TRUE(must(mark_text({space, false}, whole_trace(space, TraceFormat::Csv))).surely_correct());
  }
}

TEST(WellSpace, ARaceMeasuresEachRunAgainstTheNaiveOptimum) {
  Random random(22);
  for (int round = 0; round < 14; ++round) {
    const WellProblem problem = random_well_problem(random, round);
    std::vector<ReachedPose> order = naive_flood(problem);
    end_at_first_goal(order);
    std::vector<SharedSpace> racers;
    std::vector<Replay> runs;
    for (const auto algorithm : {WellAlgorithm::Bfs, WellAlgorithm::AStar, WellAlgorithm::Greedy, WellAlgorithm::Dfs})
      runs.emplace_back(must(racers.emplace_back(well_space(problem, {algorithm}))->make_run()));
    const Json report = must(race_json(racers, race(std::move(runs)).finish()))["runs"];
    EXPECT_EQ(report[0]["expanded"], order.size());
    EXPECT_EQ(report[1]["cost"], order.back().inputs);
    for (const Json& run : report) {
      EXPECT_EQ(run["optimum"], order.back().inputs);
      EXPECT_EQ(run["excess"], run["cost"].get<double>() - order.back().inputs);
      EXPECT_EQ(run["cost"], run["path"].size() - 1);
    }
  }
}

TEST(WellSpace, AnyOrderByDistanceIsRightForDijkstraAndNoOtherIs) {
  Random random(23);
  int with_ties = 0;
  for (int round = 0; round < 21; ++round) {
    SCOPED_TRACE(round);
    const WellProblem problem = random_well_problem(random, round);
    std::vector<ReachedPose> order = naive_flood(problem);
    for (int i = static_cast<int>(order.size()) - 1; i > 0; --i)
      std::swap(order[static_cast<std::size_t>(i)], order[static_cast<std::size_t>(random.below(i + 1))]);
    std::ranges::stable_sort(order, {}, &ReachedPose::inputs);
    end_at_first_goal(order);
    if (order.back().inputs < 3) continue;

    const SharedSpace space = well_space(problem, {WellAlgorithm::Dijkstra});
    EXPECT_TRUE(must(mark_text({space}, typed_poses(order))).surely_correct());
    EXPECT_TRUE(must(mark_text({space}, typed_poses(std::span(order).subspan(1, order.size() - 2)))).surely_correct());
    with_ties += must(mark_text({space, false}, typed_poses(order))).mistake == Mistake::BrokeTieRule ? 1 : 0;

    const auto too_early = std::ranges::find(order, 2, &ReachedPose::inputs) - 1;
    std::iter_swap(too_early, too_early + 1);
    const Marks marks = must(mark_text({space}, typed_poses(order)));
    EXPECT_FALSE(marks.correct);
    EXPECT_EQ(marks.right, too_early - order.begin());
  }
  EXPECT_GT(with_ties, 10);
}

TEST(WellSpace, TheProgramsOwnOrderIsRightUnderEveryAlgorithmAndCount) {
  Random random(24);
  for (int round = 0; round < 14; ++round) {
    const SharedSpace plain =
        well_space(random_well_problem(random, round), {.prefer = round % 2 == 0 ? Prefer::Inputs : Prefer::Waypoints});
    for (const Algorithm* algorithm : plain->algorithms()) {
      const SharedSpace space = must(must(plain->with("algo", algorithm->name))->with("budget", "80"));
      std::string typed;
      for (const auto run = must(space->make_run()); !run->finished();) {
        if (const NodeId node = visited_in(run->step()); node != NodeId::None)
          typed += space->words().place(node) + " ";
      }
      const Marks marks = must(mark_text({space, false}, typed));
      EXPECT_TRUE(marks.surely_correct()) << to_flags(*space) << ": " << typed << verdict_of(marks);
    }
  }
}

}  // namespace
}  // namespace pathscope::test
