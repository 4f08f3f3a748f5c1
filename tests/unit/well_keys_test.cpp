#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "core/formats/file.h"
#include "core/tetris/files/fumen_quiz.h"
#include "core/tetris/files/key_text.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

constexpr const char* kMiniWell = ".....XX...\nXXXXXX...*\nXXXXXXX.**\nXXXXXXXXX*\n";
constexpr const char* kFlipWell = ".XXXX.....\n.***XXXXXX\nXXX*XXXXXX\n";
constexpr const char* kTripleWell = "XX........\nX.........\nX*XXXXXXXX\nX**XXXXXXX\nX*XXXXXXXX\n";
/// Made with tetris-fumen: a quiz "#Q=[](I)OTL;done", and then an O, the held I, an S that it lacks, a T and an L.
constexpr const char* kQuizFumen = "v115@vhFTJYeAFLDmClcJSAVDEHBEooRBJoAVBvOcSATzBN?EuoBAAxvB3sB1qByEBAAA";

nlohmann::json planned(const std::string& well, std::vector<std::string> flags, int status = 0) {
  flags.insert(flags.begin(), {"plan", "-", "--json"});
  const CliResult result = run_cli(std::move(flags), well);
  EXPECT_EQ(result.status, status) << result.err;
  return nlohmann::json::parse(result.out);
}

/// The fewest keys to each placement on an empty well: for each way of turning, from left to right.
std::string finesse_of(Piece piece, TurnRules rules) {
  const PoseSpace space({}, piece, rules);
  std::map<Turn, std::string> rows;
  for (const Pose pose : locking_poses(space, {})) {
    const Plan plan = must(best_plan({space, {}, cells_of(piece, pose)}, Prefer::Keys).plan);
    rows[pose.turn] += std::to_string(facts_of(space, {}, plan).keys.size());
  }
  std::string table;
  for (const auto& [turn, row] : rows) table.append(table.empty() ? "" : " ").append(row);
  return table;
}

// The two-step finesse table that trainers publish counts a half turn as one key. Without that key it takes two.
TEST(Finesse, All162PlacementsTakeThePublishedKeys) {
  for (const TurnRules rules : {TurnRules::Srs, TurnRules::SrsPlus}) {
    EXPECT_EQ(finesse_of(Piece::O, rules), "122101221");
    EXPECT_EQ(finesse_of(Piece::I, rules), "1210121 2222112222");
    for (const Piece piece : {Piece::S, Piece::Z}) EXPECT_EQ(finesse_of(piece, rules), "12101221 222112322");
    for (const Piece piece : {Piece::J, Piece::L, Piece::T}) {
      EXPECT_EQ(finesse_of(piece, rules),
                fmt::format("12101221 223212332 {} 232123322", rules == TurnRules::Srs ? "34323443" : "23212332"));
    }
  }
}

/// Placements, keys, and the T's placements that can be a mini and a full spin.
std::string key_totals(const Well& well) {
  std::string text;
  for (const TurnRules rules : {TurnRules::Srs, TurnRules::SrsPlus}) {
    std::array<std::size_t, 4> sums{};
    for (const Piece piece : kPieces) {
      const PoseSpace space(well, piece, rules);
      for (const Placement& target : reachable_placements(space, {})) {
        ++sums[0];
        sums[1] += facts_of(space, {}, must(best_plan({space, {}, target}, Prefer::Keys).plan)).keys.size();
        sums[2] += piece == Piece::T && best_plan({space, {}, target, Spin::Mini}, Prefer::Keys).plan ? 1U : 0U;
        sums[3] += piece == Piece::T && best_plan({space, {}, target, Spin::Full}, Prefer::Keys).plan ? 1U : 0U;
      }
    }
    text += fmt::format("{}{}/{}/{}/{}", text.empty() ? "" : " ", sums[0], sums[1], sums[2], sums[3]);
  }
  return text;
}

TEST(ReferenceCounts, KeysInTheEmptyWell) { EXPECT_EQ(key_totals({}), "162/320/0/0 162/296/0/0"); }

TEST(ReferenceCounts, KeysInTheBenchmarkWells) {
  if (!data_path("wells")) GTEST_SKIP() << "PATHSCOPE_DATA is not set";
  const auto row = [](const char* name) {
    return key_totals(must(read_file(must(data_path("wells")) / name).and_then(read_well)).well);
  };
  EXPECT_EQ(row("tspin.well"), "168/341/2/2 168/316/2/2");
  EXPECT_EQ(row("dt.well"), "172/371/2/2 174/356/2/2");
  EXPECT_EQ(row("4t.well"), "184/453/2/2 185/433/2/2");
  EXPECT_EQ(row("terrible.well"), "334/1703/1/0 334/1679/1/0");
}

TEST(Spins, ATargetCanDemandTheMiniThatADropThrowsAway) {
  const auto plain = planned(kMiniWell, {})["plans"][0];
  EXPECT_EQ(plain["spin"], "none");
  EXPECT_EQ(plain["lines"], 1);
  EXPECT_EQ(plain["keys"].dump(), R"(["ccw","das-right"])");
  const auto mini = planned(kMiniWell, {"--spin", "mini", "--prefer", "keys"})["plans"][0];
  EXPECT_EQ(mini["spin"], "mini");
  EXPECT_EQ(mini["keys"].dump(), R"(["das-right","soft-drop","ccw"])");
  const auto full = planned(kMiniWell, {"--spin", "full"});
  EXPECT_EQ(full["why"]["kind"], "blocked");
  EXPECT_THAT(full["why"]["sentence"].get<std::string>(), HasSubstr("only as a mini"));
  EXPECT_EQ(planned(kMiniWell, {"--all", "--spin", "mini"})["plans"][0]["spin"], "mini");
  EXPECT_EQ(planned(kTripleWell, {"--all", "--kind", "twist"}), planned(kTripleWell, {"--all", "--kind", "spin"}));
}

TEST(WhyNot, NamesTheCauseAndWhatWouldHelp) {
  const auto why = planned(kFlipWell, {})["why"];
  EXPECT_EQ(why["kind"], "blocked");
  EXPECT_EQ(why["rules"].dump(), R"(["srs-plus"])");
  EXPECT_EQ(why["nearest"]["cell"].dump(), "[1,19]");
  EXPECT_EQ(planned(kFlipWell, {"--rules", "srs-plus"})["plans"][0]["inputs"].back(), "flip");

  EXPECT_EQ(planned("****......\n..........\n", {})["why"]["kind"], "floating");
  const auto sealed = planned("XXXXX.....\n****X.....\n", {})["why"];
  EXPECT_EQ(sealed["kind"], "sealed");
  EXPECT_EQ(sealed["remove"].dump(), "[0,18]");

  // With 20G the O cannot get over the tower.
  const std::string tower = "**X.......\n**X.......\n";
  EXPECT_EQ(planned(tower, {"--gravity", "20g"})["why"]["without_gravity"], true);
  EXPECT_EQ(planned(kTripleWell, {"--algo", "dfs", "--budget", "2"})["why"]["kind"], "budget");
}

TEST(Spawn, TheGuidelinesClearsAStackThatReachesTheTopRow) {
  std::string well;
  for (int row = 0; row < 20; ++row) well += "....X.....\n";
  EXPECT_THAT(run_cli({"plan", "-", "--piece", "T", "--all"}, well).err, HasSubstr("does not fit"));
  EXPECT_EQ(planned(well, {"--piece", "O", "--target", "0,19,0", "--spawn", "guideline", "--prefer",
                           "keys"})["plans"][0]["keys"]
                .dump(),
            R"(["das-left"])");
}

TEST(CheckMine, SaysWhereKeysLandGoWrongAndAreToSpare) {
  const auto best = planned(kTripleWell, {"--keys", "soft-drop das-left cw"})["check"];
  EXPECT_EQ(best["spin"], "full");
  EXPECT_EQ(best["lines"], 3);
  EXPECT_EQ(best["spare"], 0);
  EXPECT_TRUE(best["first_wrong"].is_null());

  const auto slow = planned(kTripleWell, {"--keys", "soft-drop right left left left cw"})["check"];
  EXPECT_EQ(slow["first_wrong"], 2);
  EXPECT_EQ(slow["spare"], 3);

  const auto early = planned(kTripleWell, {"--keys", "soft-drop das-left"}, 1)["check"];
  EXPECT_THAT(early["sentence"].get<std::string>(), HasSubstr("The hard drop comes too soon: cw should come next."));
  EXPECT_THAT(
      planned(kMiniWell, {"--keys", "ccw das-right", "--spin", "mini"}, 1)["check"]["sentence"].get<std::string>(),
      HasSubstr("wrong spin"));
  EXPECT_EQ(planned(kMiniWell, {"--waypoints", "9,18,L", "--spin", "mini"}, 1)["check"]["spin"], "none");
  EXPECT_EQ(planned("..........\n", {"--piece", "O", "--keys", "left x4"})["check"]["spare"], 3);
}

TEST(CheckMine, ReadsKeysAsPlayersWriteThem) {
  for (const char* text :
       {"cw das-right left left soft-drop flip", "CW, DAS Right, L, L, SD, 180, HD",
        "cw > dr > left x2 > softdrop > 180°", "cw · DAS right · left ×2 · soft drop · flip · hard drop",
        "[\"cw\",\"das_right\",\"left\",\"left\",\"soft_drop\",\"flip\"]",
        "rotate right, hold right, left * 2, sonic drop, 180."})
    EXPECT_EQ(to_text(must(parse_keys(text))), "cw das-right left left soft-drop flip hard-drop") << text;
  EXPECT_EQ(to_text(must(parse_keys("left das right"))), "left das-right hard-drop");
  EXPECT_THAT(error_in(parse_keys("right DAS, left")), HasSubstr("key 2: 'das'"));
  EXPECT_THAT(error_in(parse_keys("cw jump")), HasSubstr("key 2: 'jump'"));
  EXPECT_THAT(error_in(parse_keys("drop left")), HasSubstr("no key can follow"));
  EXPECT_THAT(error_in(parse_keys("left x100 cw")), HasSubstr("limit of 100"));
  EXPECT_THAT(run_cli({"plan", "-", "--keys", "flip"}, kMiniWell).err, HasSubstr("srs have no flip; srs-plus has"));
}

TEST(TargetFlag, IsAPoseOrFourCells) {
  const std::string well = "XX........\nX.........\nX.XXXXXXXX\nX..XXXXXXX\nX.XXXXXXXX\n";
  EXPECT_EQ(planned(well, {"--piece", "T", "--target", "1,18,R"}), planned(kTripleWell, {}));
  EXPECT_EQ(planned(well, {"--target", "[[1,19],[2,18],[1,18],[1,17]]"}), planned(kTripleWell, {}));
  for (const auto& [target, error] : {std::pair("1,18,R", "give --piece"),
                                      {"0,19 1,19 2,19 3,19", "0,19 is filled"},
                                      {"0,0 1,1 2,2 3,3", "not the shape"},
                                      {"4,5", "neither a pose"}})
    EXPECT_THAT(run_cli({"plan", "-", "--target", target}, well).err, HasSubstr(error));
}

TEST(Setup, AQuizAdvancesAndEveryPageIsPlanned) {
  std::vector<std::string> rows;
  const nlohmann::json setup = planned(kQuizFumen, {"--all-pages"});
  for (const auto& page : setup["pages"])
    rows.push_back(fmt::format("{} {}", page["verdict"].get<std::string>(), page["comment"].get<std::string>()));
  EXPECT_THAT(rows, testing::ElementsAre("ok #Q=[](I)OTL;done", "ok #Q=[I](T)L;done", "out-of-turn #Q=[T](L);done",
                                         "ok #Q=[T](L);done", "floating #Q=[](L);done", "no-piece done"));
  EXPECT_EQ(setup["pages"][0]["plans"][0]["keys"].dump(), R"(["das-left"])");
  EXPECT_EQ(fumen::comment_after("#Q=[](T);#Q=[](S)Z", Piece::T), "#Q=[](S)Z");
  EXPECT_EQ(fumen::comment_after("#Q=what?", Piece::T), "#Q=what?");
}

TEST(Setup, ATThatClearsLinesTakesItsBestSpin) {
  EXPECT_EQ(planned(kMiniWell, {"--all-pages"})["pages"][0]["plans"][0]["spin"], "mini");
  EXPECT_EQ(planned(kMiniWell, {"--all-pages", "--spin", "none"})["pages"][0]["plans"][0]["spin"], "none");
}

TEST(KeyStrip, LightsEachKeyAsThePlayerMakesIt) {
  WellModel model;
  must(model.open({"triple.well", kTripleWell, {}}));
  must(model.apply(well_command::SetKeys{must(parse_keys("right soft-drop das-left cw"))}));
  std::string lit;
  for (; !model.game()->over(); model.move({Transport::Kind::Steps, 1})) {
    const std::optional<std::size_t> key = must(model.key_strip()).lit;
    if (const std::string now = key ? std::to_string(*key) : "-"; !lit.ends_with(now)) lit += now;
  }
  EXPECT_EQ(lit, "-01234");
}

TEST(Spins, AnAttackKeepsTheSpinThatWasAskedFor) {
  WellModel model;
  must(model.open({"mini.well", kMiniWell, {}}));
  must(model.apply(well_command::SetSpin{Spin::Mini}));
  model.move({Transport::Kind::Steps, 21});
  must(model.apply(well_command::Attack{}));
  model.move({Transport::Kind::End});
  EXPECT_EQ(model.flight()->spin, Spin::Mini);
}

TEST(WellScenes, WhatIsNewComesBackAndNeedsVersion2) {
  using namespace well_command;
  for (const WellCommand& command : std::vector<WellCommand>{
           SetRules{TurnRules::SrsPlus}, SetPhysics{{SpawnRow::Guideline}}, SetPhysics{{.gravity = Gravity::Instant}},
           SetSpin{Spin::None}, SetSearch{{.prefer = Prefer::Keys}}, SetKeys{std::vector<WellKey>()},
           SetFilter{Filter::Spin}, PinKick{0}}) {
    WellModel model;
    must(model.apply(command));
    Scene scene = first_scene();
    scene.get<WellState>().document = model.document();
    const std::string text = write_scene(scene);
    EXPECT_EQ(nlohmann::json::parse(text)["pathscope"], 2) << command.index();
    EXPECT_EQ(must(read_scene(text)).get<WellState>().document, model.document()) << command.index();
  }
}

}  // namespace
}  // namespace pathscope::test
