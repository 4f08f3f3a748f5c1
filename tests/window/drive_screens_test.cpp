// Drives and any-angle paths in the window, on every kind of screen.
#include <gmock/gmock.h>

#include "app/ui/grid/grid_pane.h"
#include "core/grid/drive/drive_run.h"
#include "tests/support/fixtures.h"
#include "tests/window/screens.h"

namespace pathscope::test {
namespace {

using testing::Contains;
using testing::Field;

const GridModel& pane_in(const Offscreen& window) { return window.workspace().pane<GridModel>(); }

auto shows_text(const testing::Matcher<std::string>& text) { return Contains(Field(&ui::DrawLog::Text::text, text)); }

TEST(DriveScreens, ADriveAndItsRaceCanBeRead) {
  on_every_device([](Offscreen& window) {
    window.apply(GridCommand(grid_command::Configure{settings_of("dstar-lite sense=2")}));
    for (const Step step : {0, 12, 60, 1'000'000}) {
      window.apply(command::Move{Pane::Grid, {Transport::Kind::Seek, step}});
      window.expect_readable("grid/");
    }
    window.apply(command::Move{Pane::Grid, {Transport::Kind::Seek, 30}});
    window.apply(GridCommand(grid_command::Paint{{{3, 3}}, kWall}));
    window.click("grid/settings");
    window.expect_readable("grid/");
    window.press({ui::Key::Escape});
    window.apply(command::Race{Pane::Grid, race_command::AddRacer{}});
    window.apply(command::Move{Pane::Grid, {Transport::Kind::End}});
    window.expect_readable("grid/");
  });
}

TEST(DriveScreens, AClickPaintsInTheAgentsWayButNotOnG) {
  Offscreen window({{1920, 1080}});
  window.click("grid/algorithm");
  window.click("grid/algorithm/D* Lite");
  const auto drive = [&] { return drive_in(*pane_in(window).search().moment().run); };
  while (drive()->moves() < 2) window.press({ui::Key::Right});
  EXPECT_THAT(window.log().texts, shows_text("rhs"));

  const ui::MapView& view = dynamic_cast<const ui::GridPane&>(window.shell().view().pane(Pane::Grid)).view();
  const Cell in_the_way = cell_of(drive()->ahead()[2]);
  window.click(view.centre(in_the_way));
  EXPECT_EQ(drive()->moves(), 2);
  EXPECT_FALSE(drive()->belief().grid().is_free(in_the_way));
  const ImVec2 goal = view.centre(pane_in(window).problem().goal);
  window.send({input::Move{goal}, input::Button{0, true}, input::Move{goal + ImVec2(0, 80)}, input::Button{0, false}});
  EXPECT_THAT(must(window.workspace().notice()).text, testing::HasSubstr("G cannot be painted"));
  ASSERT_EQ(drive()->changes().size(), 1U);
  EXPECT_EQ(drive()->changes()[0].cells.size(), 1U);
}

TEST(AnyAngleScreens, TheLessonStopsWhereAWallHidesANeighbour) {
  Offscreen window({{1280, 720}});
  window.apply(command::OpenFile{"lesson:any-angle"});
  window.apply(command::GoToStop{1});
  window.apply(command::Move{Pane::Grid, {Transport::Kind::Stop}});  // Which ends the glide to it.
  EXPECT_THAT(pane_in(window).sentence(), testing::HasSubstr("Its parent sees 3 of 4 neighbours."));
}

TEST(AnyAngleScreens, TheThreeLengthsAreShownAtTheEnd) {
  Offscreen window({{1280, 720}});
  window.apply(command::OpenFile{"lesson:any-angle"});
  window.apply(GridCommand(grid_command::Configure{settings_of("theta")}));
  window.apply(command::Move{Pane::Grid, {Transport::Kind::End}});
  for (const char* length : {"A* 12.66", "A* smoothed 12.40", "Theta* 12.07"})
    EXPECT_THAT(window.log().texts, shows_text(length));
}

}  // namespace
}  // namespace pathscope::test
