// What a slide shows, read from its SVG, or from its PDF by Poppler.
#include <gmock/gmock.h>

#include <regex>

#include "app/model/scene/lessons.h"
#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "core/formats/text_file.h"
#include "core/picture/canvas.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string slide_svg(std::vector<std::string> arguments, const std::string& input = "") {
  const TempFolder folder;
  const std::string path = (folder.path() / "a.svg").string();
  arguments.insert(arguments.begin(), "render");
  arguments.insert(arguments.end(), {"-o", path});
  EXPECT_EQ(run_cli(arguments, input).err, "");
  return must(read_file(path));
}

/// How many straight lines of a colour there are, each dash counting as one.
std::ptrdiff_t segments_in(const std::string& svg, Rgb colour) {
  std::ptrdiff_t count = 0;
  for (const std::string_view line : split(svg, '\n')) {
    if (line.starts_with("<path") && line.find(fmt::format("stroke=\"#{:06x}\"", colour)) != std::string_view::npos)
      count += std::ranges::count(line, 'M');
  }
  return count;
}

Scene lesson_asking(std::string caption) {
  Scene scene = first_scene();
  scene.get<GridState>() = {{std::make_shared<const GridProblem>(problem_of("..S..G")), settings_of("astar")}, {{1}}};
  scene.lesson = {.title = "Corridors", .stops = {{std::move(caption), scene.get<GridState>()}}};
  scene.stop = 0;
  return scene;
}

TEST(Slide, HasTheTreeTheTurnsAndTheColouringOfItsScene) {
  Scene scene = first_scene();
  scene.get<GridState>() = {{std::make_shared<const GridProblem>(problem_of("S../##./G..")), settings_of("bfs")},
                            {{kNoLimit}}};
  const std::string plain = slide_svg({"-"}, write_scene(scene));
  EXPECT_EQ(segments_in(plain, palette::kMuted), 0);
  EXPECT_THAT(plain, Not(HasSubstr(">order  1<")));

  scene.get<GridState>().look = {.colouring = Colouring::Order, .tree = true, .turning_points = true};
  const std::string svg = slide_svg({"-"}, write_scene(scene));
  EXPECT_EQ(segments_in(svg, palette::kMuted), 6) << "each of the seven free cells but S has a parent";
  EXPECT_THAT(svg, AllOf(HasSubstr(">order  1<"), HasSubstr(">Figures: order<")));
  const std::regex numbered(R"(<text[^>]*#ffffff[^>]*>\d<)");
  EXPECT_EQ(std::distance(std::sregex_iterator(svg.begin(), svg.end(), numbered), std::sregex_iterator()), 2);
  EXPECT_EQ(slide_svg({"-", "--colouring", "queue", "--tree", "off", "--turning-points", "off"}, write_scene(scene)),
            plain);
}

TEST(Slide, HasTheOptimumBesideADetour) {
  const std::vector<std::string> greedy{example_path("cup.txt"), "--algo", "greedy"};
  EXPECT_GT(segments_in(slide_svg(greedy), palette::kGoal), 10);
  EXPECT_EQ(segments_in(slide_svg({greedy[0], "--algo", "greedy", "--traps", "off"}), palette::kGoal), 0);
  EXPECT_EQ(segments_in(slide_svg({greedy[0]}), palette::kGoal), 0);
}

TEST(Slide, HasTheWaypointGraph) {
  const std::string pillar = "S....\n..#..\n....G\n";
  EXPECT_GE(segments_in(slide_svg({"-", "--algo", "waypoint-graph", "--step", "0"}, pillar), palette::kStack), 4);
  EXPECT_EQ(segments_in(slide_svg({"-", "--step", "0"}, pillar), palette::kStack), 0);
}

TEST(Slide, DoesNotGiveAwayWhatAStopAsksFor) {
  const std::string asking = slide_svg({"-"}, write_scene(lesson_asking("Which is next?")));
  EXPECT_THAT(asking, AllOf(HasSubstr(">Which is next?<"), HasSubstr(">Corridors<"), Not(HasSubstr("Next is"))));
  EXPECT_EQ(segments_in(asking, palette::kText), 0);
  EXPECT_GT(segments_in(slide_svg({"-"}, write_scene(lesson_asking("Look."))), palette::kText), 0);
  EXPECT_THAT(slide_svg({"-", "--step", "2"}, write_scene(lesson_asking("Which is next?"))),
              AllOf(HasSubstr("Next is (4,0)"), Not(HasSubstr("Which is next?"))));
}

TEST(Slide, ListsTheQueuesInOrderUnlessThatIsTheAnswer) {
  const std::string ranked = slide_svg({"-", "--step", "1", "--queues"}, "..S..G\n");
  EXPECT_THAT(ranked, AllOf(HasSubstr(">2 open<"), HasSubstr(">1 closed<"), HasSubstr(">5.00<")));
  EXPECT_LT(ranked.find(">3,0<"), ranked.find(">1,0<"));
  const std::string hidden = slide_svg({"-", "--step", "1", "--queues", "--hide-next"}, "..S..G\n");
  EXPECT_LT(hidden.find(">1,0<"), hidden.find(">3,0<"));
  EXPECT_THAT(hidden, AllOf(HasSubstr("Expanded (2,0)"), Not(HasSubstr("Next is"))));
  EXPECT_THAT(slide_svg({"-", "--step", "1"}, "..S..G\n"), Not(HasSubstr(" open<")));
}

TEST(Slide, DropsTheTitleOfALessonThatWasLeft) {
  Scene scene = lesson_asking("Look.");
  scene.stop.reset();
  EXPECT_THAT(slide_svg({"-"}, write_scene(scene)),
              AllOf(HasSubstr(">A*<"), Not(HasSubstr("Corridors")), Not(HasSubstr("Look."))));
}

TEST(Slide, ABareFigureHasTheShapeOfItsMapAndNoWords) {
  const std::string svg = slide_svg({"-", "--bare"}, "S.\n..\n..\n..\n..\n..\n..\n..\n..\n.G\n");
  EXPECT_THAT(svg, AllOf(HasSubstr(R"(width="280" height="514")"), HasSubstr(">G<"), Not(HasSubstr("Searched")),
                         Not(HasSubstr("--algo"))));
  EXPECT_THAT(slide_svg({example_path("case-3.well"), "--bare"}),
              AllOf(HasSubstr(R"(width="308")"), Not(HasSubstr("Poses searched"))));
}

TEST(Slide, EveryLessonIsAPdfWithAPageForEachStop) {
  const TempFolder folder;
  const std::string pdf = (folder.path() / "a.pdf").string();
  const auto squeezed = [](std::string_view text) {
    std::string letters(text);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\n'; });
    return letters;
  };
  for (const BuiltInLesson& built_in : built_in_lessons()) {
    const std::string name = "lesson:" + built_in.name;
    ASSERT_EQ(run_cli({"render", name, "--all-stops", "--queues", "-o", pdf}).err, "");
    ASSERT_EQ(std::system(fmt::format("pdftotext -raw '{0}' '{0}.txt'", pdf).c_str()), 0);
    const std::string text = must(read_file(pdf + ".txt"));
    const std::vector<std::string_view> pages = words(text, "\f");
    const Lesson lesson = must(read_scene(built_in.bytes)).lesson;
    ASSERT_EQ(pages.size(), lesson.stops.size()) << name;
    for (std::size_t i = 0; i < pages.size(); ++i)
      EXPECT_THAT(squeezed(pages[i]),
                  AllOf(HasSubstr(squeezed(lesson.title)), HasSubstr(squeezed(lesson.stops[i].caption))));
  }
}

TEST(Slide, AllStopsRefusesWhatItCannotDo) {
  EXPECT_THAT(run_cli({"render", "lesson:ties", "--all-stops", "-o", "a.png"}).err, HasSubstr("must end in .pdf"));
  EXPECT_THAT(run_cli({"render", "lesson:ties", "--all-stops", "--algo", "bfs", "-o", "a.pdf"}).err,
              HasSubstr("cannot go with --algo"));
  EXPECT_THAT(run_cli({"render", "-", "--all-stops", "-o", "a.pdf"}, "S.G\n").err, HasSubstr("has no stops"));
}

TEST(Slide, AWellTakesTheSearchsFlagsAndRefusesAMaps) {
  const std::string well = example_path("case-3.well");
  EXPECT_THAT(slide_svg({well, "--ties", "oldest"}), HasSubstr("--ties oldest"));
  EXPECT_THAT(run_cli({"render", well, "--tree", "on", "-o", "a.svg"}).err, HasSubstr("--tree is for a map"));
}

TEST(Slide, SaysWhenItsSearchIsFromBeforeAnAttack) {
  EXPECT_THAT(slide_svg({"lesson:attack", "--stop", "4"}), HasSubstr("before the attack"));
  EXPECT_THAT(slide_svg({"lesson:attack", "--stop", "1"}), Not(HasSubstr("before the attack")));
}

TEST(Slide, OfAGameShowsThePieceInPlayAsThePaneDoes) {
  WellModel model;
  WellDocument document = model.document();
  document.autoplay = Autoplay{};
  document.game.pieces = 5;
  must(model.load(document));
  model.move({Transport::Kind::Seek, 40});
  while (model.work()) continue;
  Scene scene = first_scene();
  scene.active = Pane::Well;
  scene.panes[index_of(Pane::Well)] = model.state();
  ASSERT_GT(model.game()->tally().spawned, 1);
  EXPECT_THAT(
      slide_svg({"-"}, write_scene(scene)),
      AllOf(HasSubstr(fmt::format(">The {}'s way", name_of(model.subject().piece))),
            HasSubstr(fmt::format(">tick {} of", model.flight()->ticks)), HasSubstr(model.sentence().substr(0, 30))));
}

TEST(Canvas, WrapsAtSpacesAndNeverInsideACharacter) {
  // A byte is one unit wide.
  const Canvas canvas(light_theme(), 1, estimated_width);
  const auto wrapped = [&](std::string_view text, std::size_t lines) {
    return canvas.wrapped(text, {.height = 2}, 7, lines);
  };
  EXPECT_THAT(wrapped("one two\nthree four", 9), testing::ElementsAre("one two", "three", "four"));
  EXPECT_THAT(wrapped("one two three four", 2), testing::ElementsAre("one two", "thre…"));
  EXPECT_THAT(wrapped("éééééé", 9), testing::ElementsAre("ééé", "ééé"));
  EXPECT_THAT(wrapped(" ", 9), testing::IsEmpty());
}

}  // namespace
}  // namespace pathscope::test
