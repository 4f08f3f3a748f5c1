#include <nlohmann/json.hpp>

#include "app/model/homework.h"
#include "app/model/scene/link.h"
#include "app/model/scene/scene_file.h"
#include "core/formats/csv.h"
#include "core/formats/file.h"
#include "core/teach/homework/senders.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The table of another search, or of the right one, as a student would fill it in.
Table table_by(const Space& space) {
  const auto run = must(space.make_run());
  const Vocabulary words = space.words();
  Table table;
  while (!run->finished()) {
    const Row row = run->start_rows(0, 1).front();
    table.rows.push_back(
        {words.name(row.node), words.figure(row.g), words.figure(must(row.h)), words.figure(must(row.f))});
    run->advance(1);
  }
  for (const NodeId node : run->path()) table.path += words.place(node) + " ";
  table.cost = words.figure(run->cost());
  return table;
}

std::string answers_on(const std::string& link, std::string_view weight = "1") {
  Scene scene = must(read_scene(must(read_link(link))));
  Sheet sheet = must(scene.lesson.sheet);
  for (const Stop& stop : scene.lesson.stops)
    sheet.answers.push_back(table_by(*must(homework_in(stop.state)->with("weight", weight))));
  scene.lesson.sheet = sheet;
  return write_scene(scene);
}

std::vector<CsvRow> rows_of_csv(const std::string& bytes) { return must(read_csv(bytes, 1000)); }

TEST(Grading, AClassOf150GoesFromRosterToGradebook) {
  const TempFolder folder;
  std::vector<std::string> names{"Lee, Ann", "Wu, Ann", "Müller, Zoë", "张三", "Lee, Ann", "=cmd, <b>"};
  while (names.size() < 150) names.push_back(fmt::format("Number{}, Pat", names.size()));
  std::string roster = "\xEF\xBB\xBFStudent,ID,SIS Login ID,Section\r\n    Points Possible,,,\r\n";
  for (std::size_t i = 0; i < names.size(); ++i) roster += fmt::format("\"{}\",{},user{},A\r\n", names[i], 1000 + i, i);
  const std::string homework = (folder.path() / "homework").string();
  const CliResult set =
      run_cli({"worksheet", "--moves", "4", "--point", "trap", "--roster", folder.write("roster.csv", roster), "--page",
               "https://example.edu/p.html", "-o", homework});
  ASSERT_EQ(set.status, 0) << set.err;
  EXPECT_THAT(set.err, HasSubstr("Points Possible"));
  EXPECT_THAT(must(read_file(homework + "/sheet-006-cmd-b.html")),
              AllOf(HasSubstr("&lt;b&gt;"), HasSubstr("example.edu/p.html#scene=")));
  const std::vector<CsvRow> links = rows_of_csv(must(read_file(homework + "/links.csv")));
  ASSERT_EQ(links.size(), 151U);

  // As Canvas names them. Student 10 hands in nothing, 11 two files, 12 a friend's, 13 a picture, and 20 to 29 take h =
  // 0.
  std::filesystem::create_directory(folder.path() / "in");
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::string name = lower_case(names[i]);
    std::erase_if(name, [](char c) { return std::string_view(", <>=").find(c) != std::string_view::npos; });
    const std::string stem = fmt::format("in/{}_{}{}_{}_answers", name, i % 7 == 0 ? "LATE_" : "", 1000 + i, 77000 + i);
    const std::string answers = answers_on(links[(i == 12 ? 14 : i) + 1].fields.back(), i / 10 == 2 ? "0" : "1");
    if (i != 10) folder.write(stem + ".pathscope", i == 13 ? std::string("\x89PNG\0", 5) : answers);
    if (i == 11) folder.write(stem + "-1.pathscope", answers);
  }
  folder.write("in/stranger_9999_88000_answers.txt", "(0,0)");
  const std::string pack = fmt::format("cd '{}' && cmake -E tar cf in.zip --format=zip in", folder.path().string());
  ASSERT_EQ(std::system(pack.c_str()), 0);  // NOLINT(cert-env33-c)

  const std::string grades = (folder.path() / "grades").string();
  const CliResult graded = run_cli({"grade", homework, (folder.path() / "in.zip").string(), "-o", grades});
  ASSERT_EQ(graded.status, 0) << graded.err;
  EXPECT_EQ(run_cli({"grade", homework, (folder.path() / "in").string()}).out, graded.out);
  EXPECT_EQ(must(read_file(grades + "/gradebook.csv")), graded.out);
  EXPECT_TRUE(graded.out.starts_with("\xEF\xBB\xBFstudent,ID,SIS Login ID,status,score,"));
  const std::vector<CsvRow> book = rows_of_csv(graded.out);
  ASSERT_EQ(book.size(), 151U);
  const std::map<std::size_t, std::string> odd{
      {10, "missing"}, {11, "duplicate"}, {12, "doubtful"}, {13, "unreadable"}};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::vector<std::string>& row = book[i + 1].fields;
    EXPECT_EQ(row[0], (i == 5 ? "'" : "") + names[i]);
    EXPECT_EQ(row[3], odd.contains(i) ? odd.at(i) : "graded") << i;
    const bool faultless = i / 10 != 2 && (i == 11 || !odd.contains(i));
    EXPECT_EQ(row.size() > 4 && row[4] == "100", faultless) << i;
  }
  const std::string report = must(read_file(grades + "/class-report.html"));
  EXPECT_THAT(report, AllOf(HasSubstr("<ul><li>taking h = 0: 10 students"), HasSubstr("Missing: Number10, Pat (1010)"),
                            HasSubstr("Unmatched: stranger_9999"), HasSubstr("the sheet of Number14")));
  EXPECT_THAT(must(read_file(grades + "/feedback-number-20-pat-1020.html")), HasSubstr("taking h = 0"));
  EXPECT_THAT(must(read_file(grades + "/feedback-张三-1003.html")), HasSubstr("100 out of 100"));
}

TEST(Grading, RostersAreReadAsTheyAreSaved) {
  for (const char* saved :
       {"Name,Email\nZoë van Dam,z@x.edu\n", "AI 101\n\nName;Email\nZoë van Dam;z@x.edu\n---\n",
        "\xEF\xBB\xBF\"First name\",Surname,\"Email address\",Groups\r\nZoë,van Dam,z@x.edu,\r\n,,,\r\n",
        "姓名;邮箱\r Zoë van Dam ;z@x.edu", "E-mail\tFull Name\nz@x.edu\t\"Zoë\nvan Dam\"\n\n"}) {
    const Roster roster = must(read_roster(saved));
    ASSERT_EQ(roster.students.size(), 1U) << saved;
    EXPECT_EQ(roster.students[0].name, "Zoë van Dam");
    EXPECT_THAT(roster.students[0].ids, ElementsAre("z@x.edu"));
  }
  EXPECT_EQ(must(read_roster("Ann Lee\nAnn Wu\n")).students.size(), 2U);
  EXPECT_THAT(error_in(read_roster("Name\nAnn\nAnn\n")), HasSubstr("lines 2 and 3 are both"));
  EXPECT_THAT(error_in(read_roster("Name\nZo\xEB\n")), HasSubstr("save it as CSV UTF-8"));
  EXPECT_THAT(error_in(read_roster("Name,ID\nLee, Ann,7\n")), HasSubstr("line 2 has more columns"));
  EXPECT_THAT(error_in(read_roster("Ann,7\nBob,8\n")), HasSubstr("should name the columns"));
}

TEST(Grading, AFileGoesToItsSenderAndNeverToANamesake) {
  const SenderIndex index(
      must(read_roster("Name,ID,Email\nAnn Lee,20231001,ann.lee@x.edu\nAnn Wu,20231002,ann@x.edu\nZoë Müller,3,\n"
                       "张三,20231004,\nBo Li,20231005,\nBo Li,20231006,\n")));
  const std::map<std::string, std::set<std::size_t>> senders{
      {"ann.lee.txt", {0}},
      {"ann.wu", {1}},
      {"ann.txt", {1}},
      {"ann.roe.txt", {}},
      {"Lee, Ann - hw2 (1).txt", {0}},
      {"Ann Wu_4711_assignsubmission_file_/ann.lee.txt", {1}},
      {"mullerzoe_LATE_551_9001_a.txt", {2}},
      {"section 1/Zoe\xCC\x88 Mu\xCC\x88ller/problem-3.txt", {2}},
      {"problem-3.txt", {}},
      {"20231004张三.txt", {3}},
      {"libo_551_9001_a.txt", {4, 5}},
      {"libo_20231006_9001_a.txt", {5}}};
  for (const auto& [path, students] : senders) EXPECT_EQ(index.senders_of(path), students) << path;
  EXPECT_THAT(sender_names(std::vector<std::string>{"ann.lee", "ann.wu", "a/bob.txt", "a/cy.txt", "di/problem-1.txt",
                                                    "di/problem-2.txt", "Bo Li_1_assignsubmission_file/x.txt",
                                                    "Bo Li_2_assignsubmission_file/x.txt"}),
              ElementsAre("ann.lee", "ann.wu", "a/bob", "a/cy", "di", "di", "Bo Li (1)", "Bo Li (2)"));
}

TEST(Grading, TypedAnswersAreGradedWithNoRoster) {
  const TempFolder folder;
  const std::string homework = (folder.path() / "homework").string();
  ASSERT_EQ(run_cli({"worksheet", "--pane", "graph", "--count", "2", "-o", homework}).status, 0);
  std::string text = "Ann Lee\n";
  std::string html = "<html><body>";
  for (int number = 1; number <= 2; ++number) {
    const Scene scene = must(read_scene(must(read_file(fmt::format("{}/problem-0{}.pathscope", homework, number)))));
    const Table table = table_by(*homework_in(scene.panes[index_of(scene.active)]));
    text += fmt::format("Problem {}\r\nX,g,h,f\r\n", number);
    html += fmt::format("<p>Problem {}:</p><table><tr><th>X</th><th>g</th><th>h</th><th>f</th></tr>", number);
    for (const TableRow& row : table.rows) {
      text += fmt::format("{},{},{},{}\r\n", row.node, row.g, row.h, row.f);
      html += fmt::format("<tr>\n<td><p>{}</p></td>\n<td>{}</td><td>{}</td><td>{}</td></tr>", row.node, row.g, row.h,
                          row.f);
    }
    text += fmt::format("Path: {}\r\nCost: {}\r\n", table.path, table.cost);
    html += fmt::format("</table><p>Path:&nbsp;{}<br>Cost: {}</p>", table.path, table.cost);
  }
  std::filesystem::create_directories(folder.path() / "in" / "Bo Li_7_assignsubmission_onlinetext_");
  folder.write("in/ann.lee", text);
  folder.write("in/ann.wu", text.substr(0, text.find("Problem 2")));
  folder.write("in/.DS_Store", "x");
  folder.write("in/Bo Li_7_assignsubmission_onlinetext_/onlinetext.html", html);
  std::vector<std::string> scores;
  const Json book = Json::parse(run_cli({"grade", homework, (folder.path() / "in").string(), "--json"}).out);
  for (const Json& row : book["students"])
    scores.push_back(fmt::format("{} {}", row["student"].get<std::string>(), row["score"].dump()));
  EXPECT_THAT(scores, ElementsAre("Bo Li (7) 100", "ann.lee 100", "ann.wu 50"));
  const std::string order = folder.write("order.txt", "0,1 1,1 1,0 0,0 1,0 2,0 3,0 3,1 4,1");
  const std::string scene = folder.write("p.pathscope", must(read_link("#lesson=by-hand")));
  EXPECT_THAT(run_cli({"grade", scene, order, "--given"}).out, HasSubstr("order,graded,100,"));
  EXPECT_THAT(run_cli({"grade", scene, order}).out, HasSubstr("order,graded,23,"));
  EXPECT_THAT(run_cli({"grade", homework, folder.write("cut.zip", "PK\3\4")}).err,
              HasSubstr("cut.zip: the ZIP is empty, damaged"));
  EXPECT_THAT(run_cli({"grade", (folder.path() / "in").string(), homework}).err,
              HasSubstr("has no problem-01.pathscope"));
}

TEST(Grading, AMissingProblemIsNamed) {
  const TempFolder folder;
  const std::filesystem::path homework = folder.path() / "homework";
  ASSERT_EQ(run_cli({"worksheet", "--count", "3", "-o", homework.string()}).status, 0);
  std::filesystem::remove(homework / "problem-02.pathscope");
  EXPECT_THAT(run_cli({"grade", homework.string(), folder.write("ann.txt", "(0,0)")}).err,
              HasSubstr("problem-02.pathscope is missing"));
}

}  // namespace
}  // namespace pathscope::test
