#include <gmock/gmock.h>

#include "app/ui/well/well_pane.h"
#include "app/ui/well/well_tools.h"
#include "tests/support/fixtures.h"
#include "tests/window/screens.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

constexpr const char* kCommentedFumen = "v115@RhBtHeV4DeD8AeD8glx5dYAlHxRAV3+ABEYf8BlYcR?ASom2AwngHBvhAAAA";

const WellModel& well_in(const Offscreen& window) { return window.workspace().pane<WellModel>(); }

const ui::WellPane& well_pane_in(const Offscreen& window) {
  return dynamic_cast<const ui::WellPane&>(window.shell().view().pane(Pane::Well));
}

void to_the_end(Offscreen& window) { window.apply(command::Move{Pane::Well, {Transport::Kind::End}}); }

void enter_in(Offscreen& window, std::string_view field, std::string_view text) {
  window.click(field);
  window.type(text);
  window.press({ui::Key::Enter});
}

bool says(const Offscreen& window, std::string_view words) {
  return std::ranges::any_of(window.log().texts, [&](const ui::DrawLog::Text& text) {
    return text.place.scope.starts_with("well/") && text.text.find(words) != std::string::npos;
  });
}

void expect_tabs_readable(Offscreen& window, std::initializer_list<const char*> tabs) {
  for (const std::string tab : tabs) {
    SCOPED_TRACE(tab);
    window.click("well/tab/" + tab);
    window.expect_readable("well/");
  }
}

TEST(WellScreens, EveryTabCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.apply(command::Move{Pane::Well, {Transport::Kind::Steps, 60}});
    expect_tabs_readable(window, {"Plan", "Poses", "Game", "AI", "Edit", "Plan"});
    window.apply(WellCommand(well_command::SetWaypoints{must(parse_waypoints("4,6,0 4,6,R"))}));
    expect_tabs_readable(window, {"Edit"});
    window.apply(WellCommand(well_command::SetSearch{{WellAlgorithm::Dfs}}));
    expect_tabs_readable(window, {"Edit", "Plan"});
    window.apply(command::Paste{kCommentedFumen});
    window.apply(WellCommand(well_command::Attack{}));
    expect_tabs_readable(window, {"Plan", "Poses", "AI", "Edit"});
  });
}

TEST(WellScreens, KeysSetupsAndCausesCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.apply(command::Paste{".XXXX.....\n.***XXXXXX\nXXX*XXXXXX\n"});
    expect_tabs_readable(window, {"Plan", "Keys"});
    window.click("well/why/srs-plus");
    window.click("well/prefer/Keys");
    EXPECT_TRUE(says(window, tr("flip")));
    expect_tabs_readable(window, {"Plan", "Keys"});
    window.apply(WellCommand(well_command::SetKeys{{{WellKey::Down, WellKey::Down, WellKey::DasRight}}}));
    expect_tabs_readable(window, {"Keys"});
    window.apply(command::Paste{"v115@vhFTJYeAFLDmClcJSAVDEHBEooRBJoAVBvOcSATzBN?EuoBAAxvB3sB1qByEBAAA"});
    window.click("well/setup/4");
    EXPECT_EQ(well_in(window).document().page, 3U);
    window.expect_readable("well/");
  });
}

TEST(WellScreens, APlayerAsksForASpinChecksTheirKeysAndCopiesTheBest) {
  Offscreen window({{1280, 720}});
  window.apply(command::Paste{".....XX...\nXXXXXX...*\nXXXXXXX.**\nXXXXXXXXX*\n"});
  window.click("well/tab/Keys");
  window.click("well/prefer/Keys");
  window.click("well/spin/Mini");
  EXPECT_TRUE(says(window, "mini T-spin, 1 line"));
  window.click("well/copy-keys");
  EXPECT_STREQ(ImGui::GetClipboardText(), "das-right soft-drop ccw hard-drop");

  enter_in(window, "well/Keys", "right das-right sd flip");
  EXPECT_TRUE(window.shows("well/Keys-refusal"));
  for (int letter = 0; letter < 4; ++letter) window.press({ui::Key::Backspace});
  window.type("ccw");
  window.press({ui::Key::Enter});
  EXPECT_THAT(well_in(window).sentence(), HasSubstr("with 1 key to spare. Key 1, right,"));
  window.click("well/reset-keys");
  window.click("well/spin/Full");
  EXPECT_THAT(well_in(window).sentence(), HasSubstr("only as a mini"));
}

TEST(WellScreens, AGameAndARaceCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.apply(command::Focus{Pane::Well});
    window.apply(WellCommand(well_command::SetGame{{.pieces = 4, .attack_every = 4, .gravity_every = 3}}));
    window.apply(WellCommand(well_command::StartAutoplay{}));
    window.apply(command::Move{Pane::Well, {Transport::Kind::Stop}});
    window.apply(command::Move{Pane::Well, {Transport::Kind::Seek, 12}});
    expect_tabs_readable(window, {"Game", "Edit"});
    window.apply(command::Race{Pane::Well, race_command::AddRacer{}});
    window.expect_readable("well/");
  });
}

TEST(WellScreens, TheMenusCanBeReadAndLeaveTheWellInView) {
  on_every_device([](Offscreen& window) {
    window.apply(command::Focus{Pane::Well});
    for (const std::string menu : {"algorithm", "rules", "piece", "more"}) {
      SCOPED_TRACE(menu);
      window.click("well/" + menu);
      window.expect_readable("well/");
      const ui::Rect well = window.rect_of("well/canvas");
      int rows = 0;
      for (const auto& [place, id] : window.log().targets) {
        if (place.layer == 0) continue;
        ++rows;
        EXPECT_TRUE(place.clip.min.x >= well.max.x || place.clip.min.y >= well.max.y) << id;
      }
      EXPECT_GT(rows, 1);
      window.press({ui::Key::Escape});
    }
    window.click("well/more");
    window.click("well/more/Count placements…");
    enter_in(window, "well/perft/Pieces", "TTTTTTTTTTTTTTTTTTTTTTTT");
    EXPECT_TRUE(says(window, window.device().language == kEnglish ? "at most" : "最多"));
    window.expect_readable("well/");
  });
}

TEST(WellScreens, TheWellAndItsPoseMapsAreLarge) {
  for (const auto& [size, well_width, map_cell] :
       {std::tuple(ImVec2{1280, 720}, 240.0F, 11.0F), {ImVec2{1600, 900}, 320.0F, 15.0F}}) {
    Offscreen window({size});
    EXPECT_GE(window.rect_of("well/canvas").width(), well_width);
    window.click("well/tab/Poses");
    for (const std::string turn : {"0", "R", "2", "L"})
      EXPECT_GE(window.rect_of("well/poses/" + turn).width(), map_cell * kWellWidth);
  }
}

TEST(WellScreens, TheReadoutNamesWhatIsUnderThePointer) {
  Offscreen window({{1280, 720}});
  window.send({input::Move{well_pane_in(window).view().rect({4, 18}).centre()}});
  EXPECT_TRUE(says(window, "x 4, y 18: the target"));
  window.send({input::Move{well_pane_in(window).view().rect({0, 19}).centre()}});
  EXPECT_TRUE(says(window, "x 0, y 19: filled"));
  window.click("well/tab/Poses");
  const ui::Rect map = window.rect_of("well/poses/0");
  window.send({input::Move{map.min + ImVec2{4.5F, 2.5F} * (map.width() / kWellWidth)}});
  EXPECT_TRUE(says(window, "Pose 4,0,0: in Start"));
}

TEST(WellScreens, AFingerTurnsTheTargetAndKeepsTheReadout) {
  Offscreen window({{390, 844}, true});
  window.apply(command::Focus{Pane::Well});
  window.click(well_pane_in(window).view().rect({2, 6}).centre());
  EXPECT_TRUE(says(window, "x 2, y 6"));
  std::set<Placement> targets;
  for (int press = 0; press < 12; ++press) {
    targets.insert(well_in(window).document().target);
    EXPECT_THAT(well_in(window).document().target, testing::Contains(Square{2, 6}));
    window.click("well/turn-target");
  }
  // An L lies flat on the stack with 3, 2, 1 and 1 of its cells in the lowest row.
  EXPECT_EQ(targets.size(), 7U);
  window.click("well/turn-piece");
  EXPECT_EQ(well_in(window).document().from.turn, Turn::Right);
}

TEST(WellScreens, TheAiTabKeepsItsMinusSignsAndShowsItsChoice) {
  Offscreen window({{1024, 768}});
  window.apply(command::Focus{Pane::Well});
  window.click("well/tab/AI");
  const Candidate best = well_in(window).choices().ranking.front();
  for (std::size_t i = 2; i < kFeatureCount; ++i) {
    const Merit merit = contribution(well_in(window).choices().find(well_in(window).document().target)->features,
                                     weights_of(Policy::Bcts), i);
    EXPECT_TRUE(says(window, decimal(to_points(merit), 2))) << i;
  }
  enter_in(window, "well/weights/landing height", "500");
  EXPECT_TRUE(says(window, "AI's choice"));
  EXPECT_NE(well_pane_in(window).focus().ai_choice, best.cells);
  EXPECT_EQ(well_pane_in(window).focus().ai_choice, well_in(window).choices().ranking.front().cells);
}

TEST(WellScreens, WhatIsRefusedStaysInItsFieldToBeCorrected) {
  Offscreen window({{1600, 900}});
  window.click("well/tab/Edit");
  enter_in(window, "well/Waypoints", "9,10,L,h 4,180");
  EXPECT_TRUE(window.shows("well/Waypoints-refusal"));
  window.click("well/tab/Plan");
  window.click("well/tab/Edit");
  window.click("well/Waypoints");
  window.press({ui::Key::End});
  window.type(",0,v");
  window.press({ui::Key::Enter});
  EXPECT_THAT(well_pane_in(window).focus().fields.refusal("well/Waypoints"), HasSubstr("Waypoint 2 aims at 4,180"));
  EXPECT_FALSE(well_in(window).document().own);
  window.click("well/Waypoints-discard");
  EXPECT_FALSE(window.shows("well/Waypoints-refusal"));

  const WellDocument before = well_in(window).document();
  for (const auto& [tab, field, text] : {std::tuple("AI", "well/weights/holes", "0.125"),
                                         {"AI", "well/weights/wells", "5000"},
                                         {"Game", "well/game/Gravity", "-1"},
                                         {"Game", "well/game/Pieces", "0"},
                                         {"Game", "well/game/Seed", "1.5"}}) {
    window.click(std::string("well/tab/") + tab);
    enter_in(window, field, text);
    EXPECT_TRUE(window.shows(std::string(field) + "-refusal")) << field;
    EXPECT_EQ(well_in(window).document(), before) << field;
  }
}

TEST(WellScreens, TheKeysAfterARefusalCorrectTheField) {
  Offscreen window({{1280, 720}});
  window.click("well/tab/Edit");
  enter_in(window, "well/Waypoints", "9,10,L,h 4,18,0,x");
  ASSERT_TRUE(window.shows("well/Waypoints-refusal"));
  window.press({ui::Key::Backspace});
  window.type("v");
  window.press({ui::Key::Enter});
  EXPECT_EQ(must(well_in(window).document().own).size(), 2U);
}

TEST(WellScreens, ACommentFadesOverAnotherPictureAndSaysWhy) {
  Offscreen window({{1280, 720}});
  window.apply(command::Paste{kCommentedFumen});
  EXPECT_TRUE(window.shows("well/page/comment"));
  EXPECT_FALSE(window.shows("well/page/faded"));
  window.click("well/fill");
  window.click(well_pane_in(window).view().rect({0, 5}).centre());
  EXPECT_TRUE(window.shows("well/page/faded"));
}

TEST(WellScreens, ThePlanIsCopiedAsTheAttackLeftIt) {
  Offscreen window({{1280, 720}});
  to_the_end(window);
  window.click("well/attack");
  const Well lifted = well_in(window).game()->stack().well;
  to_the_end(window);
  window.press({ui::key_of('c'), false, true});
  const WellFile last = must(read_fumen(ImGui::GetClipboardText())).back().file;
  EXPECT_EQ(last.well, lifted);
  EXPECT_EQ(last.target, well_in(window).flight()->target);
}

}  // namespace
}  // namespace pathscope::test
