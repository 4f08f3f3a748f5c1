#include <gmock/gmock.h>

#include "app/model/scene/scene_file.h"
#include "tests/window/screens.h"

namespace pathscope::test {
namespace {

TEST(ShellScreens, TheMenuBarAndItsMenusCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.expect_readable("menu/");
    window.expect_readable("pane/");
    for (const std::string menu : {"File", "Edit", "View", "Examples", "Lessons", "Teach", "Export", "Help"}) {
      window.open_menu(menu);
      EXPECT_TRUE(window.output().landmarks.lower_bound("menu/" + menu + "/")->first.starts_with("menu/" + menu + "/"));
      window.expect_readable("menu/");
      window.press({ui::Key::Escape});
    }
  });
}

TEST(ShellScreens, HelpAndThePickerCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.press({ui::Key::F1});
    window.expect_readable();
    window.click("help/close");
    window.press({ui::key_of('o'), true});
    window.type("no such file");
    window.press({ui::Key::Enter});
    window.expect_readable();
    EXPECT_LT(window.rect_of("picker/accept").max.y, window.device().size.y);
  });
}

TEST(ShellScreens, SizesHoldInCssPixelsAtAnyPixelRatio) {
  for (const float ratio : {1.33F, 2.625F}) {
    Offscreen window({{390, 844}, true, 80, ratio});
    window.expect_readable("menu/");
    window.open_menu("File");
    window.expect_readable();
  }
}

TEST(ShellScreens, WhereOnePaneFitsASwitchLeadsToTheOther) {
  on_every_device([](Offscreen& window) {
    if (window.shows("divider")) return;
    EXPECT_FALSE(window.shows("well/canvas"));
    window.click("pane/well");
    EXPECT_EQ(window.workspace().active(), Pane::Well);
    EXPECT_FALSE(window.shows("grid/canvas"));
    window.click("pane/grid");
    EXPECT_TRUE(window.shows("grid/canvas"));
  });
}

TEST(ShellScreens, AnEmbeddedPaneHasOnlyItsTransport) {
  for (const Device& device : {Device{{640, 400}}, Device{{360, 480}, true}, Device{{640, 400}, false, 100, 1, "zh"}}) {
    for (const Pane pane : {Pane::Grid, Pane::Well, Pane::Graph}) {
      Offscreen window(device);
      window.embed();
      window.apply(command::Focus{pane});
      window.click(fmt::format("{}/forward", name_of(pane)));
      for (const ui::Key key : {ui::Key::Right, ui::Key::Tab, ui::Key::F1, ui::key_of('q')}) window.press({key});
      EXPECT_EQ(window.workspace().pane(pane).search().moment().position.step, 2);
      EXPECT_FALSE(window.workspace().quiz());
      for (const auto& [name, rect] : window.output().landmarks) EXPECT_TRUE(name.starts_with(name_of(pane))) << name;
      window.expect_readable();
    }
  }
}

TEST(ShellScreens, NoClickEditsAnEmbeddedPane) {
  for (const Pane pane : {Pane::Grid, Pane::Well, Pane::Graph}) {
    Offscreen window({{640, 400}});
    window.embed();
    window.apply(command::Focus{pane});
    const std::string before = write_scene(window.workspace().scene());
    for (int x = 40; x < 640; x += 60) {
      for (int y = 40; y < 320; y += 60) window.click(ImVec2(static_cast<float>(x), static_cast<float>(y)));
    }
    EXPECT_EQ(write_scene(window.workspace().scene()), before) << name_of(pane);
  }
}

TEST(ShellScreens, WithTwoScreensTheProjectorCanBeChosen) {
  Offscreen window({{1280, 720}});
  window.open_menu("View");
  EXPECT_FALSE(window.shows("menu/View/own-screen"));
  window.offer_screens({"1: Laptop", "2: HDMI"});
  window.settle();
  window.click("menu/View/2: HDMI");
  EXPECT_EQ(read_preferences(write_preferences(window.workspace().preferences())).projector, "2: HDMI");
}

}  // namespace
}  // namespace pathscope::test
