#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "app/model/grid/grid_model.h"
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

bool has_wall(const Workspace& workspace, Cell cell) {
  return workspace.pane<GridModel>().problem().grid.at(cell) == kWall;
}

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
  _exit(told && workspace.unsaved().has(Pane::Grid) ? 0 : 1);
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
  workspace.apply(command::SaveFile{Pane::Grid, folder.path() / "a.png"});
  EXPECT_THAT(must(workspace.notice()).text, HasSubstr("a PNG cannot hold S or G"));
  EXPECT_TRUE(workspace.unsaved().has(Pane::Grid));
  workspace.apply(command::SaveFile{Pane::Grid, folder.path() / "a.csv"});
  EXPECT_FALSE(workspace.unsaved().any());
}

TEST(Saving, AnotherMapLeavesTheScenesFileUnlessItIsALesson) {
  const TempFolder folder;
  Workspace workspace;
  for (const bool is_lesson : {false, true}) {
    if (is_lesson) workspace.apply(command::OpenFile{"lesson:ties"});
    workspace.apply(command::SaveScene{folder.path() / "a.pathscope"});
    ASSERT_TRUE(workspace.scene_path());
    workspace.apply(command::OpenFile{folder.write("b.txt", "S.G\n")});
    EXPECT_EQ(workspace.scene_path().has_value(), is_lesson);
  }
}

TEST(Saving, AnOpenDescriptorIsAppendedTo) {
  const TempFolder folder;
  const std::string log = folder.write("log", "first\n");
  const fs::path link = folder.path() / "out.txt";
  fs::create_symlink("/dev/stdout", link);
  const auto redirected = [&] {
    dup2(open(log.c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO);
    for (const char* output : {"/dev/stdout", "/dev/fd/1", link.c_str()}) {
      if (run_cli({"convert", "-", "-o", output}, "S.G\n").status != 0) _exit(1);
    }
    _exit(0);
  };
  EXPECT_EXIT(redirected(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(must(read_file(log)), "first\nS.G\nS.G\nS.G\n");
}

TEST(Saving, NoCommandWritesOverWhatItReads) {
  const TempFolder folder;
  const auto in_folder = [&](const char* name) { return (folder.path() / name).string(); };
  const std::string maze = in_folder("maze.png");
  ASSERT_EQ(run_cli({"convert", "-", "-o", maze}, "...\n.#.\n").status, 0);
  const std::string bytes = must(read_file(maze));
  fs::create_symlink("maze.png", in_folder("soft.png"));
  fs::create_hard_link(maze, in_folder("hard.png"));
  fs::create_directory(in_folder("ros"));
  folder.write("ros/robot.yaml", "image: ../maze.png\n");
  for (const char* command : {"render", "convert"}) {
    for (const auto& [input, output] : {std::pair("maze.png", "maze.png"),
                                        {"maze.png", "ros/../maze.png"},
                                        {"maze.png", "soft.png"},
                                        {"soft.png", "maze.png"},
                                        {"maze.png", "hard.png"},
                                        {"ros/robot.yaml", "maze.png"}}) {
      const CliResult result =
          run_cli({command, in_folder(input), "--start", "0,0", "--goal", "2,1", "-o", in_folder(output)});
      EXPECT_EQ(result.status, 2);
      EXPECT_THAT(result.err, HasSubstr("will not write over it")) << input << " to " << output;
      EXPECT_EQ(must(read_file(in_folder(output))), bytes);
    }
  }
  EXPECT_EQ(run_cli({"convert", maze, "-o", folder.write("other.txt", "old")}).status, 0);
  EXPECT_EQ(must(read_file(in_folder("other.txt"))), "...\n.#.\n");
}

TEST(ChangedOnDisk, TwoWindowsDoNotOverwriteEachOther) {
  const TempFolder folder;
  const fs::path scene = folder.path() / "a.pathscope";
  const fs::path map = folder.path() / "a.csv";
  const fs::path well = folder.path() / "a.well";
  for (const auto& [path, save] : {std::pair<fs::path, Command>(scene, command::SaveScene{scene}),
                                   {map, command::SaveFile{Pane::Grid, map}},
                                   {well, command::SaveFile{Pane::Well, well}}}) {
    SCOPED_TRACE(path);
    const auto paint = [&](Workspace& window, int x) {
      if (path != well) return paint_wall(window, {x, 0});
      window.apply(WellCommand(well_command::Paint{{{x, 5}}, true}));
      window.apply(WellCommand(well_command::EndDrag{}));
    };
    Workspace first;
    Workspace second;
    first.apply(save);
    must(second.open_file(path));
    paint(first, 0);
    first.apply(save);
    EXPECT_FALSE(first.question());
    const std::string firsts = must(read_file(path));

    paint(second, 1);
    for (const Choice choice : {Choice::Cancel, Choice::Keep, Choice::Discard}) {
      second.apply(save);
      EXPECT_EQ(must(second.question()).kind, Question::Kind::ChangedOnDisk);
      second.apply(command::Answer{choice});
      EXPECT_EQ(must(read_file(path)) == firsts, choice != Choice::Discard);
      EXPECT_EQ(second.unsaved().any(), choice != Choice::Discard);
    }
    paint(second, 2);
    second.apply(save);
    EXPECT_FALSE(second.question());
    first.apply(save);
    EXPECT_TRUE(first.question());
  }
}

TEST(ChangedOnDisk, GoesByTheContentAndFollowsLinks) {
  const TempFolder folder;
  const std::string path = folder.write("a.txt", "S.G\n");
  const fs::path link = folder.path() / "link.txt";
  fs::create_symlink(path, link);
  Workspace workspace;
  must(workspace.open_file(link));
  paint_wall(workspace, {1, 0});
  fs::last_write_time(path, fs::last_write_time(path) + std::chrono::hours(1));
  workspace.apply(command::SaveFile{Pane::Grid, path});
  EXPECT_FALSE(workspace.question());
  fs::remove(path);
  workspace.apply(command::SaveFile{Pane::Grid, path});
  EXPECT_EQ(must(read_file(path)), "S#G\n");

  const fs::file_time_type saved = fs::last_write_time(path);
  folder.write("a.txt", "G#S\n");
  fs::last_write_time(path, saved);
  workspace.apply(command::SaveFile{Pane::Grid, link});
  EXPECT_TRUE(workspace.question());
}

TEST(ChangedOnDisk, HoldsUpClosingUntilTheWorkIsSomewhere) {
  for (const Choice choice : {Choice::Cancel, Choice::Keep, Choice::Discard}) {
    const TempFolder folder;
    const fs::path path = folder.path() / "a.pathscope";
    Workspace workspace;
    workspace.apply(command::SaveScene{path});
    folder.write("a.pathscope", "theirs");
    paint_wall(workspace, {0, 0});
    workspace.apply(command::Quit{});
    workspace.apply(command::Answer{Choice::Keep});
    workspace.apply(command::SaveScene{path, true});
    EXPECT_FALSE(workspace.closed());
    workspace.apply(command::Answer{choice});
    if (choice == Choice::Keep) workspace.apply(workspace.held_save().elsewhere(folder.path() / "b.pathscope"));
    EXPECT_EQ(workspace.closed(), choice != Choice::Cancel);
    EXPECT_EQ(must(read_file(path)) == "theirs", choice != Choice::Discard);
  }
}

TEST(UnsavedWork, IsSetAsideOnlyWhenItWouldBeLost) {
  const TempFolder folder;
  Workspace workspace;
  paint_wall(workspace, {0, 0});
  must(workspace.open_file(example_path("case-1.well")));
  EXPECT_FALSE(workspace.open_file(folder.write("bad.txt", "Dear class,\nplease bring your laptops on Monday.\n")));
  EXPECT_TRUE(workspace.replaced().entries().empty());

  must(workspace.open_file(example_path("two-walkers.txt")));
  EXPECT_FALSE(workspace.question());
  workspace.apply(command::Restore{workspace.replaced().entries().at(0).name});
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

/// Paints a wall at each of these places along the top, with an autosave after each. Returns the newest copy's path.
fs::path crash_after_painting(const fs::path& state, std::initializer_list<int> places) {
  Workspace workspace;
  workspace.recover_with(recovery_folder(state));
  workspace.apply(command::Answer{Choice::Keep});
  for (const int x : places) {
    paint_wall(workspace, {x, 0});
    idle(workspace);
  }
  return fs::directory_iterator(state)->path() / "unsaved.pathscope";
}

TEST(Recovery, OffersTheCopyBeforeADamagedOne) {
  const TempFolder state;
  fs::resize_file(crash_after_painting(state.path(), {0, 1, 2}), 100);
  // The copy that was recovered is in its turn the one before.
  fs::resize_file(crash_after_painting(state.path(), {3}), 0);
  Workspace next;
  next.recover_with(recovery_folder(state.path()));
  EXPECT_THAT(must(next.question()).text, HasSubstr("The newest copy is damaged"));
  next.apply(command::Answer{Choice::Keep});
  EXPECT_THAT(next.pane<GridModel>().to_text(), testing::StartsWith("##.."));
}

TEST(Recovery, ADamagedCopyHidesNoOtherWindowsAndIsNotDeleted) {
  const TempFolder state;
  const fs::path sound = crash_after_painting(state.path(), {0});
  fs::last_write_time(sound, fs::last_write_time(sound) - std::chrono::hours(1));
  fs::create_directory(state.path() / "window-newer");
  const std::string damaged = state.write("window-newer/unsaved.pathscope", "{\"pathsc");
  Workspace first;
  first.recover_with(recovery_folder(state.path()));
  first.apply(command::Answer{Choice::Keep});
  EXPECT_TRUE(has_wall(first, {0, 0}));

  Workspace second;
  second.recover_with(recovery_folder(state.path()));
  EXPECT_THAT(must(second.question()).text, HasSubstr("but that is damaged"));
  second.apply(command::Answer{Choice::Keep});
  EXPECT_THAT(must(second.notice()).text, HasSubstr(damaged));
  EXPECT_TRUE(fs::exists(damaged));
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
