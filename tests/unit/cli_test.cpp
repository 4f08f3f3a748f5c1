#include "app/cli/cli.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json json_of(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.emplace_back("--json");
  const CliResult result = run_cli(std::move(arguments), input);
  EXPECT_EQ(result.status, 0) << result.err;
  return json::parse(result.out);
}

TEST(Solve, ReportsThePathAndItsCost) {
  const json solution = json_of({"solve", "-", "--moves", "4"}, "S#G\n...\n");
  EXPECT_EQ(solution["outcome"], "found");
  EXPECT_EQ(solution["cost"], 4.0);
  EXPECT_EQ(solution["path"], json::parse("[[0,0],[0,1],[1,1],[2,1],[2,0]]"));
  EXPECT_EQ(solution["expanded"], 5);
  EXPECT_EQ(solution["settings"]["heuristic"], "manhattan");
}

TEST(Solve, ALoopIsAnAnswer) {
  const json solution =
      json_of({"solve", example_path("two-walkers.txt"), "--algo", "fixed-scan", "--corners", "always"});
  EXPECT_EQ(solution["outcome"], "looped");
  EXPECT_TRUE(solution["cost"].is_null());
  EXPECT_EQ(solution["path"], json::array());
  EXPECT_EQ(solution["trail"].size(), 15U);
  EXPECT_EQ(solution["cycle"], json::parse("[[9,0],[9,1],[9,0]]"));
}

TEST(Solve, FlagsSupplyOrOverrideTheEndpoints) {
  EXPECT_EQ(json_of({"solve", "-", "--start", "0,0", "--goal", "(2, 0)"}, "...\n")["cost"], 2.0);
  EXPECT_EQ(json_of({"solve", "-", "--goal", "1,0"}, "S.G\n")["cost"], 1.0);
}

TEST(Solve, DrawsTheMapForPeople) {
  EXPECT_THAT(run_cli({"solve", "-", "--moves", "4"}, "S#G\n...\n...\n").out, HasSubstr("S#G\n***\n+++\n"));
}

TEST(Trace, ListsBothQueuesAtEachStep) {
  const json trace = json::parse(run_cli({"trace", "-", "--format", "json"}, ".S.G\n").out);
  ASSERT_EQ(trace["steps"].size(), 3U);
  EXPECT_EQ(trace["steps"][0]["start"],
            json::parse(R"([{"cell":[2,0],"g":1,"h":1,"f":2},{"cell":[0,0],"g":1,"h":3,"f":4}])"));
  EXPECT_EQ(trace["steps"][1]["cell"], json::parse("[2,0]"));
  EXPECT_EQ(trace["steps"][1]["searched"].size(), 2U);
  EXPECT_EQ(trace["outcome"], "found");
  EXPECT_THAT(run_cli({"trace", "-", "--algo", "bfs"}, ".S.G\n").out,
              HasSubstr("  Start:    (2,0) g=1.00; (0,0) g=1.00\n  Searched: (1,0) g=0.00\n"));
}

TEST(Plan, GivesCellsInputsAndWaypoints) {
  EXPECT_EQ(json_of({"plan", example_path("case-1.well"), "--piece", "l"}), json::parse(R"({"plans":[{
      "cells":[[8,15],[9,15],[9,16],[9,17]], "inputs":["ccw","right","right","right","right","right"],
      "keys":["ccw","das-right"], "spin":"none", "lines":3,
      "waypoints":[{"x":9,"y":16,"turn":"L","horizontal_first":true}]}]})"));
  EXPECT_EQ(json_of({"plan", "empty", "--piece", "T", "--all"})["plans"].size(), 34U);
  EXPECT_EQ(json_of({"plan", example_path("case-2.well"), "--from", "3,0,R"})["plans"][0]["inputs"].size(), 19U);
  EXPECT_EQ(json_of({"plan", example_path("case-3.well"), "--prefer", "waypoints"})["plans"][0]["waypoints"].size(),
            2U);
  EXPECT_EQ(json_of({"plan", "-", "--piece", "I"}, "XXXXXXXXX.\nX****XXXX.\n")["plans"], json::array());
}

TEST(Cli, BadInputGetsStatusTwoAndOneLine) {
  const std::string map = example_path("two-walkers.txt");
  const std::string well = example_path("case-1.well");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"solve"}, "MAP is required"},
      {{"slove", map}, "'slove' is not a subcommand"},
      {{"solve", "no-such.txt"}, "no-such.txt: cannot open it"},
      {{"solve", example_path("")}, "a folder"},
      {{"solve", "-"}, "standard input: the file is empty"},
      {{"solve", map, "--algo", "a*"}, "--algo: 'a*' is not one of"},
      {{"solve", map, "--moves", "6"}, "--moves: '6' is not one of 4, 8"},
      {{"solve", map, "--weight", "nan"}, "--weight: 'nan' is not a number"},
      {{"solve", map, "--start", "2,4"}, "two-walkers.txt: the start S at 2,4 is in a wall"},
      {{"solve", map, "--goal", "-1,0"}, "the goal G at -1,0 is off the map"},
      {{"solve", map, "--goal", "7"}, "--goal: '7' is not a cell"},
      {{"solve", map, "--fast"}, "--fast"},
      {{"trace", map, "--format", "xml"}, "--format: 'xml'"},
      {{"plan", map, "--piece", "T"}, "unknown symbol"},
      {{"plan", well, "--piece", "T"}, "the target is the shape of L, not of T"},
      {{"plan", well, "--from", "4,19,0"}, "does not fit at its starting pose 4,19,0"},
      {{"plan", "empty", "--piece", "T"}, "no target is marked"},
      {{"plan", "empty", "--all"}, "--piece is required"},
  };
  for (const auto& [arguments, cause] : cases) {
    const CliResult result = run_cli(arguments);
    EXPECT_EQ(result.status, 2) << cause;
    EXPECT_THAT(result.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
    EXPECT_EQ(result.out, "");
  }
}

TEST(Cli, HelpListsEverySettingAndAlgorithm) {
  const CliResult help = run_cli({"solve", "--help"});
  EXPECT_EQ(help.status, 0);
  for (const Setting& setting : grid_settings()) EXPECT_THAT(help.out, HasSubstr(fmt::format("--{} ", setting.name)));
  for (const GridAlgorithm& algorithm : grid_algorithms()) EXPECT_THAT(help.out, HasSubstr(algorithm.name));
}

}  // namespace
}  // namespace pathscope::test
