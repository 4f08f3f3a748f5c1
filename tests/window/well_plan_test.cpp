#include <gmock/gmock.h>

#include "tests/window/driver.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

class WellEditing : public WindowTest {
 protected:
  std::string own() const { return to_text(must(well().document().own)); }
  void enter(std::string_view field, std::string_view text) {
    click(field);
    type(text);
    press("Return");
  }
  void paste(const char* text) {
    ImGui::SetClipboardText(text);
    press("ctrl+v");
  }
};

TEST_F(WellEditing, DraggingAWaypointIntoTheStackShowsWhereThePlanFails) {
  press("Tab End");
  drag({at_square({7, 6}), at_square({6, 8}), at_square({4, 9})});
  EXPECT_EQ(own(), "4,9,0,v 9,8,L,h 4,18,0,v");
  EXPECT_EQ(well().sentence(),
            "Your plan fails at tick 7, in state 'first leg'. The move down to waypoint 1 is blocked. The cell at 5,7 "
            "is in the way.");
  EXPECT_EQ(pixel(at_square({5, 7}) + ImVec2{0, -5}), ui::light_theme().trap);
  press("End");
  EXPECT_EQ(well().game()->ending(), Ending::GaveUp);
  press("ctrl+z");
  EXPECT_FALSE(well().document().own);
}

TEST_F(WellEditing, TheArticlesWaypointsAreMadeWithThePointerAndTheButtons) {
  click("well/tab/Edit");
  click("well/waypoint/1/delete");
  click("well/waypoint/1/delete");
  click(at_square({9, 10}));
  EXPECT_EQ(own(), "9,10,0,h 4,18,0,v");
  click(at_square({9, 10}), Button::WheelUp);
  EXPECT_EQ(well().sentence(), "Your plan lands (29 inputs, 2 waypoints). The best plan: 27 inputs, 3 waypoints.");
  EXPECT_TRUE(shows("well/kick/2"));
  EXPECT_FALSE(shows("well/kick/3"));

  click("well/waypoint/2/first");
  click("well/waypoint/2/turn");
  click("well/waypoint/2/earlier");
  EXPECT_EQ(own(), "4,18,R,h 9,10,L,h");
  click("well/waypoint/add");
  press("h");
  EXPECT_EQ(own(), "4,18,R,h 4,18,R,v 9,10,L,h");
  press("Delete");
  EXPECT_EQ(own(), "4,18,R,h 9,10,L,h");
  click("well/waypoint/reset");
  EXPECT_THAT(well().sentence(), HasSubstr("Found in"));
}

TEST_F(WellEditing, TypedWaypointsCanBeGivenTheirOwnLandingAsTheTarget) {
  click("well/tab/Edit");
  enter("well/Waypoints", "4,6,0");
  EXPECT_THAT(well().sentence(), HasSubstr("locks at 4,6,0, which is not the target"));
  click("well/adopt");
  EXPECT_THAT(well().sentence(), HasSubstr("Your plan lands (0 inputs"));
  enter("well/Waypoints", "4,6");
  EXPECT_THAT(well_view().focus().fields.refusal("well/Waypoints"), HasSubstr("waypoint 1: '4,6' is not a pose"));
  EXPECT_EQ(own(), "4,6,0,h");
}

TEST_F(WellEditing, AnAttackInMidFlightReplansAndThePieceStillLands) {
  click("well/tab/Edit");
  enter("well/Waypoints", "6,0,0 9,10,L 4,18,0,v");
  press("Right");
  click("well/attack");
  EXPECT_THAT(well().sentence(),
              HasSubstr("Replanned to the same target, as the old plan now fails. Waypoint 1 is in row -1"));
  EXPECT_EQ(pixel(at_square({0, 6})), ui::light_theme().stack);
  press("End");
  EXPECT_EQ(well().game()->tally().misdrops, 0);
  EXPECT_TRUE(well().game()->stack().well.is_filled({5, 16}));
  press("a");
  EXPECT_THAT(must(workspace().notice()).text, HasSubstr("No piece is falling"));
  press("ctrl+z");
  EXPECT_EQ(well().game()->tally().attacks, 0);
}

TEST_F(WellEditing, TheRankingPreviewsPlansAndFollowsTheWeights) {
  click("well/tab/AI");
  const Placement second = well().analysis().ranking.at(1).cells;
  const ImVec2 corner = at_square(second.back()) + ImVec2{4, 4};
  const Colour plain = pixel(corner);
  move_to(rect_of("well/ranking/2").centre());
  EXPECT_NE(pixel(corner), plain);
  click("well/ranking/2");
  ASSERT_NE(well().plan(), nullptr);
  EXPECT_EQ(well().plan()->cells, second);

  click("well/weights/policy/Dellacherie");
  enter("well/weights/landing height", "500");
  EXPECT_EQ(well().document().game.weights, must(parse_weights("500 1 -1 -1 -4 -1")));
  EXPECT_EQ(well().analysis().ranking.front().approach, Approach::Drop);
  click("well/ranking/filter");
  click("well/ranking/filter/Tucks");
  EXPECT_FALSE(shows("well/ranking/1"));
  press("Down");
  EXPECT_EQ(well().analysis().find(well().document().target)->approach, Approach::Tuck);
}

TEST_F(WellEditing, AutoplayIsTheCommandLinesGameAndOpensAnyPiecesSearch) {
  click("well/piece");
  click("well/piece/Clear the well");
  click("well/tab/Game");
  enter("well/game/Attack", "11");
  click("well/autoplay");
  press("End");
  EXPECT_THAT(well().sentence(), HasSubstr("Topped out"));
  EXPECT_THAT(
      run_cli({"play", "--attack-every", "11"}).out,
      HasSubstr(fmt::format("out: {} pieces, {} lines", well().game()->tally().pieces, well().game()->tally().lines)));

  press("Home Down Down Down Left");
  EXPECT_EQ(well().game()->tally().spawned, 3);
  const Placement target = well().flight()->searched.target;
  const Step step = well().game()->steps();
  click("well/game/open");
  EXPECT_EQ(well().search().moment().position, Position{});
  press("End");
  EXPECT_EQ(well().plan()->cells, target);
  press("ctrl+z");
  EXPECT_EQ(well().game()->steps(), step);
}

TEST_F(WellEditing, APastedFumenIsPagedThroughAndABrokenOneChangesNothing) {
  press("Tab");
  paste("https://example.org/?v115@RhBtHeV4DeD8AeD8glx5dYAlHxRAV3+ABEYf8BlYcR?ASom2AwngHBvhAAAA&x=1");
  EXPECT_EQ(well().to_text(), "ZZ........\nSSSSSS****\n");
  EXPECT_NE(pixel(at_square({0, 18})), pixel(at_square({0, 19})));
  click("well/page/next");
  EXPECT_THAT(well().to_text(), testing::EndsWith("ZZ\nLXXXX.XXXX\n"));
  press("Prior");

  const WellDocument before = well().document();
  paste("v115@RhBtHeV4De");
  EXPECT_THAT(must(workspace().notice()).text, HasSubstr("truncated"));
  EXPECT_EQ(well().document(), before);
}

TEST_F(WellEditing, TheWellAndThePlanAreCopiedAsFumens) {
  press("Tab c");
  EXPECT_EQ(must(read_fumen(ImGui::GetClipboardText())).at(0).file, well_example("case-3.well"));
  press("shift+c");
  EXPECT_EQ(must(read_fumen(ImGui::GetClipboardText())).size(), 3U);
}

TEST_F(WellEditing, PerftAndTheTradeOffAreShownInDialogs) {
  click("well/piece");
  click("well/piece/Clear the well");
  click("well/more");
  click("well/more/Count placements…");
  EXPECT_THAT(must(well().measures().perft).counts(), testing::ElementsAre(34, 600, 5578, 201082));
  press("Escape");
  EXPECT_FALSE(well().measures().perft);

  press("m");
  click("well/tab/Game");
  click("well/game/queue/Typed");
  enter("well/game/Typed pieces", "o");  // The quickest to play.
  click("well/game/trade-off");
  EXPECT_TRUE(shows("well/trade-off/plot"));
  wait_until([&] { return !window().busy(); });
  EXPECT_EQ(must(well().measures().trade_off).rows().back().search.pieces, TradeOff::kDefaultPieces);
}

}  // namespace
}  // namespace pathscope::test
