// Drives on the command line and in the grid's pane.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/model/grid/grid_model.h"
#include "app/model/scene/scene_file.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/figure/overview.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kTwoCorridors = "S...G\n.###.\n.....\n";

json driven(std::vector<std::string> flags, const std::string& map = kTwoCorridors) {
  flags.insert(flags.begin(), {"drive", "-", "--json", "--moves", "4"});
  const CliResult result = run_cli(std::move(flags), map);
  EXPECT_EQ(result.status, 0) << result.err;
  return json::parse(result.out);
}

/// "moves:cost" for each plan.
std::string plans_in(const json& report) {
  std::string text;
  for (const json& plan : report["plans"]) text += fmt::format("{}:{} ", plan["moves"].dump(), plan["cost"].dump());
  return text;
}

TEST(DriveCommand, ReplansAtAWallAndStopsAtASecond) {
  for (const char* planner : {"astar", "dstar-lite"}) {
    SCOPED_TRACE(planner);
    const json round = driven({"--algo", planner, "--paint", "1:2,0"});
    EXPECT_EQ(plans_in(round), "0:4.0 1:9.0 ");
    EXPECT_EQ(round["outcome"], "found");
    EXPECT_EQ(round["trail"].size(), 11U);
    EXPECT_EQ(round["expanded"], round["plans"][0]["expanded"].get<int>() + round["plans"][1]["expanded"].get<int>());

    const json shut = driven({"--algo", planner, "--paint", "2:2,2", "--paint", "1:2,0"});
    EXPECT_EQ(plans_in(shut), "0:4.0 1:9.0 2:null ");
    EXPECT_EQ(shut["outcome"], "unreachable");
    EXPECT_EQ(shut["trail"].dump(), "[[0,0],[1,0],[0,0]]");

    EXPECT_EQ(plans_in(driven({"--algo", planner, "--paint", "1:2,0/2,2", "--paint", "1:2,0=3"})),
              "0:4.0 1:null 1:5.0 ");
    EXPECT_EQ(driven({"--algo", planner, "--paint", "1:2,2"})["plans"][1]["kept"], true);
    EXPECT_EQ(plans_in(driven({"--algo", planner, "--paint", "1:1,0/4,0"})), "0:4.0 ");
    EXPECT_EQ(plans_in(driven({"--algo", planner, "--goal", "0,0"})), "0:0.0 ");
  }
}

TEST(DriveCommand, InFogItKnowsOnlyWhatHasBeenInRange) {
  for (const char* planner : {"astar", "dstar-lite"}) {
    EXPECT_EQ(plans_in(driven({"--algo", planner, "--sense", "1"}, "S..#G\n")), "0:4.0 2:null ");
    EXPECT_EQ(plans_in(driven({"--algo", planner, "--sense", "2"}, "S..#G\n")), "0:4.0 1:null ");
    EXPECT_EQ(plans_in(driven({"--algo", planner, "--sense", "9999"}, "S..#G\n")), "0:null ");
    EXPECT_EQ(plans_in(driven({"--algo", planner, "--sense", "1", "--paint", "0:3,0"}, "S...G\n")), "0:4.0 2:null ");
  }
}

TEST(DriveCommand, NamesWhatIsWrong) {
  const auto error = [](const char* flag, const char* value) {
    return run_cli({"drive", "-", flag, value}, kTwoCorridors).err;
  };
  EXPECT_THAT(error("--algo", "bfs"), HasSubstr("dstar-lite"));
  EXPECT_THAT(error("--sense", "0"), HasSubstr("from 1"));
  EXPECT_THAT(error("--paint", "2,0"), HasSubstr("such as 3:2,0"));
  EXPECT_THAT(error("--paint", "1:9,0"), HasSubstr("(9,0) is off the map"));
  EXPECT_THAT(error("--paint", "1:2,0=lava"), HasSubstr("lava"));
  EXPECT_THAT(run_cli({"drive", "-", "--paint", "50:2,0"}, kTwoCorridors).out, HasSubstr("1 change was not made"));
  EXPECT_THAT(run_cli({"solve", "-", "--paint", "1:2,0"}, kTwoCorridors).out, HasSubstr("only a drive"));
}

TEST(DriveCommand, SaysWhatItLeavesOut) {
  EXPECT_EQ(driven({"--paint", "1:1,0/4,0/2,2"})["cells_spared"], 2);
  EXPECT_THAT(run_cli({"drive", "-", "--paint", "1:4,0"}, kTwoCorridors).out, HasSubstr("1 cell was not painted"));
  const auto remark = [](const char* rival, const char* flag, const char* value) {
    return run_cli({"compare", "-", "--algo", "dstar-lite", "--algo", rival, flag, value}, kTwoCorridors).err;
  };
  EXPECT_THAT(remark("astar", "--sense", "1"), HasSubstr("astar ignores --sense"));
  EXPECT_THAT(remark("fixed-scan", "--paint", "1:2,0"), HasSubstr("fixed-scan ignores --paint"));
  EXPECT_EQ(remark("fixed-scan", "--sense", "1"), "");
  EXPECT_THAT(run_cli({"compare", "-", "--algo", "dstar-lite", "--algo", "astar-drive:sense=1"}, kTwoCorridors).out,
              HasSubstr("D* Lite, sense all"));
}

TEST(DriveCommand, ARaceGivesEachPlansExpansions) {
  const std::vector<std::string> race{"compare",     "-",      "--moves",    "4",       "--algo",
                                      "astar-drive", "--algo", "dstar-lite", "--paint", "1:2,0"};
  // Counted by hand: A* takes the top row, and then every free cell but (3,0).
  EXPECT_THAT(run_cli(race, kTwoCorridors).out, HasSubstr("A* drive expanded 5 10\n"));
}

class DrivePane : public testing::Test {
 protected:
  void SetUp() override {
    must(model.load(
        {std::make_shared<const GridProblem>(problem_of("S...G/.###./.....")), settings_of("astar-drive moves=4")}));
    go(6);  // Five expansions and a move.
  }
  void go(Step step) {
    model.move({Transport::Kind::Seek, step});
    while (model.work()) continue;
  }
  Reply dab(Cell cell, Terrain terrain = kWall) { return model.apply(grid_command::Paint{{cell}, terrain}); }
  const Drive& drive() const { return *drive_in(*model.search().moment().run); }

  GridModel model;
};

TEST_F(DrivePane, PaintingIsAnEventThatStepsBackAndUndoes) {
  const GridProblem first = model.problem();
  must(dab({2, 0}));
  EXPECT_EQ(model.problem(), first);
  EXPECT_EQ(model.lanes().step(), 7);
  EXPECT_EQ(model.sentence(), "A wall is painted at (2,0). A* begins afresh from (1,0).");
  go(17);
  EXPECT_EQ(model.sentence(), "Replanned in 10 expansions: the way from here now costs 9.00.");
  go(6);
  EXPECT_TRUE(model.shown_problem().grid.is_free({2, 0}));
  go(kNoLimit);
  EXPECT_THAT(model.sentence(), StartsWith("The agent is on G after 10 moves"));
  model.undo();
  EXPECT_EQ(model.lanes().step(), 6);
  EXPECT_TRUE(model.settings().changes.empty());
}

TEST_F(DrivePane, APaintedWallShowsWhateverTheSearchHasMadeOfItsCell) {
  must(model.apply(grid_command::Configure{settings_of("dstar-lite moves=4")}));
  go(6);
  must(dab({2, 0}));
  for (const Step step : {7, 8, 20}) {
    go(step);
    Overview overview;
    overview.show_edits_since(&model.problem().grid);
    overview.update(drive().world().grid, model.search().moment().run->nodes(), {}, {{0, 0}, {4, 2}}, 100);
    EXPECT_EQ(overview.patch({{2, 0}, {2, 0}}, 0).texels.at(0).wall(), Texel::kSolid) << step;
  }
}

TEST_F(DrivePane, ADragIsOneChangeAndPlayGoesOn) {
  model.move({Transport::Kind::TogglePlay});
  must(dab({2, 2}));
  must(dab({3, 2}));
  EXPECT_TRUE(model.lanes().playing());
  ASSERT_EQ(model.settings().changes.size(), 1U);
  EXPECT_EQ(listed(model.settings().changes[0].cells), "2,2 3,2");
  EXPECT_EQ(model.lanes().step(), 7);
}

TEST_F(DrivePane, PlanningPlaysFasterThanMoving) {
  go(0);
  model.move({Transport::Kind::TogglePlay});
  const auto play_for = [&](int hundredths) {
    for (int i = 0; i < hundredths; ++i) {
      model.pass_time(0.01);
      while (model.work()) continue;
    }
  };
  play_for(15);
  EXPECT_FALSE(drive().is_planning());
  EXPECT_EQ(drive().moves(), 0);
  play_for(50);
  EXPECT_EQ(drive().moves(), 2);
}

TEST_F(DrivePane, SaysWhenChangesAreLeftBehind) {
  must(dab({2, 0}));
  EXPECT_EQ(must(model.race(race_command::AddRacer{})), "");
  EXPECT_THAT(must(model.race(race_command::AddRacer{})), HasSubstr("Only a drive"));
  must(model.race(race_command::EndRace{}));
  must(model.apply(grid_command::Configure{settings_of("dstar-lite")}));
  EXPECT_THAT(must(model.apply(grid_command::Configure{settings_of("astar")})), HasSubstr("Only a drive"));
  EXPECT_THAT(must(model.apply(grid_command::Resize{9, 9})), HasSubstr("forgotten"));
}

TEST_F(DrivePane, SaysWhenAChangeSendsARivalBack) {
  // In fog the rival sets out at once, while the first is still planning its way round the cup.
  must(model.load({std::make_shared<const GridProblem>(problem_of("cup.txt")),
                   settings_of("astar-drive"),
                   {settings_of("astar-drive sense=1")}}));
  go(3);
  EXPECT_EQ(must(dab({0, 0})), "");
  go(30);
  EXPECT_THAT(must(dab({1, 0})), HasSubstr("after 0 moves, so one that was further on has gone back"));
}

TEST_F(DrivePane, TheAgentAndGAreRefused) {
  EXPECT_THAT(error_in(dab({1, 0})), HasSubstr("agent"));
  EXPECT_THAT(error_in(dab({4, 0}, {3})), HasSubstr("G cannot"));
  EXPECT_TRUE(model.settings().changes.empty());
  EXPECT_THAT(must(model.apply(grid_command::Draw{{Shape::Line, {0, 0}, {2, 0}}})), HasSubstr("agent"));
  EXPECT_EQ(listed(model.settings().changes[0].cells), "0,0 2,0");
}

TEST_F(DrivePane, AWalledInAgentGoesOnOnceAWallIsRubbedOut) {
  must(dab({2, 0}));
  must(dab({0, 0}));
  go(kNoLimit);
  EXPECT_EQ(drive().outcome(), Outcome::Unreachable);
  EXPECT_EQ(drive().moves(), 1);
  must(dab({2, 0}, kFree));
  go(kNoLimit);
  EXPECT_EQ(drive().outcome(), Outcome::Found);
  EXPECT_EQ(drive().moves(), 4);

  // After it has arrived, rubbing out a wall takes it from the drive for good.
  must(dab({0, 0}, kFree));
  go(kNoLimit);
  EXPECT_TRUE(model.shown_problem().grid.is_free({0, 0}));
}

TEST_F(DrivePane, EveryRacerMeetsTheChangesAndANewMapDropsThem) {
  must(dab({2, 0}));
  must(model.race(race_command::AddRacer{}));
  EXPECT_EQ(model.settings().algorithm, "dstar-lite");
  go(kNoLimit);
  for (const Finisher& finisher : model.lanes().result()->finishers) {
    EXPECT_EQ(finisher.cost, 10 * kStraightCost);
    EXPECT_EQ(finisher.plans.size(), 2U);
  }
  must(model.apply(grid_command::Resize{2, 2}));
  EXPECT_TRUE(model.settings().changes.empty());
}

TEST_F(DrivePane, AChangeThatIsTooLargeIsRefused) {
  must(model.load(
      {std::make_shared<const GridProblem>(GridProblem{{300, 300}, {0, 0}, {9, 0}}), settings_of("dstar-lite")}));
  go(3);
  EXPECT_THAT(error_in(model.apply(grid_command::Draw{{Shape::Fill, {5, 5}, {5, 5}}})),
              HasSubstr("at most 4096 cells"));
}

TEST_F(DrivePane, ASceneHoldsItsChangesForTheWindowAndTheCommandLine) {
  go(3);
  must(dab({2, 0}));
  Scene scene = first_scene();
  scene.get<GridState>() = std::get<GridState>(model.state());
  EXPECT_FALSE(same_work(scene.get<GridState>(), {{model.document().problem}}));
  const std::string text = write_scene(scene);
  EXPECT_EQ(json::parse(text)["pathscope"], 2);
  EXPECT_EQ(must(read_scene(text)).get<GridState>().document.settings, model.settings());
  go(kNoLimit);
  const json report = driven({"--coordinates", "y-up"}, text);
  EXPECT_EQ(plans_in(report), "0:8.0 ");
  EXPECT_EQ(report["expanded"], drive().expansions());
  EXPECT_THAT(must(model.to_file("a.txt")).loss, HasSubstr("drive"));

  json broken = json::parse(text);
  broken["grid"]["changes"][0]["cells"][0][0] = 77;
  EXPECT_THAT(error_in(read_scene(broken.dump())), HasSubstr("(77,0) is off the map"));
}

}  // namespace
}  // namespace pathscope::test
