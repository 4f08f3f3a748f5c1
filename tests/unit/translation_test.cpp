#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/catalogue.h"
#include "core/formats/file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Command = std::vector<std::string>;

/// A language in which every letter is a tilde, so that any word left in an output has bypassed the catalogue.
std::string in_tildes(const Message& message) {
  std::string text(message.english);
  bool in_placeholder = false;
  for (char& c : text) {
    in_placeholder = c == '{' || (in_placeholder && c != '}');
    if (!in_placeholder && std::isalpha(static_cast<unsigned char>(c)) != 0) c = '~';
  }
  return text;
}

CliResult run_translated(const Command& command, const std::string& input = "") {
  use_translation(in_tildes);
  CliResult result = run_cli(command, input);
  use_translation({});
  return result;
}

Command with(Command command, const Command& more) {
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

/// The lower-case words of a text, apart from the settings, which are given as flags from "--algo" to a line's end.
std::set<std::string> english_in(const std::string& text) {
  std::set<std::string> found;
  for (const std::string_view line : split(text, '\n')) {
    std::string letters(line.substr(0, line.find("--algo")));
    std::ranges::replace_if(letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    for (const std::string_view word : words(letters)) {
      // Like g, h and f, rhs is a symbol.
      if (word.size() > 2 && word != "rhs" && word.find_first_not_of('o') != std::string_view::npos)
        found.emplace(word);
    }
  }
  return found;
}

/// With the values that are sentences for people taken out.
Json for_programs(Json report) {
  if (!report.is_structured()) return report;
  for (const auto& [key, value] : report.items()) {
    const bool for_people = key == "sentence" || key == "reason" || key == "name" || key == "caution" ||
                            key == "wrong_steps" || key == "faults";
    value = for_people ? Json() : for_programs(value);
  }
  return report;
}

std::vector<Command> commands_to_translate() {
  const std::string cup = example_path("cup.txt");
  const std::string walkers = example_path("two-walkers.txt");
  const std::string well = example_path("case-3.well");
  std::vector<Command> all{{"solve", well},
                           {"trace", example_path("case-1.well")},
                           {"compare", cup, "--algo", "greedy", "--algo", "bfs"},
                           {"check", walkers, "-"},
                           {"plan", well},
                           {"plan", well, "--all"},
                           {"plan", well, "--waypoints", "4,18,0,v"},
                           {"well", well},
                           {"rank", well},
                           {"perft", "empty", "T"},
                           {"play", "--pieces", "3", "--attack-every", "5"},
                           {"trade-off", "--pieces", "2"},
                           {"hunt", "--algo", "fixed-scan"}};
  for (const Algorithm& algorithm : grid_algorithms()) {
    for (const char* name : {"solve", "trace"})
      all.push_back({name, walkers, "--algo", std::string(algorithm.name), "--budget", "30"});
  }
  return all;
}

TEST(Translation, WhatCommandsSayToPeopleComesFromTheCatalogue) {
  std::vector<Command> commands = commands_to_translate();
  commands.push_back({"play", "--pieces", "3", "--attack-every", "5", "--gravity-every", "4", "--narrate"});
  for (const Command& command : commands) {
    const CliResult result = run_translated(command, "(0,0) (1,1)");
    EXPECT_LT(result.status, 2) << result.err;
    EXPECT_THAT(result.out, HasSubstr("~~")) << command.front();
    EXPECT_THAT(english_in(result.out), testing::IsEmpty()) << result.out.substr(0, 1500);
  }
}

TEST(Translation, SoDoErrors) {
  for (const char* map :
       {"", "S.?\n..G", "S..\n...", "S,0,0\n0,G\n0,0,0", "type octile\nheight 2\nwidth 2\nmap\n..\n"}) {
    const CliResult result = run_translated({"solve", "-"}, map);
    EXPECT_EQ(result.status, 2) << map;
    EXPECT_THAT(english_in(result.err), testing::IsSubsetOf({"pathscope", "wall", "free", "start", "goal"}))
        << result.err;
  }
}

TEST(Translation, LeavesJsonAsItIs) {
  for (const Command& command : commands_to_translate()) {
    const Command as_json = with(command, {"--json"});
    EXPECT_EQ(for_programs(Json::parse(run_translated(as_json, "(0,0) (1,1)").out)),
              for_programs(Json::parse(run_cli(as_json, "(0,0) (1,1)").out)))
        << command.front();
  }
}

TEST(Translation, LeavesCsvAndSavedFilesAsTheyAre) {
  const std::string cup = example_path("cup.txt");
  // The sentence is the fourth column, and the queues come after it.
  const auto without_sentences = [](const std::string& csv) {
    std::string kept(csv.substr(0, csv.find('\n')));
    for (const std::string_view line : split(csv, '\n')) kept += line.substr(std::min(line.size(), line.rfind(".\",")));
    return kept;
  };
  const Command csv{"trace", cup, "--format", "csv", "--budget", "5"};
  const std::string plain = without_sentences(run_cli(csv).out);
  EXPECT_THAT(plain, AllOf(HasSubstr("start,searched"), HasSubstr(" f=")));
  EXPECT_EQ(without_sentences(run_translated(with(csv, {"--queue-names", "open-closed"})).out), plain);

  std::vector<Command> saving{{"link", cup}, {"well", example_path("case-1.well"), "--plain"}};
  for (const char* format : {"txt", "csv", "map", "py"}) saving.push_back({"convert", cup, "--format", format});
  for (const Command& command : saving) EXPECT_EQ(run_translated(command).out, run_cli(command).out) << command.back();

  const TempFolder folder;
  run_cli({"worksheet", "--count", "1", "-o", folder.path() / "plain"});
  run_translated({"worksheet", "--count", "1", "-o", folder.path() / "translated"});
  EXPECT_EQ(must(read_file(folder.path() / "translated/problem-01.pathscope")),
            must(read_file(folder.path() / "plain/problem-01.pathscope")));
  EXPECT_THAT(must(read_file(folder.path() / "translated/worksheet.html")),
              AllOf(HasSubstr("~~~"), Not(HasSubstr("Hand in")), Not(HasSubstr("Searched"))));
}

TEST(QueueNamesFlag, RenamesTheQueuesForOneCommand) {
  const std::string map = example_path("two-walkers.txt");
  const Command words{"--queue-names", "frontier-explored"};
  for (const Command& command :
       {Command{"trace", map}, {"solve", map}, {"compare", map, "--algo", "bfs", "--algo", "dfs"}}) {
    EXPECT_THAT(run_cli(with(command, words)).out,
                AllOf(HasSubstr("Frontier"), Not(HasSubstr("Start")), Not(HasSubstr("Searched"))));
    EXPECT_THAT(run_cli(command).out, AllOf(HasSubstr("Start"), Not(HasSubstr("Frontier"))));
  }
  EXPECT_EQ(for_programs(Json::parse(run_cli(with({"trace", map, "--json"}, words)).out)),
            for_programs(Json::parse(run_cli({"trace", map, "--json"}).out)));
  EXPECT_THAT(run_cli({"trace", map, "--queue-names", "fringe"}).err,
              HasSubstr("--queue-names: 'fringe' is not one of"));

  const TempFolder folder;
  run_cli(with({"worksheet", "--count", "1", "-o", folder.path()}, words));
  EXPECT_THAT(must(read_file(folder.path() / "worksheet.html")),
              AllOf(HasSubstr("add X to Explored"), Not(HasSubstr("Searched"))));
  run_cli(with({"render", map, "--step", "1", "-o", folder.path() / "slide.svg"}, words));
  EXPECT_THAT(must(read_file(folder.path() / "slide.svg")), HasSubstr("added to Frontier"));
}

}  // namespace
}  // namespace pathscope::test
