#include <gmock/gmock.h>

#include "tests/window/driver.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using WellWindow = WindowTest;

TEST_F(WellWindow, SearchesThenPlaysThePlanBothWays) {
  press("Tab Right Right");
  EXPECT_EQ(well().search().moment().position, Position{2});
  EXPECT_EQ(well().plan(), nullptr);
  press("End");
  ASSERT_NE(well().plan(), nullptr);
  EXPECT_THAT(well().sentence(),
              HasSubstr("another route, as short, with the fewest waypoints (27 inputs, 3 waypoints)"));
  press("End");
  EXPECT_EQ(well().last_tick()->action, Action::Locked);
  EXPECT_EQ(pixel(at_square({5, 17})), ui::light_theme().piece);
  press("Left");
  EXPECT_EQ(well().last_tick()->input, Input::Left);
  press("Home End Left");
  EXPECT_EQ(well().plan(), nullptr);
  EXPECT_EQ(grid().search().moment().position, Position{});
}

TEST_F(WellWindow, PointingPicksAPlacement) {
  click("well/piece");
  click("well/piece/piece/O");
  click("well/end");
  click(at_square({0, 6}));
  EXPECT_EQ(well().document().target, (Placement{{{0, 5}, {1, 5}, {0, 6}, {1, 6}}}));
  ASSERT_NE(well().plan(), nullptr);
  EXPECT_EQ(summarise(well().plan()->inputs), "left x4, drop");
  click("well/next");
  EXPECT_EQ(well().document().target.front(), (Square{1, 5}));
  press("Up Up ctrl+z");
  EXPECT_EQ(well().document().target.front(), (Square{0, 5}));
}

TEST_F(WellWindow, SealingTheTargetOffRunsTheSearchDry) {
  click("well/end");
  click("well/fill");
  drag({at_square({7, 12}), at_square({9, 12}), at_square({9, 13}), at_square({7, 13})});
  EXPECT_EQ(well().search().moment().run->outcome(), Outcome::Unreachable);
  EXPECT_THAT(well().sentence(), HasSubstr("is sealed"));

  click("well/target");
  click(at_square({9, 18}));
  EXPECT_THAT(well().document().target, testing::Contains(Square{9, 18}));
  EXPECT_EQ(well().search().moment().run->outcome(), Outcome::Unreachable);
}

TEST_F(WellWindow, ThePieceIsDraggedAndTurned) {
  drag({at_square({3, 0}), at_square({6, 3})});
  press("r");
  EXPECT_EQ(to_text(well().document().from), "7,3,R");
  drag({at_square({7, 3}), at_square({2, 12})});
  EXPECT_EQ(to_text(well().document().from), "7,3,R");
}

TEST_F(WellWindow, BlindSearchShowsItsOwnPlanBesideTheBest) {
  click("well/algorithm");
  click("well/algorithm/Depth-first");
  press("End");
  ASSERT_NE(well().plan(), nullptr);
  EXPECT_GT(well().plan()->inputs.size(), 40U);
  EXPECT_THAT(well().sentence(), HasSubstr("The best plan: 27 inputs, 3 waypoints."));
}

TEST_F(WellWindow, RacesAndMarksWithTheSharedPanels) {
  press("Tab v");
  ASSERT_EQ(well().lanes().size(), 2U);
  click("well/algorithm");
  click("well/algorithm/Breadth-first");
  press("Right Right Right");
  for (std::size_t lane = 0; lane < 2; ++lane) EXPECT_EQ(well().lanes()[lane].moment().position, Position{3});
  EXPECT_EQ(well().document().rivals.at(0).algorithm, WellAlgorithm::Bfs);

  click("menu/Teach");
  click("menu/Teach/Mark answers…");
  const std::string start = well().space()->words().place(well().space()->start());
  type(start + " " + start);
  EXPECT_THAT(window().shell().view().teach.marking.verdict(), testing::HasSubstr("Step 2 is the first that is wrong"));
  press("Escape");
  press("Escape");

  click("menu/Export");
  EXPECT_TRUE(shows("menu/Export/trace.json"));
  press("Escape");
  click("well/race");
  EXPECT_EQ(well().document().search.algorithm, WellAlgorithm::Bfs);
  EXPECT_FALSE(well().lanes().racing());
}

}  // namespace
}  // namespace pathscope::test
