#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "core/formats/file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

Json played_by(const std::string& command, int status, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"play", "--json", "--pieces", "6", "--think", "0", "--timeout", "30", "--bot", command});
  const CliResult result = run_cli(flags);
  EXPECT_EQ(result.status, status) << result.err << result.out;
  return Json::parse(result.out);
}

struct BotLog {
  pid_t process = 0;
  std::vector<Json> messages;

  explicit BotLog(const std::string& path) {
    const std::string text = must(read_file(path));
    for (const std::string_view line : words(text, "\n")) messages.push_back(Json::parse(line));
    process = messages.front().get<pid_t>();
    messages.erase(messages.begin());
  }
  std::ptrdiff_t count(std::string_view type) const {
    return std::ranges::count_if(messages, [&](const Json& message) { return message["type"] == type; });
  }
  bool still_runs() const { return kill(process, 0) == 0; }
};

// The mock keeps its own board and queue, so any slip in what it is told would end in a crash or an objection.
TEST(Bot, PlaysUnderAttackAndIsToldEverything) {
  const TempFolder folder;
  const std::string log = folder.write("log", "");
  const Json game = played_by(mock_bot("good", log), 0, {"--pieces", "30", "--attack-every", "25"});
  EXPECT_EQ(game["pieces"], 30);
  EXPECT_EQ(game["moves"].size(), 30U);
  EXPECT_EQ(game["bot"].dump(), R"({"name":"Mock 1","objections":0,"failure":null})");
  EXPECT_TRUE(std::ranges::any_of(game["moves"], [](const Json& move) { return move["hold"].get<bool>(); }));

  const BotLog told(log);
  const auto attacked = std::count_if(game["moves"].begin(), game["moves"].end() - 1,
                                      [](const Json& move) { return move["attacks"] > 0; });
  EXPECT_GT(attacked, 2);
  EXPECT_EQ(told.count("start"), 1 + attacked);
  EXPECT_EQ(told.count("stop"), 1 + attacked);
  EXPECT_EQ(told.count("play"), 30);
  EXPECT_EQ(told.messages.back()["type"], "quit");
  EXPECT_FALSE(told.still_runs());
}

TEST(Bot, EachKindOfFailureIsNamedAndLeavesNoProcess) {
  for (const auto& [manner, says, pieces, patience] :
       {std::tuple("silent", "no 'info' message within 2 s", 0, "2"),
        {"slow", "no 'suggestion' message within 3 s", 2, "3"},
        {"stumped", "suggests no move", 0, "2"},
        {"crashing", "exit status 1. Its last words: RuntimeError: out of ideas", 2, "30"},
        {"leaving", "exits before the game is over", 2, "30"},
        {"chatty", "It prints 'thinking...', which is not a message", 0, "30"},
        {"flooding", "a line of over 1 MiB", 0, "30"},
        {"fussy", "unsupported_rules", 0, "30"},
        {"garbled", "move 1: x is not a whole number", 0, "30"},
        {"floating", "cannot be reached. The target is floating", 0, "30"},
        {"cheating", "neither in play nor to be had by hold", 0, "30"}}) {
    SCOPED_TRACE(manner);
    const TempFolder folder;
    const std::string log = folder.write("log", "");
    const Json game = played_by(mock_bot(manner, log), 1, {"--timeout", patience});
    EXPECT_THAT(game["bot"]["failure"].get<std::string>(), HasSubstr(says));
    EXPECT_EQ(game["pieces"], pieces);
    EXPECT_FALSE(BotLog(log).still_runs());
  }
  EXPECT_THAT(played_by("./no-such-bot", 1)["bot"]["failure"].get<std::string>(), HasSubstr("not found"));
}

TEST(Bot, OneThatWillNotQuitGoesWithAllThatItStarted) {
  const TempFolder folder;
  const std::string log = folder.write("log", "");
  played_by(mock_bot("deaf", log), 0);
  EXPECT_FALSE(BotLog(log).still_runs());
}

TEST(Bot, LesserFaultsAreToldAndTheGameGoesOn) {
  EXPECT_EQ(played_by(mock_bot("shy"), 0)["bot"]["objections"], 0);
  const Json second = played_by(mock_bot("second-best"), 0);
  EXPECT_EQ(second["bot"]["objections"], 6);
  EXPECT_EQ(second["moves"][5]["objections"][0]["kind"], "unreachable");
  const Json boast = played_by(mock_bot("boastful"), 0)["moves"][0];
  EXPECT_EQ(boast["spin"], "none");
  EXPECT_EQ(boast["objections"][0]["kind"], "wrong-spin");
  EXPECT_THAT(run_cli({"play", "--bot", "true", "--hold", "off"}).err, HasSubstr("always has hold"));
}

TEST(Bot, ColdClearsRecordedGameIsPlayedAndAnsweredAlike) {
  if (!data_path("tbp-exchange.jsonl")) GTEST_SKIP() << "PATHSCOPE_DATA is not set";
  const std::string recorded = must(read_file(must(data_path("tbp-exchange.jsonl"))));
  std::string pieces;
  std::string answers;
  std::vector<nlohmann::json> asked;
  for (const std::string_view line : words(recorded, "\n")) {
    const nlohmann::json entry = nlohmann::json::parse(line);
    const nlohmann::json& message = entry["message"];
    if (entry["from"] == "bot") answers += message.dump() + '\n';
    if (entry["from"] != "bot") asked.push_back(message);
    for (const auto& piece : message.value("queue", nlohmann::json::array())) pieces += piece.get<std::string>();
    pieces += message.value("piece", "");
  }
  // The bot's side is read out a line at a time: its greeting, and then one for each question.
  const TempFolder folder;
  const std::string log = folder.write("log", "0\n");
  const std::string replay = fmt::format(
      R"(exec 3<'{}'; next() {{ read -r line <&3; printf '%s\n' "$line"; }}; next; while read -r got; do printf '%s\n' "$got" >>'{}'; )"
      R"(case $got in *'"rules"'*|*'"suggest"'*) next;; *'"quit"'*) exit;; esac; done)",
      folder.write("answers", answers), log);
  const Json game = played_by(replay, 0, {"--pieces", "14", "--queue", pieces});
  EXPECT_EQ(game["bot"]["objections"], 0);
  EXPECT_EQ(game["moves"][13]["spin"], "full");
  EXPECT_EQ(game["moves"][13]["lines"], 2);

  const BotLog told(log);
  ASSERT_EQ(told.messages.size(), asked.size());
  for (std::size_t i = 0; i < asked.size(); ++i) {
    // These pieces are typed, and those came from bags.
    nlohmann::json ours = told.messages[i];
    for (nlohmann::json* message : {&ours, &asked[i]}) message->erase("randomizer");
    EXPECT_EQ(ours, asked[i]);
  }
}

TEST(Bot, IsToldWhatIsLeftInTheBag) {
  const Json start = tbp::start(Game({.pilot = Pilot::Bot}));
  std::string all = start["randomizer"]["bag_state"][0].get<std::string>();
  for (const Json& piece : start["queue"]) all += piece.get<std::string>();
  std::ranges::sort(all);
  EXPECT_EQ(all, "IJLOSTZ");
}

TEST(Bot, AGameInThePaneSavesWithoutItsCommandAndReplays) {
  WellModel model;
  must(model.apply(well_command::SetGame{{.pieces = 8}}));
  must(model.apply(well_command::StartBot{{mock_bot("second-best"), 0, 30}}));
  for (bool attacked = false; model.bot_running();) {
    model.pass_time(0.125);
    model.work();
    if (!attacked && model.game()->tally().spawned == 3) attacked = model.apply(well_command::Attack{}).has_value();
  }
  EXPECT_EQ(model.bot_failure(), "");
  EXPECT_EQ(model.game()->tally().pieces, 8);
  EXPECT_EQ(model.game()->tally().attacks, 1);
  EXPECT_EQ(model.game()->tally().objections, 8);

  Scene scene = first_scene();
  scene.get<WellState>() = std::get<WellState>(model.state());
  const std::string text = write_scene(scene);
  EXPECT_THAT(text, testing::Not(HasSubstr("mock_bot")));
  WellModel again;
  must(again.show(must(read_scene(text)).get<WellState>()));
  again.move({Transport::Kind::End});
  while (again.work()) continue;
  EXPECT_EQ(again.game()->stack(), model.game()->stack());
  EXPECT_FALSE(again.bot_running());
}

}  // namespace
}  // namespace pathscope::test
