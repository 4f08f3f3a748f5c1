#include "app/model/well/well_model.h"

#include <gtest/gtest.h>

#include "tests/support/fixtures.h"
#include "tests/support/random_commands.h"

namespace pathscope::test {
namespace {

using namespace well_command;

void act(Random& random, WellModel& model) {
  const int roll = random.below(100);
  if (roll < 45) {
    static_cast<void>(model.apply(random_well_command(random, model)));
  } else if (roll < 80) {
    model.move(random_transport(random));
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

TEST(WellModel, SaysWhenThePieceLeavesTheSearchsRoute) {
  WellModel model;
  int others = 0;
  const std::vector<Placement> targets = model.analysis().offered;
  for (const Placement& target : targets) {
    must(model.apply(SetTarget{.cells = target, .solve = true}));
    std::vector<Pose> shown;
    for (const NodeId node : model.search().moment().path) shown.push_back(pose_of(node));
    std::vector<Pose> played = route_of(model.analysis().ticks);
    played.resize(shown.size());  // The search's route ends before the hard drop.
    EXPECT_EQ(model.sentence().find("another route") != std::string::npos, played != shown) << model.sentence();
    others += static_cast<int>(played != shown);
  }
  EXPECT_GT(others, 0);
  EXPECT_LT(others, std::ssize(targets));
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
