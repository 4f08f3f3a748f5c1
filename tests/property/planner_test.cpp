#include <gtest/gtest.h>

#include <map>

#include "core/tetris/placements.h"
#include "core/tetris/player.h"
#include "core/tetris/search/well_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

struct Setup {
  PoseSpace space;
  Pose from;
};

Setup random_setup(Random& random) {
  const Well well = random_well(random);
  const auto piece = static_cast<Piece>(random.below(7));
  const PoseSpace space(well, piece, static_cast<TurnRules>(random.below(3)));
  const Pose anywhere{random.between(-1, 9), random.between(-21, 19), static_cast<Turn>(random.below(4))};
  return {space, well.fits(cells_of(piece, anywhere)) ? anywhere : Pose{}};
}

/// The inputs, replayed cell by cell, and the waypoints, played by the player, both make the plan.
void expect_lands(const WellProblem& problem, const Plan& plan) {
  const PoseSpace& space = problem.space;
  Pose pose = problem.from;
  for (const Input input : plan.inputs)
    pose = must(naive_input(space.well(), space.piece(), space.rules(), pose, input));
  EXPECT_EQ(naive_drop(space.well(), space.piece(), pose), problem.target);
  EXPECT_EQ(plan.cells, problem.target);

  const std::vector<Tick> ticks = dry_run(space, problem.from, Player(plan.waypoints));
  EXPECT_EQ(ticks.back().action, Action::Locked);
  EXPECT_EQ(cells_of(space.piece(), ticks.back().after), problem.target);
  EXPECT_EQ(inputs_made(ticks), plan.inputs);
}

TEST(Planner, FindsTheNaivePlacementsWithTheFewestInputs) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const auto [space, from] = random_setup(random);
    SCOPED_TRACE(fmt::format("{} from {}\n{}", name_of(space.piece()), to_text(from), write_well({space.well(), {}})));
    std::multiset<Placement> expected;
    for (const auto& [cells, inputs] : naive_placements(space.well(), space.piece(), space.rules(), from)) {
      expected.insert(cells);
      ASSERT_EQ(must(best_plan({space, from, cells}, Prefer::Inputs).plan).inputs.size(), inputs);
      const auto watched = make_well_run({space, from, cells}, {});
      watched->advance(kNoLimit);
      ASSERT_EQ(watched->path().size(), inputs + 1);
    }
    const std::vector<Placement> flooded = reachable_placements(space, from);
    ASSERT_EQ(std::multiset(flooded.begin(), flooded.end()), expected);
  }
}

TEST(Planner, FloodsAndPlansAlikeInWellsOfEveryHeight) {
  Random random(4);
  for (int round = 0; round < 1200; ++round) {
    Well well;
    const int filled = random.between(10, 50);
    for (int y = kBottomRow + 1 - round % (kWellRows + 1); y <= kBottomRow; ++y) {
      for (int x = 0; x < kWellWidth; ++x) well.set({x, y}, random.percent(filled));
    }
    const PoseSpace space(well, static_cast<Piece>(round % 7), static_cast<TurnRules>(round % 3));
    const Pose from{random.between(-1, 9), well.top() + random.between(-7, 1), static_cast<Turn>(random.below(4))};
    SCOPED_TRACE(fmt::format("{} from {}\n{}", name_of(space.piece()), to_text(from), write_well({well, {}})));
    std::multiset<Placement> expected;
    if (well.fits(cells_of(space.piece(), from))) {
      for (const auto& [cells, inputs] : naive_placements(well, space.piece(), space.rules(), from)) {
        expected.insert(cells);
        ASSERT_EQ(must(best_plan({space, from, cells}, Prefer::Inputs).plan).inputs.size(), inputs);
      }
      for (const Pose rest : resting_poses(space)) {
        const Placement cells = cells_of(space.piece(), rest);
        ASSERT_EQ(best_plan({space, from, cells}, Prefer::Inputs).plan.has_value(), expected.contains(cells));
      }
    }
    const std::vector<Placement> flooded = reachable_placements(space, from);
    ASSERT_EQ(std::multiset(flooded.begin(), flooded.end()), expected);
  }
}

TEST(Planner, EveryPlansWaypointsLandOnItsTarget) {
  Random random(2);
  for (int round = 0; round < 120; ++round) {
    const auto [space, from] = random_setup(random);
    SCOPED_TRACE(fmt::format("{} from {}\n{}", name_of(space.piece()), to_text(from), write_well({space.well(), {}})));
    for (const Placement& target : reachable_placements(space, from)) {
      for (const WellSearch search :
           {WellSearch{}, {.prefer = Prefer::Waypoints}, {WellAlgorithm::Bfs}, {WellAlgorithm::Dfs}}) {
        expect_lands({space, from, target}, must(plan_by({space, from, target}, search)));
      }
    }
  }
}

/// The route of the search that the window shows, run to its end.
Plan shown_route(const WellProblem& problem, WellSearch search) {
  const auto run = make_well_run(problem, search);
  run->advance(kNoLimit);
  const bool with_legs = search == WellSearch{WellAlgorithm::AStar, Prefer::Waypoints};
  return WellDomain(problem, with_legs ? WellCost::WaypointsThenInputs : WellCost::Inputs).plan_along(run->path());
}

TEST(Planner, PlaysTheShownRouteOrOneAsShortWithNoMoreWaypoints) {
  using enum WellAlgorithm;
  Random random(6);
  int improved = 0;
  for (int round = 0; round < 25; ++round) {
    const auto [space, from] = random_setup(random);
    SCOPED_TRACE(fmt::format("{} from {}\n{}", name_of(space.piece()), to_text(from), write_well({space.well(), {}})));
    for (const Placement& target : reachable_placements(space, from)) {
      const WellProblem problem{space, from, target};
      for (const WellSearch search :
           {WellSearch{AStar, Prefer::Waypoints}, {Bfs}, {Dfs}, {Bfs, Prefer::Waypoints}, {Dfs, Prefer::Waypoints}}) {
        ASSERT_EQ(must(plan_by(problem, search)), shown_route(problem, search));
      }
      const Plan shown = shown_route(problem, {});
      const Plan played = must(plan_by(problem, {}));
      ASSERT_EQ(played.inputs.size(), shown.inputs.size());
      ASSERT_LE(played.waypoints.size(), shown.waypoints.size());
      improved += static_cast<int>(played.waypoints.size() < shown.waypoints.size());
    }
  }
  EXPECT_GT(improved, 0);
}

/// The fewest waypoints to each placement, by handing the player every waypoint there is from every pose it gets to.
std::map<Placement, std::size_t> fewest_waypoints(const PoseSpace& space, Pose from) {
  std::vector<Waypoint> every;
  for (int i = 0; i < 11 * 23 * 4; ++i) {
    const Pose aim{i % 11 - 1, i / 11 % 23 - 3, static_cast<Turn>(i / 11 / 23)};
    if (space.fits(aim)) every.insert(every.end(), {{aim, true}, {aim, false}});
  }
  std::map<Placement, std::size_t> fewest;
  std::set<NodeId> seen{id_of(from)};
  std::vector<std::pair<Pose, std::size_t>> queue{{from, 1}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [pose, count] = queue[next];
    for (const Waypoint& waypoint : every) {
      if (space.dropped(waypoint.aim) == waypoint.aim &&
          dry_run(space, pose, Player({waypoint})).back().action == Action::Locked) {
        fewest.emplace(cells_of(space.piece(), waypoint.aim), count);
      }
      if (seen.contains(id_of(waypoint.aim))) continue;
      if (dry_run(space, pose, Player({waypoint, waypoint})).back().waypoint == 1) {
        seen.insert(id_of(waypoint.aim));
        queue.emplace_back(waypoint.aim, count + 1);
      }
    }
  }
  return fewest;
}

TEST(Planner, NoWaypointsThatThePlayerCanCarryOutAreFewer) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const PoseSpace space = random_setup(random).space;
    for (const auto& [target, count] : fewest_waypoints(space, {})) {
      ASSERT_EQ(must(best_plan({space, {}, target}, Prefer::Waypoints).plan).waypoints.size(), count)
          << write_well({space.well(), target});
    }
  }
}

/// The fewest waypoints among all the routes of so many inputs, each cut up by make_plan().
std::size_t fewest_among_routes(const WellProblem& problem, Pose pose, std::vector<Input>& inputs, std::size_t left) {
  const PoseSpace& space = problem.space;
  if (left == 0) {
    const bool lands = cells_of(space.piece(), space.dropped(pose)) == problem.target;
    return lands ? make_plan(space, problem.from, inputs).waypoints.size() : kMostWaypoints;
  }
  std::size_t fewest = kMostWaypoints;
  for (const Input input : space.inputs()) {
    const std::optional<Pose> to = space.after(pose, input);
    if (!to) continue;
    inputs.push_back(input);
    fewest = std::min(fewest, fewest_among_routes(problem, *to, inputs, left - 1));
    inputs.pop_back();
  }
  return fewest;
}

TEST(Planner, NoRouteAsShortHasFewerWaypoints) {
  Random random(5);
  int with_several = 0;
  for (int round = 0; round < 60; ++round) {
    const PoseSpace space = random_setup(random).space;
    const Pose from{4, space.well().top() - 3};
    for (const Placement& target : reachable_placements(space, from)) {
      const Plan plan = must(best_plan({space, from, target}, Prefer::Inputs).plan);
      if (plan.inputs.size() > 6 || plan.waypoints.size() == 1) continue;
      std::vector<Input> inputs;
      ASSERT_EQ(plan.waypoints.size(), fewest_among_routes({space, from, target}, from, inputs, plan.inputs.size()));
      ++with_several;
    }
  }
  EXPECT_GT(with_several, 20);
}

}  // namespace
}  // namespace pathscope::test
