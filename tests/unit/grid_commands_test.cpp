#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/formats/text_file.h"
#include "core/grid/files/map_file.h"
#include "core/grid/files/scenario_check.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::string_view kMap = "type octile\nheight 2\nwidth 5\nmap\n.GS@.\n.T.W.\n";

json printed(std::vector<std::string> arguments, int status = 0, const std::string& input = "") {
  arguments.emplace_back("--json");
  const CliResult result = run_cli(std::move(arguments), input);
  EXPECT_EQ(result.status, status) << result.err;
  return json::parse(result.out);
}

TEST(SolveTraps, AreListedWithTheirCost) {
  const json solution = printed({"solve", "-", "--algo", "greedy", "--moves", "4"}, 0, "G#...\n....S\n");
  const json& detour = solution["traps"].back();
  EXPECT_EQ(detour["kind"], "detour");
  EXPECT_EQ(detour["excess"], 2.0);
  EXPECT_EQ(detour["optimal_path"].size(), 6U);
  EXPECT_EQ(printed({"solve", "-"}, 0, "S..G\n")["traps"], json::array());
}

TEST(Compare, GivesASolutionForEachAndWhereTheyPart) {
  const json race =
      printed({"compare", "-", "--moves", "4", "--algo", "astar", "--algo", "astar:ties=oldest", "--algo", "greedy"}, 0,
              "S..\n...\n..G\n");
  ASSERT_EQ(race["runs"].size(), 3U);
  EXPECT_EQ(race["runs"][0]["expanded"], 5);
  EXPECT_EQ(race["runs"][1]["expanded"], 9);
  EXPECT_EQ(race["runs"][1]["name"], "A*, ties oldest");
  EXPECT_EQ(race["runs"][1]["largest_start"], 3);
  EXPECT_EQ(race["runs"][2]["excess"], 0.0);
  EXPECT_EQ(race["first_difference"], 3);
  EXPECT_TRUE(printed({"compare", "-", "--algo", "bfs", "--algo", "astar"}, 0, "S.G\n")["first_difference"].is_null());
}

TEST(Compare, RefusesWhatCannotRace) {
  EXPECT_THAT(run_cli({"compare", "-", "--algo", "bfs"}, "S.G\n").err, HasSubstr("2 to 4"));
  EXPECT_THAT(run_cli({"compare", "-", "--algo", "bfs:weight=2", "--algo", "dfs"}, "S.G\n").err,
              HasSubstr("bfs has no setting weight"));
  EXPECT_EQ(run_cli({"compare", "-", "--algo", "bfs", "--algo", "jps"}, "S3G\n").status, 2);
}

TEST(Generate, PrintsAMapThatSolveReads) {
  EXPECT_EQ(printed({"solve", "-"}, 0, run_cli({"generate", "caves", "--seed", "7"}).out)["outcome"], "found");
  EXPECT_THAT(run_cli({"generate", "maze", "--width", "5000"}).err, HasSubstr("--width"));
}

TEST(MovingAi, ReadsAMapHoweverItWasSaved) {
  const Map map = must(read_map(kMap));
  EXPECT_EQ(map.grid, problem_of("S..#./.#.#G").grid);
  EXPECT_FALSE(map.start || map.goal);
  EXPECT_EQ(must(read_map("\xEF\xBB\xBF\r\nType Octile\r\nwidth 5 \r\nheight 2\r\nmap\r\n.gs@. \r\n\r\n.T.W.")), map);
}

TEST(MovingAi, NamesWhatIsWrongWithAMap) {
  const auto error = [](std::string_view rest) { return error_in(read_map(fmt::format("type octile{}", rest))); };
  EXPECT_THAT(error("-corner\nheight 1\nwidth 1\nmap\n.\n"), HasSubstr("'octile-corner' is another format"));
  EXPECT_THAT(error("\nheight 3\nwidth 1\nmap\n.\n.\n"), HasSubstr("height of 3, but the map has 2 rows"));
  EXPECT_THAT(error("\nheight 1\nwidth 3\nmap\n..\n"), HasSubstr("line 5, column 3: the header gives a width of 3"));
  EXPECT_THAT(error("\nheight 1\nwidth 3\nmap\n.x.\n"), HasSubstr("line 5, column 2: unknown symbol 'x'"));
  EXPECT_THAT(error("\nheight 99999\nwidth 3\nmap\n"), HasSubstr("from 1 to 4096"));
  EXPECT_THAT(error("\nheight 1\n"), HasSubstr("cut short inside its header"));
}

TEST(Scen, ListsEachMismatchAndInvalidRow) {
  const TempFolder folder;
  folder.write("my map.map", kMap);
  const std::string rows =
      "version 1.0\n"
      "0\tno/such/my map.map\t5\t2\t0\t1\t2\t1\t4.00\n"
      "0 no/such/my map.map 5 2 0 0 4 0 0\n"
      "0 no/such/my map.map 5 2 0 0 2 0 2.01\n"
      "0 no/such/my map.map 5 2 3 0 0 0 3\n"
      "0 no/such/my map.map 5 2 0 0\n"
      "0 no/such/my map.map 9999 9 0 0 1 0 1\n";
  const std::string file = folder.write("rows.scen", rows);
  const json report = printed({"scen", file}, 1);
  EXPECT_EQ(report["rows"], 6);
  EXPECT_EQ(report["matched"], 2);
  EXPECT_EQ(report["mismatches"].size(), 1U);
  EXPECT_EQ(report["mismatches"][0]["cost"], 2.0);
  EXPECT_EQ(report["invalid"].size(), 3U);
  EXPECT_THAT(run_cli({"scen", file}).out, HasSubstr("line 5: invalid: the start S at 3,0 is in a wall"));
  EXPECT_THAT(run_cli({"scen", folder.write("lost.scen", "version 1\n0 x.map 5 2 0 0 1 0 1\n")}).err,
              HasSubstr("--map"));
}

TEST(Benchmarks, ASampleOfEachFileMatchesItsPublishedLengths) {
  const auto folder = data_path("movingai");
  if (!folder) GTEST_SKIP() << "PATHSCOPE_DATA is not set";
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
    if (entry.path().extension() != ".scen") continue;
    ++files;
    const std::vector<ScenarioRow> rows = must(read_file(entry.path()).and_then(read_scenario));
    const Grid grid = must(find_map(entry.path(), rows.front()).and_then(read_file).and_then(read_map)).grid;
    for (const char* algorithm : {"astar", "jps", "waypoint-graph"}) {
      const auto finder = must(make_path_finder(grid, for_many_searches(settings_of(algorithm)))).finish();
      for (std::size_t i = 0; i < rows.size(); i += rows.size() / 25)
        EXPECT_EQ(check_row(rows[i], *finder).finish().reason, "") << algorithm << entry.path();
    }
  }
  EXPECT_EQ(files, 7);
}

}  // namespace
}  // namespace pathscope::test
