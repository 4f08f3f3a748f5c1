#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/model/grid/grid_model.h"
#include "app/model/workspace.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kLake = "type octile\nheight 2\nwidth 4\nmap\n.WWW\n.T@W\n";

TEST(Scenarios, ARowOfAnotherSizeIsSearchedOnTheScaledMap) {
  const TempFolder folder;
  folder.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  // Doubled, the wall fills 2,0 to 3,1, and the way round it is two diagonals and five straight moves.
  const std::string file = folder.write("a.scen", "version 1\n0 a.map 6 4 0 0 5 0 7.82843\n0 a.map 3 2 0 0 2 0 4\n");
  const CliResult result = run_cli({"scen", file, "--algo", "jps"});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.err, HasSubstr("it is 3 by 2, and is scaled to the rows' 6 by 4"));

  Workspace workspace;
  must(workspace.open_file(file));
  EXPECT_EQ(workspace.pane<GridModel>().to_text(), "S.##.G\n..##..\n......\n......\n");
  workspace.apply(grid_command::CheckRows{});
  while (workspace.work()) {
  }
  EXPECT_EQ(tally(workspace.pane<GridModel>().scenario()->verdicts()), "2 of 2 rows matched");
}

TEST(Scenarios, AMapOfTheRowsOwnSizeIsPreferred) {
  const TempFolder folder;
  std::filesystem::create_directory(folder.path() / "small");
  folder.write("small/a.map", "type octile\nheight 1\nwidth 1\nmap\n@\n");
  folder.write("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  const CliResult result = run_cli({"scen", folder.write("b.scen", "version 1\n0 small/a.map 3 1 0 0 2 0 2\n")});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_EQ(result.err, "");
}

TEST(Scenarios, WaterIsCrossedFromWaterAndATreeIsNamed) {
  const TempFolder folder;
  const std::string map = folder.write("a.map", kLake);
  const std::string rows =
      "version 1\n0 a.map 4 2 1 0 3 1 3\n0 a.map 4 2 0 0 0 1 1\n0 a.map 4 2 0 0 1 1 1\n0 a.map 4 2 0 0 1 0 1\n";
  const std::string out = run_cli({"scen", folder.write("a.scen", rows)}).out;
  EXPECT_THAT(out, HasSubstr("2 of 4 rows matched"));
  EXPECT_THAT(out, HasSubstr("line 4: invalid: the goal G at 1,1 is on a tree"));
  EXPECT_THAT(out, HasSubstr("line 5: invalid: the goal G at 1,0 is on water"));
  EXPECT_THAT(run_cli({"solve", map, "--start", "1,0", "--goal", "3,1"}).out, HasSubstr("3.00 in 3 moves"));
  EXPECT_THAT(run_cli({"solve", map, "--start", "1,1", "--goal", "0,0"}).err, HasSubstr("S at 1,1 is on a tree"));
}

TEST(Scenarios, ManyMissesGetAHint) {
  const TempFolder folder;
  folder.write("a.map", kLake);
  std::string rows = "version 1\n0 a.map 4 2 0 0 0 1 9\n";
  EXPECT_FALSE(nlohmann::json::parse(run_cli({"scen", folder.write("a.scen", rows), "--json"}).out).contains("hint"));
  for (int i = 0; i < 10; ++i) rows += "0 a.map 4 2 0 0 0 1 9\n";
  EXPECT_THAT(run_cli({"scen", folder.write("a.scen", rows)}).out, HasSubstr("Warcraft III"));
}

}  // namespace
}  // namespace pathscope::test
