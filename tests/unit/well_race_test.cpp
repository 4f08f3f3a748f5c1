#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

void set_racer(WellModel& model, std::string_view setting, std::string_view value) {
  must(model.race(race_command::Configure{must(model.space()->with(setting, value))}));
}

void finish_well_work(WellModel& model) {
  model.move({Transport::Kind::End});
  while (model.work()) continue;
}

TEST(WellRace, EachLaneEndsAsItsSearchDoesAlone) {
  WellModel model;
  must(model.race(race_command::AddRacer{}));
  set_racer(model, "algo", "dfs");
  finish_well_work(model);
  ASSERT_NE(model.lanes().result(), nullptr);
  for (std::size_t lane = 0; const WellAlgorithm algorithm : {WellAlgorithm::AStar, WellAlgorithm::Dfs}) {
    const auto alone = make_well_run(model.document().problem(), {algorithm});
    alone->advance(kNoLimit);
    EXPECT_EQ(model.lanes()[lane].moment().path, alone->path());
    EXPECT_EQ(model.lanes().result()->finishers[lane++].steps, alone->steps());
  }
  EXPECT_EQ(model.game(), nullptr);

  set_racer(model, "rules", "classic");
  EXPECT_EQ(model.document().rules, TurnRules::Classic);
  model.undo();
  must(model.race(race_command::EndRace{}));
  EXPECT_EQ(model.document().search.algorithm, WellAlgorithm::Dfs);
  finish_well_work(model);
  EXPECT_NE(model.game(), nullptr);
}

TEST(WellRace, AStopKeepsItsRaceAndSettingsAndTheNextCanEndThem) {
  WellModel model;
  Scene scene = first_scene();
  const Json plain = Json::parse(write_scene(scene))["well"];
  EXPECT_FALSE(plain.contains("race") || plain.contains("settings"));

  const PaneState alone = model.state();
  set_racer(model, "weight", "2");
  must(model.race(race_command::AddRacer{}));
  set_racer(model, "seen", "ignore");
  set_racer(model, "budget", "70");
  scene.lesson.stops = {{"A race", model.state()}, {"None", alone}};
  const Scene read = must(read_scene(write_scene(scene)));
  EXPECT_EQ(std::get<WellState>(read.lesson.stops[0].state).document, model.document());
  EXPECT_EQ(std::get<WellState>(read.lesson.stops[1].state).document, std::get<WellState>(alone).document);
  EXPECT_THAT(read_scene(R"({"pathscope":1,"well":{"race":[{"algo":"jps"}]}})").error(),
              testing::HasSubstr("well.race[0].algo"));
}

TEST(WellRace, AnEndlessSearchGoesOnBetweenFrames) {
  WellModel model;
  set_racer(model, "budget", "5000000");
  set_racer(model, "algo", "bfs");
  set_racer(model, "seen", "tree");
  EXPECT_FALSE(model.lanes().length_known());
  EXPECT_TRUE(model.work());
  EXPECT_EQ(model.plan(), nullptr);
}

}  // namespace
}  // namespace pathscope::test
