#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/model/grid/grid_model.h"
#include "core/formats/text_file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kWalledOff = "S..#.\n.#.#G\n...#.\n";

TEST(NoPath, SolveAddsTheRegionAndLeavesThePathEmpty) {
  using nlohmann::json;
  const json solution = json::parse(run_cli({"solve", "-", "--algo", "jps", "--json"}, kWalledOff).out);
  EXPECT_EQ(solution["path"], json::array());
  EXPECT_TRUE(solution["cost"].is_null());
  EXPECT_EQ(solution["reachable"]["nearest"], json::parse("[2,1]"));
  EXPECT_EQ(solution["reachable"]["way"], json::parse("[[0,0],[1,0],[2,0],[2,1]]"));
  EXPECT_EQ(solution["reachable"]["cost"], 3.0);
  EXPECT_EQ(solution["reachable"]["cell_count"], 8);
  EXPECT_EQ(solution["reachable"]["cells"].size(), 8U);
  const json race =
      json::parse(run_cli({"compare", "-", "--algo", "bfs", "--algo", "fixed-scan", "--json"}, kWalledOff).out);
  for (const json& run : race["runs"]) EXPECT_EQ(run["reachable"], solution["reachable"]);
  EXPECT_FALSE(json::parse(run_cli({"solve", "-", "--budget", "1", "--json"}, "S..G\n").out).contains("reachable"));
}

TEST(NoPath, SolveDrawsAndExplainsIt) {
  const std::string text = run_cli({"solve", "-", "--algo", "bfs", "--coordinates", "row-column"}, kWalledOff).out;
  EXPECT_THAT(text, HasSubstr("S~~#.\no#N#G\nooo#.\n"));
  EXPECT_THAT(text,
              HasSubstr("S can reach 8 cells, but not G. The nearest to G is (1,2), and the way there costs 3.00."));
  EXPECT_THAT(run_cli({"solve", "-"}, "S#G\n").out, HasSubstr("S is shut in"));
  EXPECT_THAT(run_cli({"solve", "-"}, ".S#G\n").out, HasSubstr("None is nearer to G than S itself."));
}

TEST(NoPath, ASlideShowsItOnlyAtTheEnd) {
  const TempFolder folder;
  const std::string slide = (folder.path() / "slide.svg").string();
  const auto drawn_at = [&](const char* step) {
    EXPECT_EQ(run_cli({"render", "-", "--step", step, "-o", slide}, kWalledOff).status, 0);
    return must(read_file(slide));
  };
  EXPECT_THAT(drawn_at("99"), testing::AllOf(HasSubstr("Way nearest G"), HasSubstr("S can reach 8 cells")));
  EXPECT_THAT(drawn_at("2"), Not(HasSubstr("nearest")));
}

TEST(NoPath, ThePaneShowsItAtTheEndAndForgetsItAfterAnEdit) {
  GridModel model;
  must(model.load({std::make_shared<const GridProblem>(problem_of("S..#./.#.#G/...#.")), settings_of("jps")}));
  const auto settled = [&] {
    while (model.work()) continue;
    return model.reachable(0);
  };
  EXPECT_EQ(settled(), nullptr);
  model.move({Transport::Kind::End});
  ASSERT_NE(settled(), nullptr);
  EXPECT_THAT(model.sentence(), HasSubstr("The nearest to G is (2,1)"));
  model.move({Transport::Kind::Steps, -1});
  EXPECT_EQ(settled(), nullptr);
  model.move({Transport::Kind::End});
  must(model.apply(grid_command::Paint{{{3, 1}}, kFree}));
  EXPECT_EQ(settled(), nullptr);
}

TEST(NoPath, ALargeRegionIsFoundInSlices) {
  Grid grid(400, 400);
  for (int y = 0; y < 400; ++y) grid.set({398, y}, kWall);
  const auto problem = std::make_shared<const GridProblem>(GridProblem{grid, {0, 0}, {399, 7}});
  const auto run = solved(*problem, "bidirectional-astar");
  Task<std::optional<Reachable>> reaching = find_reachable(problem, settings_of("bidirectional-astar"), *run);
  int slices = 0;
  while (reaching.work()) ++slices;
  EXPECT_GE(slices, 398 * 400 / Pace::kSlice);
  EXPECT_EQ(must(reaching.finish()).region.size(), 398U * 400);
}

}  // namespace
}  // namespace pathscope::test
