#include "app/model/well/well_model.h"

#include <gtest/gtest.h>

#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using namespace well_command;

Pose random_pose(Random& random) {
  return {random.between(-2, 11), random.between(-23, 21), static_cast<Turn>(random.below(4))};
}

WellCommand random_command(Random& random, const WellModel& model) {
  GameSettings settings = model.document().game;
  settings.pieces = random.between(1, 30);
  settings.attack_every = random.percent(50) ? 0 : random.between(1, 12);
  settings.gravity_every = random.below(3);
  settings.control = static_cast<Control>(random.below(2));
  std::vector<Waypoint> waypoints(static_cast<std::size_t>(random.below(3)));
  for (Waypoint& waypoint : waypoints) waypoint = {random_pose(random), random.percent(50)};
  const std::vector<WellCommand> commands{
      Paint{{{random.below(10), random.between(-2, 19)}, {random.below(10), random.between(8, 19)}},
            random.percent(60)},
      MovePiece{random_pose(random)},
      EndDrag{},
      TurnPiece{1},
      Clear{},
      SetPiece{static_cast<Piece>(random.below(7))},
      SetRules{static_cast<TurnRules>(random.below(2))},
      SetSearch{{static_cast<WellAlgorithm>(random.below(3)), static_cast<Prefer>(random.below(2))}},
      SetTarget{model.analysis().ranking.back().cells, true},
      Browse{random.between(-1, 1)},
      SetFilter{static_cast<Approach>(random.below(3))},
      SetFilter{},
      SetWaypoints{waypoints},
      SetWaypoints{},
      TurnPage{random.between(-1, 1)},
      SetGame{settings},
      StartAutoplay{},
      StartAutoplay{true},
      LeaveAutoplay{},
      SkipPieces{random.between(-1, 1)},
      OpenSearch{},
      Rewind{},
      Attack{},
      Attack{},
      Attack{}};
  return commands[random.next() % commands.size()];
}

void act(Random& random, WellModel& model) {
  const int roll = random.below(100);
  if (roll < 45) {
    static_cast<void>(model.apply(random_command(random, model)));
  } else if (roll < 80) {
    const auto kind = static_cast<Transport::Kind>(random.below(8));
    model.move({kind, random.between(kind == Transport::Kind::Seek ? 0 : -3, 6), random.below(101) / 100.0});
  } else if (roll < 90) {
    model.pass_time(0.7);
  } else if (roll < 98) {
    roll < 95 ? model.undo() : model.redo();
  } else {
    must(model.open({"", "v115@RhBtHeV4DeD8AeD8glx5dYAlHxRAV3+ABEYf8BlYcR?ASom2AwngHBvhAAAA"}));
  }
  while (model.work()) {
  }
}

// This is what makes undo exact.
TEST(WellModel, TheDocumentAndAPositionDecideWhatIsShown) {
  Random random(1);
  WellModel model;
  int games = 0;
  for (int round = 0; round < 2500; ++round) {
    act(random, model);
    ASSERT_FALSE(model.sentence().empty());
    ASSERT_TRUE(model.subject().space().fits(model.subject().from));
    const Game* game = model.game();
    if (game == nullptr || round % 3 != 0) continue;

    WellModel fresh;
    must(fresh.load(model.document()));
    if (!model.document().autoplaying()) fresh.move({Transport::Kind::End});
    fresh.move({Transport::Kind::Steps, game->steps()});
    while (fresh.work()) {
    }
    ASSERT_EQ(fresh.sentence(), model.sentence()) << round;
    ASSERT_EQ(fresh.to_text(), model.to_text()) << round;
    games += static_cast<int>(game->steps() > 0);
  }
  EXPECT_GT(games, 100);
}

TEST(WellModel, LongWorkComesInSlicesAndCanBeStopped) {
  WellModel model;
  must(model.apply(StartPerft{must(parse_pieces("TTTTTTT"))}));
  EXPECT_TRUE(model.work());
  must(model.apply(StopMeasuring{}));
  EXPECT_FALSE(model.work());

  must(model.apply(SetGame{{.pieces = kMostPieces}}));
  must(model.apply(StartAutoplay{}));
  model.move({Transport::Kind::End});
  EXPECT_TRUE(model.work());
  EXPECT_TRUE(model.sentence().starts_with("Playing ahead"));
  model.move({Transport::Kind::Stop});
  EXPECT_GT(model.game()->tally().pieces, 0);
  EXPECT_LT(model.game()->tally().pieces, 1000);
}

}  // namespace
}  // namespace pathscope::test
