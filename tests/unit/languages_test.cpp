#include "app/model/languages.h"

#include <gmock/gmock.h>
#include <utf8cpp/utf8.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "app/cli/cli.h"
#include "app/model/plural_forms.h"
#include "app/model/scene/lessons.h"
#include "app/model/teach_jobs.h"
#include "app/model/workspace.h"
#include "core/formats/csv.h"
#include "core/formats/file.h"
#include "core/picture/font.h"
#include "core/teach/homework/senders.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Arguments = std::vector<std::string>;

const Language& chinese() { return *must(find_language("zh")); }

CliResult in_chinese(Arguments command, const std::string& input = "") {
  command.insert(command.end(), {"--lang", "zh"});
  return run_cli(command, input);
}

class Languages : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"LANG", "LC_MESSAGES", "LC_ALL", "LANGUAGE"}) unsetenv(name);
  }
  void TearDown() override {
    SetUp();
    use_language(languages().front());
  }
};

TEST_F(Languages, FollowTheEnvironmentAsGettextDoes) {
  EXPECT_EQ(system_language().tag, "en");
  setenv("LANGUAGE", "fr:zh_CN", 1);
  EXPECT_EQ(system_language().tag, "en") << "the plain locale overrules LANGUAGE";
  setenv("LANG", "en_GB.UTF-8", 1);
  EXPECT_EQ(system_language().tag, "zh");
  unsetenv("LANGUAGE");
  setenv("LC_MESSAGES", "zh_CN.UTF-8", 1);
  EXPECT_EQ(system_language().tag, "zh");
  setenv("LC_ALL", "de_DE.UTF-8", 1);
  EXPECT_EQ(system_language().tag, "en");
  EXPECT_EQ(first_language("de,zh-Hans-CN,en").tag, "zh");
  EXPECT_EQ(first_language("en-US,zh").tag, "en");
}

TEST_F(Languages, APipeGetsEnglishUnlessAsked) {
  setenv("LANG", "zh_CN.UTF-8", 1);
  const Arguments solve{"solve", example_path("cup.txt")};
  const auto on_a_terminal = [](const Arguments& command) {
    std::istringstream in;
    std::ostringstream out;
    cli::Streams streams{&in, &out, &out};
    streams.to_terminal = true;
    cli::run(command, streams);
    return out.str();
  };
  const std::string english = run_cli(solve).out;
  EXPECT_THAT(english, AllOf(HasSubstr("cost"), Not(HasSubstr("代价"))));
  EXPECT_THAT(in_chinese(solve).out, AllOf(HasSubstr("代价"), Not(HasSubstr("cost"))));
  EXPECT_EQ(on_a_terminal(solve), in_chinese(solve).out);
  EXPECT_EQ(on_a_terminal({"--lang=en", "solve", example_path("cup.txt")}), english);
  EXPECT_THAT(in_chinese({"--help"}).out, HasSubstr("搜索"));
  EXPECT_THAT(run_cli({"solve", "--lang", "tlh"}).err, HasSubstr("--lang: 'tlh' is not one of en, zh"));
}

TEST_F(Languages, WhatProgramsReadIsTheSameInChinese) {
  const std::string cup = example_path("cup.txt");
  const std::string well = example_path("case-3.well");
  for (const Arguments& command : {Arguments{"solve", cup, "--algo", "greedy", "--json"},
                                   {"trace", cup, "--json"},
                                   {"trace", cup, "--format", "json"},
                                   {"compare", cup, "--algo", "bfs", "--algo", "dfs", "--json"},
                                   {"plan", well, "--all", "--json"},
                                   {"lessons", "--json"},
                                   {"convert", cup, "--format", "csv"}}) {
    const CliResult english = run_cli(command);
    EXPECT_EQ(english.status, 0) << english.err;
    EXPECT_EQ(in_chinese(command).out, english.out) << command.front();
  }
  const std::string link = run_cli({"link", "lesson:ties", "--stop", "2"}).out;
  EXPECT_EQ(in_chinese({"link", "lesson:ties", "--stop", "2"}).out,
            "pathscope.html?lang=zh" + link.substr(link.find('#')));
}

TEST_F(Languages, AFlagHoldsUntilTheUserChoosesAndOnlyTheChoiceIsKept) {
  Workspace workspace;
  std::string stored;
  workspace.store_preferences_with([&](const Preferences& changed) { stored = write_preferences(changed); });
  workspace.offer_languages(languages().front(), &chinese());
  EXPECT_EQ(tr("File"), "文件");
  EXPECT_EQ(stored, "");
  workspace.apply(command::ChooseLanguage{"en"});
  EXPECT_EQ(tr("File"), "File");
  EXPECT_EQ(read_preferences(stored).language, "en");
  workspace.offer_languages(chinese(), nullptr);
  EXPECT_EQ(tr("File"), "File");
  workspace.apply(command::ChooseLanguage{});
  EXPECT_EQ(tr("File"), "文件");
}

TEST_F(Languages, EveryLessonIsInChineseAndStillAsks) {
  use_language(chinese());
  for (const BuiltInLesson& lesson : built_in_lessons()) {
    EXPECT_NE(in_chosen_words(lesson.question), lesson.question);
    EXPECT_TRUE(is_question(in_chosen_words(lesson.question))) << lesson.name;
  }
  EXPECT_EQ(in_chosen_words("Cost"), "Cost") << "a teacher's own caption is not looked up";
}

TEST_F(Languages, NoSpaceStandsBetweenChineseWords) {
  use_translation([](const Message& /*message*/) { return "向 {move} 移动 {a} {b}"; });
  EXPECT_EQ(tr("", {{"move", "北"}, {"a", "甲"}, {"b", "乙"}}), "向北移动甲 乙");
  EXPECT_EQ(tr("", {{"move", "G"}, {"a", 1}, {"b", ""}}), "向 G 移动 1 ");
  use_translation({});
  EXPECT_EQ(paragraph({"到了。", "对吗？", "Yes.", "No."}), "到了。对吗？Yes. No.");
}

TEST_F(Languages, EveryCharacterOfEachIsInTheFonts) {
  const Typefaces faces = embedded_typefaces();
  std::size_t checked = 0;
  for (const Language& language : languages()) {
    const std::u32string all = utf8::utf8to32(language.file);
    for (const char32_t character : std::set(all.begin(), all.end())) {
      if (character < ' ') continue;
      const std::string text = utf8::utf32to8(std::u32string(1, character));
      EXPECT_TRUE(faces.spans_of({.text = text}).at(0).font->has(character)) << text << " in " << language.tag;
      ++checked;
    }
  }
  EXPECT_GT(checked, 800U);
}

TEST(Translations, AreReadAsGettextWritesThem) {
  const Translation polish = read_translation(R"(msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"

msgid "file"
msgid_plural "files"
msgstr[0] "plik"
msgstr[1] "pliki"
msgstr[2] "plików"

msgctxt "queue"
msgid "Open"
msgstr ""
"\"Otw"
"arte\""

#, fuzzy
msgid "Save"
msgstr "Zgadnięte"
)");
  // The example in gettext's manual.
  for (const auto& [count, form] :
       {std::pair{1, "plik"}, {2, "pliki"}, {5, "plików"}, {12, "plików"}, {22, "pliki"}, {25, "plików"}})
    EXPECT_EQ(polish({"", "file", "files", count}), form) << count;
  EXPECT_EQ(polish({"queue", "Open", ""}), "\"Otwarte\"");
  EXPECT_EQ(polish({"", "Open", ""}), "Open");
  EXPECT_EQ(polish({"", "Save", ""}), "Save");
  EXPECT_EQ(plural_form("n != 1", 0), 1);
  EXPECT_EQ(plural_form("0", 7), 0);
}

TEST(FullWidth, GivesWhatPlainSignsGive) {
  const std::string cup = example_path("cup.txt");
  const std::string well = example_path("case-3.well");
  struct Pair {
    Arguments wide;
    Arguments plain;
    std::string wide_input;
    std::string plain_input;
  };
  const Arguments piped{"solve", "-", "--json"};
  const Arguments check{"check", example_path("two-walkers.txt"), "-", "--json"};
  for (const auto& [wide, plain, wide_input, plain_input] : std::vector<Pair>{
           {{"solve", cup, "--start", "（１，２）", "--weight", "１。５", "--algo", "ＡＳＴＡＲ", "--order",
             "N，E，S，W", "--moves", "４"},
            {"solve", cup, "--start", "1,2", "--weight", "1.5", "--algo", "astar", "--order", "N,E,S,W", "--moves",
             "4"},
            "",
            ""},
           {{"plan", well, "--keys", "ｃｗ、left×２"}, {"plan", well, "--keys", "cw left left"}, "", ""},
           {{"plan", well, "--waypoints", "４，１８，０，ｖ"}, {"plan", well, "--waypoints", "4,18,0,v"}, "", ""},
           {{"perft", "empty", "ＴＩ", "--json"}, {"perft", "empty", "TI", "--json"}, "", ""},
           {{"drive", cup, "--paint", "２：１，１"}, {"drive", cup, "--paint", "2:1,1"}, "", ""},
           {check, check, "（０，０）　（１，１）", "(0,0) (1,1)"},
           {piped, piped, "S，0，0\n0，１，G\n", "S,0,0\n0,1,G\n"},
           {piped, piped, "北京，天津，１２\n天津,济南，３．５\n起点：北京\n终点：济南\nh（天津）＝３\n",
            "北京,天津,12\n天津,济南,3.5\nstart: 北京\ngoal: 济南\nh(天津)=3\n"}}) {
    const auto timeless = [](const CliResult& result) { return result.out.substr(0, result.out.find("\"seconds\"")); };
    const CliResult expected = run_cli(plain, plain_input);
    const CliResult got = run_cli(wide, wide_input);
    EXPECT_LT(expected.status, 2) << expected.err;
    EXPECT_EQ(timeless(got), timeless(expected)) << got.err;
  }
}

TEST(FullWidth, ACommaSeparatesInATypedCsvButNotInASpreadsheetsField) {
  using testing::ElementsAre;
  EXPECT_THAT(must(read_csv("姓名，学号\n张三，7\n", 9)).at(1).fields, ElementsAre("张三", "7"));
  EXPECT_THAT(must(read_csv("name,id\n张三，7\n", 9)).at(1).fields, ElementsAre("张三", "7"));
  EXPECT_THAT(must(read_csv("name,note\n张三,好，很好\n", 9)).at(1).fields, ElementsAre("张三", "好，很好"));
}

TEST(ChineseAnswers, AreMarkedAsEnglishOnesAre) {
  const TempFolder folder;
  const std::string graph = folder.write("a.txt", "北京、天津、12\n天津，济南，33\n起点：北京\n终点：济南\n");
  const std::string rows = "\n1,北京,0,0,0\n2,天津,12,0,12\n3,济南,45,0,44\n";
  const CliResult english = run_cli({"check", graph, "-"}, "step,node,g,h,f" + rows + "Cost: 45");
  EXPECT_EQ(english.status, 1) << english.err;
  for (const std::string header : {"步骤,节点,g,h,f", "序号，扩展节点，g，h，f", "次序,城市,g,h,f"})
    EXPECT_EQ(run_cli({"check", graph, "-"}, header + rows + "总代价：45").out, english.out) << header;
  EXPECT_EQ(run_cli({"check", "lesson:by-hand", "-"}, "第一步：(0,1) 第二步：(1,1)").out,
            run_cli({"check", "lesson:by-hand", "-"}, "(0,1) (1,1)").out);
  EXPECT_THAT(run_cli({"check", "lesson:by-hand", "-"}, "(0,1) (1,1) 或 (0,0)").out, HasSubstr("Doubtful"));
  EXPECT_THAT(run_cli({"drive", graph}).err, HasSubstr("this is a graph"));
  EXPECT_EQ(run_cli({"solve", "-"}, "起,墙,0\n0,0,终\n").out, run_cli({"solve", "-"}, "S#.\n..G\n").out);
}

TEST(ChineseCommands, SayThatAFlagLacksItsValue) {
  EXPECT_THAT(run_cli({"solve", "a.txt", "--lang", "zh", "--algo"}).err, HasSubstr("--algo 需要一个值"));
}

TEST(ChineseAnswers, FindTheirSenders) {
  const SenderIndex index(must(read_roster("姓名，学号\n李四，202402\n王五，202403\n")));
  for (const char* file : {"李四的作业.txt", "李四作业1.txt", "答案（李四）.txt", "２０２４０２.txt"})
    EXPECT_THAT(index.senders_of(file), testing::ElementsAre(0)) << file;
  EXPECT_THAT(index.senders_of("李四光的作业.txt"), testing::IsEmpty());
}

TEST_F(Languages, APredictionsFeedbackIsNeverInTwo) {
  Workspace workspace;
  workspace.apply(command::Predict{true});
  workspace.apply(command::Guess{id_of(Cell{0, 0})});
  const auto feedback = [&] {
    while (workspace.work()) {
    }
    return workspace.quiz()->feedback(workspace.active_pane());
  };
  EXPECT_THAT(feedback(), HasSubstr("(0,0) is"));
  workspace.apply(command::ChooseLanguage{"zh"});
  EXPECT_THAT(feedback(), AllOf(HasSubstr("。"), Not(HasSubstr(" is"))));
}

}  // namespace
}  // namespace pathscope::test
