// Large maps are opened and saved beside the window, and a picture of an early step does not need the whole run.
#include <gmock/gmock.h>

#include "app/model/grid/grid_model.h"
#include "app/model/workspace.h"
#include "core/base/pulse.h"
#include "core/formats/file.h"
#include "core/grid/files/text_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/indirect_maps.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

/// Open ground, with G walled off in a corner.
std::string sealed_map(int side) {
  GridProblem problem{{side, side}, {0, 0}, {side - 1, side - 1}};
  for (const Cell offset : kOffsets) problem.grid.set(problem.goal + offset, kWall);
  return write_text_map(problem);
}

class LargeFiles : public testing::Test {
 protected:
  void SetUp() override {
    workspace.apply(command::OpenFile{folder.write("large.txt", sealed_map(700))});
    ASSERT_TRUE(workspace.job());
    wait_for_job();
    ASSERT_EQ(map().grid.width(), 700);
  }
  void wait_for_job() {
    while (workspace.job()) workspace.work();
  }
  void wait_for_save() {
    while (workspace.notice() && workspace.notice()->text.starts_with("Saving")) workspace.work();
  }
  void dab(Cell cell) { workspace.apply(GridCommand(grid_command::Paint{{cell}, kWall})); }
  const GridProblem& map() const { return workspace.pane<GridModel>().problem(); }

  TempFolder folder;
  Workspace workspace;
};

TEST_F(LargeFiles, EachFormatComesBackAsItWasSaved) {
  dab({5, 5});
  const GridProblem saved = map();
  for (const char* name : {"a.txt", "a.png", "a.pathscope"}) {
    const std::filesystem::path path = folder.path() / name;
    workspace.apply(path.extension() == ".pathscope" ? Command(command::SaveScene{path})
                                                     : command::SaveFile{Pane::Grid, path});
    wait_for_save();
    EXPECT_THAT(must(workspace.notice()).text, HasSubstr("Saved"));
    EXPECT_FALSE(workspace.unsaved().any());
    dab({6, 6});
    workspace.apply(command::OpenFile{path});
    wait_for_job();
    EXPECT_EQ(map(), saved) << name;
  }
}

TEST_F(LargeFiles, ASmallFileThatHoldsOrNamesALargeMapIsReadBesideTheWindow) {
  for (const int side : {10, 800}) {
    const TempFolder files;
    for (const std::filesystem::path& path : write_indirect_maps(files, side)) {
      workspace.apply(command::OpenFile{files.write("small.txt", "S.G\n")});
      workspace.apply(command::OpenFile{path});
      EXPECT_EQ(workspace.job().has_value(), side == 800) << path;
      wait_for_job();
      EXPECT_EQ(map().grid.width(), side) << path;
    }
  }
}

TEST_F(LargeFiles, AnEditDuringASaveStaysUnsavedAndNothingCancelsTheSave) {
  const std::filesystem::path path = folder.path() / "a.txt";
  const std::string expected = write_text_map(map());
  workspace.apply(command::SaveFile{Pane::Grid, path});
  dab({5, 5});
  workspace.apply(command::CancelJob{});
  EXPECT_TRUE(must(read_file(path)) == expected);
  EXPECT_TRUE(workspace.unsaved().has(Pane::Grid));
}

TEST_F(LargeFiles, AFailedSaveAndAChangedFileAreReported) {
  workspace.apply(command::SaveFile{Pane::Grid, folder.path() / "nowhere" / "a.txt"});
  wait_for_save();
  EXPECT_TRUE(must(workspace.notice()).is_error);
  const std::string path = folder.write("large.txt", "S.G\n");
  workspace.apply(command::SaveFile{Pane::Grid, path});
  wait_for_save();
  EXPECT_EQ(must(workspace.question()).kind, Question::Kind::ChangedOnDisk);
  EXPECT_EQ(must(read_file(path)), "S.G\n");
  workspace.apply(command::Answer{Choice::Discard});
  wait_for_save();
  EXPECT_EQ(must(read_file(path)).size(), 700U * 701U);
}

TEST_F(LargeFiles, TheLastFileAskedForIsTheOneOnShow) {
  workspace.apply(command::OpenFile{folder.path() / "large.txt"});
  workspace.apply(command::OpenFile{folder.write("small.txt", "S.G\n")});
  wait_for_job();
  EXPECT_EQ(map().grid.width(), 3);
}

TEST(EarlyStep, IsDrawnWithoutMakingTheWholeRun) {
  const TempFolder folder;
  const std::string picture = folder.path() / "a.svg";
  const Step before = pulse().steps;
  EXPECT_EQ(run_cli({"render", folder.write("a.txt", sealed_map(1000)), "--step", "10", "-o", picture}).status, 0);
  EXPECT_THAT(pulse().steps - before, testing::AllOf(testing::Gt(10), testing::Lt(300'000)));
  EXPECT_THAT(must(read_file(picture)), HasSubstr(">step 10<"));
}

}  // namespace
}  // namespace pathscope::test
