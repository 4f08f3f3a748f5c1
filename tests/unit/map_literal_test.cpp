#include <gmock/gmock.h>

#include "core/formats/text_file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

constexpr const char* kWeightedMap = ".S#\n.5G\n";

std::string literal_of(const char* map, const char* format, const char* coordinates) {
  return run_cli({"convert", "-", "--format", format, "--coordinates", coordinates}, map).out;
}

TEST(MapLiteral, IsWrittenInEachLanguageAndNotation) {
  EXPECT_EQ(literal_of(kWeightedMap, "py", "xy"),
            "maze = [\n    [0, 0, 1],\n    [0, 5, 0],\n]\nstart = (1, 0)  # x, y\ngoal = (2, 1)  # x, y\n");
  EXPECT_EQ(literal_of(kWeightedMap, "js", "row-column"),
            "const maze = [\n    [0, 0, 1],\n    [0, 5, 0],\n];\n"
            "const start = [0, 1];  // row, column\nconst goal = [1, 2];  // row, column\n");
  EXPECT_EQ(literal_of(kWeightedMap, "c", "y-up"),
            "int maze[2][3] = {\n    {0, 0, 1},\n    {0, 5, 0},\n};\n"
            "int start[2] = {1, 1};  // x, y up\nint goal[2] = {2, 0};  // x, y up\n");
}

TEST(MapLiteral, LeavesOutAnEndThatTheMapLacks) {
  EXPECT_EQ(literal_of("G\n#\n", "py", "xy"), "maze = [\n    [0],\n    [1],\n]\ngoal = (0, 0)  # x, y\n");
}

TEST(MapLiteral, IsChosenByTheExtensionUnlessAFormatIsNamed) {
  const TempFolder folder;
  const std::string script = (folder.path() / "maze.JS").string();
  const std::string header = (folder.path() / "maze.h").string();
  ASSERT_EQ(run_cli({"convert", "-", "-o", script}, kWeightedMap).status, 0);
  EXPECT_EQ(must(read_file(script)), literal_of(kWeightedMap, "js", "xy"));
  EXPECT_THAT(run_cli({"convert", "-", "-o", header}, kWeightedMap).err, testing::HasSubstr(".py, .js or .c"));
  ASSERT_EQ(run_cli({"convert", "-", "-o", header, "--format", "c"}, kWeightedMap).status, 0);
  EXPECT_EQ(must(read_file(header)), literal_of(kWeightedMap, "c", "xy"));
  EXPECT_THAT(run_cli({"convert", "-", "--format", "java"}, kWeightedMap).err, testing::HasSubstr("--format: "));
}

}  // namespace
}  // namespace pathscope::test
