#include <gmock/gmock.h>

#include "core/tetris/files/key_text.h"
#include "tests/window/driver.h"
#include "tests/window/screens.h"
#include "tests/window/x_server.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

/// Nothing moves unless it is moved, so that a slow machine plays the same game.
class HandWindow : public WindowTest {
 protected:
  void prepare(Workspace& workspace) override {
    Preferences preferences;
    preferences.handling = {
        .shift_delay = Handling::kLongest, .soft_drop = 0, .gravity = 0, .lock_delay = 0, .rival_step = 10};
    workspace.apply(command::SetPreferences{preferences});
    workspace.apply(WellCommand(well_command::SetGame{{.queue = must(parse_queue("OTI"))}}));
  }
  std::string acts() const { return must(well().document().autoplay).script.acts; }
};

TEST_F(HandWindow, KeysMoveTurnHoldAndDropAndTheGameStepsBack) {
  press("Tab p");
  ASSERT_TRUE(well().playing_by_hand());
  // V would start a race, and Q a prediction.
  press("Left Left Left v q space");
  EXPECT_EQ(well().sentence(), "Your O took 3 keys; the fewest is 2. The AI ranks that place 8 of 9.");
  press("c x z Up Down Shift_L space");
  EXPECT_EQ(acts(), "LLLXHCWCD" + std::string(16, 'd') + "HX");
  EXPECT_EQ(well().game()->held(), Piece::T);

  press("Escape Up Up Right");
  EXPECT_FALSE(well().playing_by_hand());
  EXPECT_EQ(well().flight()->pose.x, 3);
  press("Return");
  press("Right space");
  EXPECT_EQ(acts(), "LRX");
  press("Escape Left Left o");
  EXPECT_EQ(well().document().piece, Piece::O);
  EXPECT_TRUE(shows("well/tab/Plan"));
}

TEST_F(HandWindow, AKeyCanBeReboundAndHeld) {
  press("Tab p");
  click("well/hand/handling");
  EXPECT_FALSE(well().playing_by_hand());
  click("well/handling/shift-delay");
  press("ctrl+a");
  type("30");
  press("Return");
  click("well/handling/key/left");
  press("j");
  press("Escape");
  click("well/hand/resume");
  press("Left");
  EXPECT_EQ(acts(), "");
  x_server::key("j", true);
  wait_until([&] { return acts() == "Llll"; });
  x_server::key("j", false);
  press("space");
  EXPECT_EQ(to_text(must(well().game()->review()).keys), "das-left hard-drop");
}

TEST_F(HandWindow, TheAiPlaysBesideYouUntilYouClickAway) {
  click("well/more");
  click("well/more/Play against the AI");
  wait_until([&] { return well().game()->tally().attacks > 0; });
  click("grid/canvas");
  EXPECT_FALSE(well().playing_by_hand());
  click("well/hand/open-rival");
  EXPECT_FALSE(well().document().autoplaying());
}

TEST_F(HandWindow, ABotThatHangsLeavesTheWindowWorking) {
  click("well/tab/Game");
  click("well/play/who/bot");
  type("sleep 600");
  x_server::key("Return", true);
  x_server::key("Return", false);
  bool pressed = false;
  bool answered_meanwhile = false;
  wait_until([&] {
    if (shows("well/game/stop-bot") && !std::exchange(pressed, true)) x_server::character('1');
    answered_meanwhile |= well().bot_running() && well_view().tab() == ui::WellTab::Plan;
    return !well().bot_failure().empty();
  });
  EXPECT_TRUE(answered_meanwhile);
  EXPECT_THAT(well().sentence(), HasSubstr("no 'info' message"));
}

TEST(PlayScreens, AMatchADrillAndALookAheadCanBeRead) {
  on_every_device([](Offscreen& window) {
    using namespace well_command;
    const auto& model = window.workspace().pane<WellModel>();
    window.apply(command::Focus{Pane::Well});
    window.apply(WellCommand(SetGame{{.pieces = 12, .preview = 2, .hold = true}}));
    for (const auto kind : {PlayByHand::Kind::Drill, PlayByHand::Kind::Alone, PlayByHand::Kind::AgainstTheAi}) {
      SCOPED_TRACE(static_cast<int>(kind));
      window.apply(WellCommand(PlayByHand{kind}));
      if (window.device().finger) {
        for (const std::string button : {"das-left", "cw", "hard-drop"}) window.click("well/hand/pad/" + button);
      } else {
        for (const ui::Key key : {ui::Key::Left, ui::Key::Up, ui::Key::Space}) window.press({key});
      }
      EXPECT_EQ(must(model.game()->review()).keys.size(), 2U);
      window.expect_readable("well/");
      window.click("well/hand/resume");
      window.expect_readable("well/");
    }
    window.click("well/hand/handling");
    window.expect_readable("well/handling/");
    window.press({ui::Key::Escape});
    window.click("well/hand/look-ahead");
    window.apply(command::Move{Pane::Well, {Transport::Kind::Steps, 40}});
    window.expect_readable("well/");
    window.click("well/tree");
    window.expect_readable("well/");
    window.click("well/tree");
    window.apply(WellCommand(StartAutoplay{true}));
    window.apply(command::Move{Pane::Well, {Transport::Kind::Stop}});
    window.expect_readable("well/");
    window.click("well/play/who/bot");
    window.expect_readable("well/bot/");
  });
}

}  // namespace
}  // namespace pathscope::test
