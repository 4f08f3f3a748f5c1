#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "app/model/recovery_folder.h"
#include "app/model/scene/scene_file.h"
#include "app/model/workspace.h"
#include "core/formats/file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

void paint_wall(Workspace& workspace, Cell cell) {
  workspace.apply(GridCommand(grid_command::Paint{{cell}, kWall}));
  workspace.apply(GridCommand(grid_command::EndDrag{}));
}

bool has_wall(const Workspace& workspace, Cell cell) { return workspace.grid().problem().grid.at(cell) == kWall; }

std::ptrdiff_t entries_in(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

/// Lets time pass until nothing more is due.
void idle(Workspace& workspace) {
  workspace.pass_time(0);
  while (const std::optional<double> due = workspace.seconds_to_next()) {
    if (workspace.notice() && workspace.notice()->is_error) return;
    std::this_thread::yield();
    workspace.pass_time(*due);
  }
}

/// Ends the process with 0 if saving fails for that cause. It is run in a child, whose limits need no undoing.
void exit_after_failed_save(Workspace& workspace, const std::string& path, std::string_view cause) {
  workspace.apply(command::SaveScene{path});
  const bool told = workspace.notice() && workspace.notice()->is_error &&
                    workspace.notice()->text == fmt::format("{}: cannot write it: {}", path, cause);
  _exit(told && workspace.unsaved().map ? 0 : 1);
}

TEST(Saving, AWriteThatFailsHalfWayLeavesTheOldFile) {
  const TempFolder folder;
  const std::string path = folder.write("a.pathscope", "old");
  Workspace workspace;
  paint_wall(workspace, {0, 0});
  const auto with_room_for_ten_bytes = [&] {
    const rlimit limit{10, 10};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    exit_after_failed_save(workspace, path, "file too large");
  };
  EXPECT_EXIT(with_room_for_ten_bytes(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(must(read_file(path)), "old");
  EXPECT_EQ(entries_in(folder.path()), 1);
  EXPECT_EQ(error_in(write_file("/dev/full", "x")), "cannot write it: no space left on device");
}

TEST(Saving, AReadOnlyFolderIsNamedAndKeepsItsFile) {
  const TempFolder folder;
  const std::string path = folder.write("a.pathscope", "old");
  fs::permissions(path, fs::perms{0666});
  fs::permissions(folder.path(), fs::perms{0555});
  Workspace workspace;
  paint_wall(workspace, {0, 0});
  const auto as_a_plain_user = [&] {
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(2);
    exit_after_failed_save(workspace, path, "permission denied");
  };
  EXPECT_EXIT(as_a_plain_user(), testing::ExitedWithCode(0), "");
  fs::permissions(folder.path(), fs::perms::owner_all);
  EXPECT_EQ(must(read_file(path)), "old");
}

TEST(Saving, KeepsALinkAndTheFilesPermissions) {
  const TempFolder folder;
  const std::string path = folder.write("real.txt", "old");
  fs::permissions(path, fs::perms{0600});
  fs::create_symlink(path, folder.path() / "link.txt");
  must(write_file(folder.path() / "link.txt", "new"));
  EXPECT_EQ(must(read_file(path)), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms{0600});
}

TEST(Saving, AMapStaysUnsavedIfItsFormatLostSomething) {
  const TempFolder folder;
  Workspace workspace;
  paint_wall(workspace, {0, 0});
  workspace.apply(command::SaveMap{folder.path() / "a.png"});
  EXPECT_THAT(must(workspace.notice()).text, HasSubstr("a PNG cannot hold S or G"));
  EXPECT_TRUE(workspace.unsaved().map);
  workspace.apply(command::SaveMap{folder.path() / "a.csv"});
  EXPECT_FALSE(workspace.unsaved().any());
}

TEST(UnsavedWork, IsAskedAboutOnlyWhenItWouldBeLost) {
  const TempFolder folder;
  Workspace workspace;
  paint_wall(workspace, {0, 0});
  must(workspace.open_file(example_path("case-1.well")));
  EXPECT_FALSE(workspace.question());
  EXPECT_FALSE(workspace.open_file(folder.write("bad.txt", "S?G")));
  EXPECT_FALSE(workspace.question());

  must(workspace.open_file(example_path("cup.txt")));
  EXPECT_EQ(must(workspace.question()).text, "Your changes to the map are not saved.");
  workspace.apply(command::Answer{Choice::Cancel});
  EXPECT_TRUE(has_wall(workspace, {0, 0}));

  workspace.apply(command::Undo{Pane::Grid});
  workspace.apply(command::Quit{});
  EXPECT_TRUE(workspace.closed());
}

TEST(UnsavedWork, IsNotClosedOverIfSavingItFails) {
  const TempFolder folder;
  Workspace workspace;
  paint_wall(workspace, {0, 0});
  workspace.apply(command::Quit{});
  workspace.apply(command::Answer{Choice::Keep});
  workspace.apply(command::SaveScene{folder.path() / "missing" / "a.pathscope", true});
  EXPECT_FALSE(workspace.closed());
}

TEST(Recovery, WorkComesBackAfterAKill) {
  const TempFolder state;
  const auto work_and_be_killed = [&] {
    Workspace workspace;
    workspace.recover_with(recovery_folder(state.path()));
    paint_wall(workspace, {0, 0});
    workspace.apply(command::SaveScene{state.path() / "saved.pathscope"});
    paint_wall(workspace, {1, 0});
    idle(workspace);
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(work_and_be_killed(), testing::KilledBySignal(SIGKILL), "");

  // Neither putting the question off nor a second crash loses it.
  for (const Choice choice : {Choice::Cancel, Choice::Keep, Choice::Keep}) {
    Workspace next;
    next.recover_with(recovery_folder(state.path()));
    EXPECT_EQ(must(next.question()).kind, Question::Kind::Recovery);
    next.apply(command::Answer{choice});
    EXPECT_EQ(has_wall(next, {0, 0}) && has_wall(next, {1, 0}), choice == Choice::Keep);
    EXPECT_EQ(next.unsaved().any(), choice == Choice::Keep);
    idle(next);
  }
  Workspace last;
  last.recover_with(recovery_folder(state.path()));
  last.apply(command::Answer{Choice::Keep});
  last.apply(command::SaveScene{state.path() / "saved.pathscope"});
  idle(last);
  EXPECT_EQ(entries_in(state.path()), 1);
}

TEST(Recovery, TwoWindowsKeepOutOfEachOthersWay) {
  const TempFolder state;
  {
    std::array<Workspace, 2> windows;
    for (int x = 0; Workspace & window : windows) {
      window.recover_with(recovery_folder(state.path()));
      EXPECT_FALSE(window.question());
      paint_wall(window, {x++, 0});
      idle(window);
    }
  }
  std::array<Workspace, 2> windows;
  for (Workspace& window : windows) {
    window.recover_with(recovery_folder(state.path()));
    window.apply(command::Answer{Choice::Keep});
    EXPECT_NE(has_wall(window, {0, 0}), has_wall(window, {1, 0}));
  }
  EXPECT_NE(has_wall(windows[0], {0, 0}), has_wall(windows[1], {0, 0}));
}

TEST(Recovery, ClosingWithoutSavingLeavesNothing) {
  const TempFolder state;
  Workspace workspace;
  workspace.recover_with(recovery_folder(state.path()));
  paint_wall(workspace, {0, 0});
  idle(workspace);
  EXPECT_EQ(entries_in(state.path()), 1);
  workspace.apply(command::Quit{});
  workspace.apply(command::Answer{Choice::Discard});
  EXPECT_TRUE(workspace.closed());
  EXPECT_EQ(entries_in(state.path()), 0);
}

TEST(Recovery, SaysSoWhenItCannotWrite) {
  const TempFolder folder;
  Workspace workspace;
  workspace.recover_with(recovery_folder(fs::path(folder.write("file", "")) / "state"));
  paint_wall(workspace, {0, 0});
  idle(workspace);
  EXPECT_THAT(must(workspace.notice()).text, HasSubstr("Autosave is not working"));
}

TEST(Undo, ForgetsTheOldestStepsPastItsBudget) {
  struct Page {
    int number = 0;
    static std::size_t bytes_beside(const Page& /*other*/) { return 100; }
  };
  History<Page> history({0}, 350);
  for (int number = 1; number <= 10; ++number) history.set({number}, Edit::Single);
  while (history.undo()) {
  }
  EXPECT_EQ(history.now().number, 7);
}

}  // namespace
}  // namespace pathscope::test
