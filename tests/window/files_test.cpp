#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include "core/formats/map_file.h"
#include "core/formats/text_file.h"
#include "tests/window/driver.h"

namespace pathscope::test {
namespace {

class FilesWindow : public WindowTest {
 protected:
  /// Calls the program's handler as GLFW does: there is no file manager here to drag from.
  void drop(const std::string& path) {
    const GLFWdropfun handler = glfwSetDropCallback(window().handle(), nullptr);
    glfwSetDropCallback(window().handle(), handler);
    const char* text = path.c_str();
    handler(window().handle(), 1, &text);
    settle();
  }
  void paste(const std::string& text) {
    glfwSetClipboardString(window().handle(), text.c_str());
    press("ctrl+v");
  }

  const TempFolder folder_;
};

TEST_F(FilesWindow, DropPasteAndACopiedFileAllOpen) {
  drop(folder_.write("迷宫 1.CSV", "S;;#\r\n;;G\r\n"));
  EXPECT_EQ(grid().to_text(), "S.#\n..G\n");
  paste("S\t#\r\n\tG\r\n");
  EXPECT_EQ(grid().to_text(), "S#\n.G\n");
  folder_.write("a b.lay", "%%%%\n%P.%\n%%%%\n");
  paste("file://" + folder_.path().string() + "/a%20b.lay\r\n");
  EXPECT_EQ(grid().to_text(), "####\n#SG#\n####\n");
  drop(folder_.write("a.WELL", "XXXX..XXXX\n"));
  EXPECT_TRUE(well().document().well.is_filled({9, 19}));
  EXPECT_EQ(workspace().active(), Pane::Well);
}

TEST_F(FilesWindow, AMapWithoutEndpointsAsksForThem) {
  drop(folder_.write("a.png", write_map(must(read_map("....\n.#..\n....\n")), MapFormat::Png).bytes));
  click(at({1, 1}));
  EXPECT_TRUE(grid().asking_for());
  click(at({2, 1}));
  click(at({0, 2}));
  EXPECT_EQ(grid().to_text(), "....\n.#S.\nG...\n");
  EXPECT_FALSE(grid().asking_for());
}

TEST_F(FilesWindow, OpeningOverUnsavedWorkAsksAndCanSaveItFirst) {
  click(at({0, 0}));
  const std::string painted = grid().to_text();
  const std::string other = folder_.write("a.txt", "S.G\n");
  drop(other);
  press("Escape");
  EXPECT_EQ(grid().to_text(), painted);

  drop(other);
  press("Return");
  type((folder_.path() / "mine").string());
  press("Return");
  EXPECT_EQ(grid().to_text(), "S.G\n");
  open((folder_.path() / "mine.pathscope").string());
  EXPECT_EQ(grid().to_text(), painted);
}

TEST_F(FilesWindow, ClosingOverUnsavedWorkAsks) {
  click(at({0, 0}));
  press("ctrl+q");
  click("question/cancel");
  EXPECT_FALSE(workspace().closed());
  press("ctrl+q");
  click("question/keep");
  press("Escape");
  EXPECT_FALSE(workspace().closed());
  press("ctrl+q");
  click("question/discard");
  EXPECT_TRUE(workspace().closed());
}

TEST_F(FilesWindow, SavesTheMapAsCsv) {
  drop(folder_.write("a.txt", "S2\n#G\n"));
  click("menu/File");
  click("menu/File/Save the map as CSV…");
  type((folder_.path() / "b").string());
  press("Return");
  EXPECT_EQ(must(read_file(folder_.path() / "b.csv")), "S,2\n#,G\n");
}

}  // namespace
}  // namespace pathscope::test
