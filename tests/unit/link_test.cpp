#include "app/model/scene/link.h"

#include <gmock/gmock.h>

#include "app/model/grid/grid_model.h"
#include "app/model/scene/page_export.h"
#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "app/model/workspace.h"
#include "core/formats/file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

// Made with Python's zlib and base64.
constexpr std::string_view kCorridorLink =
    "https://example.edu/p.html#scene="
    "eJyrVipILMkoTs4vSFWyMtRRSi_KTFGyqlbKTSxQsopWCtbT03NXitVRKk4tKcnMSy8GySXmpOcrWSklpRUr1QJlSlKBSo1qawGNYxfe";

std::string after_pasting(Workspace& workspace, const std::string& text) {
  workspace.apply(command::Paste{text});
  while (workspace.work()) {
  }
  return workspace.notice() ? workspace.notice()->text : "";
}

TEST(Link, OneMadeElsewhereOpensAtItsStepEvenIfMailHasBrokenTheLine) {
  Workspace workspace;
  after_pasting(workspace, " " + std::string(kCorridorLink).insert(60, "\r\n") + "\n");
  EXPECT_EQ(workspace.pane<GridModel>().to_text(), "S...G\n");
  EXPECT_EQ(workspace.pane<GridModel>().search().moment().position, Position{2});
  EXPECT_THAT(run_cli({"solve", std::string(kCorridorLink), "--json"}).out, HasSubstr("\"bfs\""));
}

TEST(Link, TheSentenceRoundOneIsNoPartOfIt) {
  const std::string link(kCorridorLink);
  for (const std::string& typed : {link + ".", "<" + link + ">", "(" + link + "),", '"' + link + '"'})
    EXPECT_EQ(must(read_link(typed)), must(read_link(link))) << typed;
  EXPECT_EQ(must(read_link("<p.html#lesson=ties>.")), must(find_lesson("ties"))->bytes);
}

TEST(Link, IsMadeOfAMapOrAWellToo) {
  Workspace workspace;
  after_pasting(workspace, run_cli({"link", "-"}, "S#.\n..G\n").out);
  EXPECT_EQ(workspace.pane<GridModel>().to_text(), "S#.\n..G\n");
  const TempFolder folder;
  after_pasting(workspace, run_cli({"link", folder.write("a.well", "XXX****XX.\n")}).out);
  EXPECT_EQ(workspace.active(), Pane::Well);
  EXPECT_THAT(workspace.pane<WellModel>().to_text(), HasSubstr("XXX****XX."));
  EXPECT_THAT(run_cli({"link", "-"}, "S#.\n...\n").err, HasSubstr("no goal"));
}

TEST(Link, OpensOnAStopOnlyIfItWasCopiedThere) {
  const auto reopens_on_stop = [](const Workspace& from) {
    Workspace other;
    after_pasting(other, must(write_link("p.html", write_scene(from.scene()))));
    EXPECT_EQ(write_scene(other.scene()), write_scene(from.scene()));
    return other.on_stop();
  };
  for (const char* lesson : {"p.html#lesson=greedy-in-a-cup", "p.html#lesson=attack"}) {
    Workspace workspace;
    after_pasting(workspace, lesson);
    for (std::size_t stop = workspace.lesson().stops.size() - 1; stop > 0; --stop) {
      workspace.apply(command::GoToStop{stop});
      EXPECT_TRUE(reopens_on_stop(workspace)) << lesson << stop;
      workspace.apply(command::Move{workspace.active(), {Transport::Kind::Steps, -1}});
      EXPECT_FALSE(reopens_on_stop(workspace)) << lesson << stop;
    }
  }
}

TEST(Link, CarriesEveryLessonAtEveryStop) {
  for (const BuiltInLesson& lesson : built_in_lessons()) {
    EXPECT_EQ(must(write_link("p.html#old", lesson.bytes)), "p.html#lesson=" + lesson.name);
    Scene scene = must(read_scene(lesson.bytes));
    for (std::size_t stop = 0; stop < scene.lesson.stops.size(); ++stop) {
      scene.go_to(stop);
      const std::string link = must(write_link("p.html", write_scene(scene)));
      EXPECT_EQ(write_scene(must(read_scene(must(read_link(link))))), write_scene(scene));
      EXPECT_LT(link.size(), 2000U) << lesson.name;
    }
  }
}

TEST(Link, AnyCutOrChangedLetterIsNoticedAndChangesNothing) {
  Workspace workspace;
  const std::string before = write_scene(workspace.scene());
  const std::string link(kCorridorLink);
  for (std::size_t at = link.find('=') + 1; at + 1 < link.size(); ++at) {
    std::string changed = link;
    changed[at] = changed[at] == 'A' ? 'z' : 'A';
    for (const std::string& bad : {link.substr(0, at), changed})
      EXPECT_THAT(after_pasting(workspace, bad), HasSubstr("The link: its scene is damaged")) << bad;
  }
  EXPECT_THAT(after_pasting(workspace, "p.html#lesson=knots"), HasSubstr("no lesson 'knots'"));
  EXPECT_EQ(write_scene(workspace.scene()), before);
  EXPECT_THAT(run_cli({"solve", link.substr(0, 50)}).err,
              testing::StartsWith("pathscope: the link: its scene is damaged"));
}

TEST(Link, ALargeSceneIsRefused) {
  Random random(1);
  std::string notes(60'000, ' ');
  for (char& letter : notes) letter = static_cast<char>(random.between('a', 'z'));
  for (const std::string& text : {notes, std::string(kMostLinkedSceneBytes, 'a')}) {
    const CliResult result = run_cli({"link", "-"}, R"({"pathscope": 1, "notes": ")" + text + "\"}");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("too large for a link"));
  }
}

TEST(Link, AMapOrASceneThatQuotesOneIsNotOne) {
  EXPECT_FALSE(looks_like_link("#S.\n#.G\n"));
  EXPECT_FALSE(looks_like_link(R"({"pathscope": 1, "notes": "see p.html#lesson=ties"})"));
}

TEST(LinkCommand, TakesTheSearchFlags) {
  const std::string cup = example_path("cup.txt");
  const std::vector<std::vector<std::string>> cases{{cup, "--algo", "greedy", "--moves", "4", "--goal", "20,1"},
                                                    {"lesson:ties", "--stop", "2", "--ties", "newest"},
                                                    {example_path("romania.dot"), "--algo", "bfs"},
                                                    {example_path("case-3.well"), "--algo", "bfs", "--pane", "well"}};
  for (const std::vector<std::string>& given : cases) {
    const auto answer = [&](const std::string& name) {
      std::vector<std::string> command = given;
      command.insert(command.begin(), name);
      return run_cli(command).out;
    };
    const std::string link(trim(answer("link")));
    EXPECT_THAT(answer("solve"), testing::HasSubstr("--algo"));
    EXPECT_EQ(run_cli({"solve", link, "--pane",
                       given.back() == "well" ? "well"
                       : given.size() == 3    ? "graph"
                                              : "grid"})
                  .out,
              answer("solve"));
  }
  const std::string embedded = run_cli({"link", cup, "--embed", "--step", "7", "--page", "a.html?v=2#old"}).out;
  EXPECT_THAT(embedded, testing::StartsWith("a.html?v=2&embed#scene="));
  EXPECT_EQ(must(read_scene(must(read_link(embedded)))).get<GridState>().place.search.step, 7);
}

TEST(LinkCommand, OneToEmbedGivesAwayNothingOfItsLesson) {
  const auto linked = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"link", "lesson:any-angle", "--embed"});
    return must(read_scene(must(read_link(run_cli(std::move(flags)).out))));
  };
  const Scene second = linked({"--stop", "2"});
  EXPECT_TRUE(second.lesson.stops.empty());
  EXPECT_EQ(second.lesson.notes, "");
  EXPECT_EQ(second.get<GridState>().document.settings.algorithm, "theta");
  EXPECT_EQ(linked({}).get<GridState>().document.problem->grid.width(), 12);
  EXPECT_EQ(linked({"--stop", "2", "--step", "end"}).get<GridState>().place.search.step, kNoLimit);
  EXPECT_THAT(run_cli({"link", "lesson:ties", "--shade", "on"}).err, testing::HasSubstr("not expected: --shade on"));
}

TEST(PageCommand, PutsASceneInThePageAsInertText) {
  const TempFolder folder;
  const std::string slot = R"(<script type="text/plain" id="scene">)";
  const std::string page =
      folder.write("pathscope.html", R"(<title></title><script type="text/plain" id="language"></script>)" + slot +
                                         "an older scene</script><p>");
  const std::string scene = folder.write("a.pathscope", R"({"pathscope": 1, "title": "</script><b>"})");
  const std::string out = folder.path() / "out.html";
  ASSERT_EQ(run_cli({"page", scene, "--html", page, "-o", out}).err, "");
  const std::string written = must(read_file(out));
  EXPECT_THAT(written, testing::StartsWith("<title>&lt;/script&gt;&lt;b&gt;</title>"));
  const std::size_t first = written.find(slot) + slot.size();
  const std::size_t end = written.find('<', first);
  EXPECT_EQ(written.substr(end), "</script><p>");
  EXPECT_EQ(must(read_scene_of_page(written.substr(first, end - first))).lesson.title, "</script><b>");
  EXPECT_THAT(error_in(read_scene_of_page(written.substr(first, 20))), testing::HasSubstr("damaged"));
  EXPECT_THAT(run_cli({"page", scene, "--html", scene, "-o", out}).err, testing::HasSubstr("not the page"));
  EXPECT_THAT(run_cli({"page", scene, "--html", page, "-o", page}).err, testing::HasSubstr("will not write over"));
}

}  // namespace
}  // namespace pathscope::test
