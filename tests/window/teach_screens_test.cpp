#include <gmock/gmock.h>

#include "app/ui/grid/grid_pane.h"
#include "tests/window/screens.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

const Device kProjector{{1280, 720}};

ImVec2 centre_of(const Offscreen& window, Cell cell) {
  return dynamic_cast<const ui::GridPane&>(window.shell().view().pane(Pane::Grid)).view().centre(cell);
}

void choose(Offscreen& window, std::string_view menu, std::string_view item) {
  window.open_menu(menu);
  window.click(fmt::format("menu/{}/{}", menu, item));
}

bool overlap(ui::Rect a, ui::Rect b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

TEST(TeachScreens, EveryStopOfEveryLessonCanBeReadInTheWindowAndWhenPresented) {
  on_every_device([](Offscreen& window) {
    for (const bool presenting : {false, true}) {
      for (const BuiltInLesson& lesson : built_in_lessons()) {
        window.apply(command::OpenFile{"lesson:" + lesson.name});
        for (std::size_t stop = lesson.captions.size(); stop-- > 0;) {
          SCOPED_TRACE(fmt::format("{}, stop {}, presenting: {}", lesson.name, stop + 1, presenting));
          window.apply(command::GoToStop{stop});
          window.expect_readable();
        }
      }
      window.press({ui::Key::F5});
    }
  });
}

TEST(TeachScreens, PredictingAndItsDialogsCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.apply(command::OpenFile{"lesson:by-hand"});
    choose(window, "Lessons", "notes");
    window.expect_readable();
    window.click("editor/done");
    choose(window, "Teach", "Mark answers…");
    window.click("marking/answer");
    window.type("0,1 0,0");
    EXPECT_THAT(window.shell().view().teach.marking.verdict(),
                HasSubstr(window.device().language == kEnglish ? "Step 2" : "第 2 步"));
    window.expect_readable();
    window.click("marking/close");

    window.click("menu/Predict");
    window.expect_readable();
    window.click(centre_of(window, {0, 0}));
    EXPECT_EQ(window.workspace().quiz()->asked(), 1);
    window.expect_readable();

    window.click("predict/close");
    window.click(centre_of(window, {3, 0}));
    window.apply(command::Quit{});
    EXPECT_TRUE(window.shows("question/keep"));
    window.expect_readable();
  });
}

TEST(TeachScreens, ANoticeCoversNothing) {
  on_every_device([](Offscreen& window) {
    for (const std::string scope : {"grid/", "present/"}) {
      for (const std::size_t length : {2U, 60U}) {
        std::string text;
        while (text.size() < 6 * length) text += "Word. ";
        window.apply(command::Tell{fail("{}", text)});
        window.expect_readable();
        EXPECT_FALSE(overlap(window.rect_of("notice"), window.rect_of(scope + "canvas")));
        window.click("notice/close");
        EXPECT_FALSE(window.shows("notice"));
      }
      window.press({ui::Key::F5});
    }
  });
}

TEST(TeachScreens, AFingerPagesThroughAPresentedLessonAndLeaves) {
  Offscreen window({{390, 844}, true});
  window.apply(command::OpenFile{"lesson:ties"});
  window.open_menu("Present");
  window.click("present/next");
  EXPECT_EQ(window.workspace().stop(), 1U);
  window.click("present/leave");
  EXPECT_TRUE(window.shows("lesson/next"));
}

TEST(TeachScreens, ADoubleClickIsOneGuess) {
  Offscreen window(kProjector);
  window.apply(command::OpenFile{"lesson:by-hand"});
  window.click("menu/Predict");
  // Still in Start after the first guess, so that the second click could count.
  window.send({input::Move{centre_of(window, {0, 0})}});
  window.send({input::Button{0, true}, input::Button{0, false}, input::Button{0, true}, input::Button{0, false}});
  EXPECT_EQ(window.workspace().quiz()->asked(), 1);
}

bool forecasts(const Offscreen& window) {
  return std::ranges::any_of(window.log().texts,
                             [](const auto& text) { return text.text.find("Next is") != std::string::npos; });
}

TEST(TeachScreens, NeitherPaneGivesAwayAPrediction) {
  Offscreen window(kProjector);
  window.press({ui::Key::Right});
  EXPECT_TRUE(forecasts(window));
  window.click("menu/Predict");
  window.press({ui::Key::Tab});
  EXPECT_FALSE(forecasts(window));
}

TEST(TeachScreens, AnyQuestionMarkHidesTheAnswerAndALongTitleIsShortened) {
  for (const std::string caption : {"Look.", "Which? ", "哪一个？"}) {
    Offscreen window(kProjector);
    window.press({ui::Key::Right});
    const std::string title = "A lesson with a title that goes on for far longer than any bar has room for";
    window.apply(command::EditLesson{{title, "", {{caption, window.workspace().active_pane().state()}}}, 0});
    EXPECT_EQ(forecasts(window), caption == "Look.") << caption;
    EXPECT_TRUE(std::ranges::any_of(window.log().texts,
                                    [](const auto& text) { return text.text.starts_with("A lesson with"); }));
    window.expect_readable();
  }
}

TEST(TeachScreens, AClosedLessonBarComesBackAtItsStop) {
  Offscreen window(kProjector);
  window.apply(command::OpenFile{"lesson:ties"});
  window.click("lesson/next");
  window.click("lesson/close");
  EXPECT_FALSE(window.shows("lesson/next"));
  choose(window, "Lessons", "show-bar");
  EXPECT_EQ(window.workspace().stop(), 1U);
}

TEST(TeachScreens, ADeletedStopComesBackAndANewLessonIsEmpty) {
  Offscreen window(kProjector);
  const Workspace& workspace = window.workspace();
  window.apply(command::OpenFile{"lesson:ties"});
  const Lesson ties = workspace.lesson();
  choose(window, "Lessons", "notes");
  window.click("editor/delete");
  window.click("editor/delete");
  EXPECT_EQ(workspace.lesson().stops.size(), ties.stops.size() - 2);
  window.click("editor/undo");
  window.press({ui::key_of('z'), true});
  ASSERT_EQ(workspace.lesson().stops.size(), ties.stops.size());
  EXPECT_EQ(workspace.lesson().stops.front().caption, ties.stops.front().caption);
  window.click("editor/done");

  choose(window, "Lessons", "new");
  window.click("editor/add");
  EXPECT_EQ(workspace.lesson().stops.size(), 1U);
  EXPECT_EQ(workspace.lesson().title, "");
}

TEST(TeachScreens, TheViewMenuChoosesTheQueuesNames) {
  Offscreen window(kProjector);
  window.press({ui::Key::Right});
  choose(window, "View", "frontier-explored");
  window.expect_readable();
  EXPECT_THAT(window.workspace().active_pane().sentence(), HasSubstr("Frontier"));
  choose(window, "View", "start-searched");
  EXPECT_THAT(window.workspace().active_pane().sentence(), HasSubstr("Start"));
}

}  // namespace
}  // namespace pathscope::test
