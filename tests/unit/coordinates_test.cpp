#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "app/model/grid/grid_model.h"
#include "app/model/scene/scene_file.h"
#include "core/formats/text_file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

constexpr const char* kFiveByThree = "S...#\n.#...\n...G.\n";

TEST(CellNotation, NamesAndReadsACell) {
  for (const auto& [coordinates, name] : {std::pair(Coordinates::Xy, "4,0"), std::pair(Coordinates::RowColumn, "0,4"),
                                          std::pair(Coordinates::YUp, "4,2")}) {
    const Notation notation{coordinates, 3};
    EXPECT_EQ(notation.name({4, 0}), name);
    EXPECT_EQ(must(notation.parse(name)), (Cell{4, 0}));
  }
  EXPECT_THAT(error_in(Notation{Coordinates::RowColumn, 3}.parse("4")), HasSubstr("ROW,COLUMN"));
}

/// Rewrites each "(x,y)" in a text, by arithmetic of its own.
std::string translated(const std::string& text, std::string_view choice, int height) {
  const std::regex cell(R"(\((\d+),(\d+)\))");
  std::string result;
  std::size_t copied = 0;
  for (std::sregex_iterator match(text.begin(), text.end(), cell); match != std::sregex_iterator(); ++match) {
    const int x = std::stoi((*match)[1]);
    const int y = std::stoi((*match)[2]);
    result += match->prefix().str();
    result += choice == "y-up" ? fmt::format("({},{})", x, height - 1 - y) : fmt::format("({},{})", y, x);
    copied = static_cast<std::size_t>(match->position() + match->length());
  }
  return result + text.substr(copied);
}

/// Every sentence of a run, line by line, and those of its traps.
std::string all_that_is_said(const GridProblem& problem, std::string_view algorithm, Coordinates coordinates) {
  const GridSettings settings{.algorithm = std::string(algorithm), .budget = 60, .coordinates = coordinates};
  const auto run = must(make_run(std::make_shared<const GridProblem>(problem), settings));
  const Narrator& narrator = run->narrator();
  std::string said = narrator.opening(*run);
  for (const Trap& trap : diagnose(run->clone()).finish().traps) said += trap.sentence;
  while (!run->finished()) {
    const auto before = run->clone();
    const std::vector<Event> events = run->step();
    for (const Event& event : events)
      said += narrator.sentence(event, *before, *run) + describe(event, narrator.words());
    said += narrator.summary(events, *before, *run);
  }
  return said;
}

TEST(CellNotation, EverySentenceOfEveryAlgorithmFollowsIt) {
  const GridProblem problem = problem_of("..###../S...#.G/..###../.......");
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    const std::string plain = all_that_is_said(problem, algorithm.name, Coordinates::Xy);
    for (const Coordinates choice : {Coordinates::RowColumn, Coordinates::YUp}) {
      const std::string said = all_that_is_said(problem, algorithm.name, choice);
      EXPECT_NE(said, plain) << algorithm.name;
      EXPECT_EQ(said, translated(plain, name_of(choice), 4)) << algorithm.name;
    }
  }
}

TEST(CellNotation, FlagsAndTextFollowItAndJsonDoesNot) {
  const auto run = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin() + 1, "-");
    return run_cli(std::move(arguments), kFiveByThree);
  };
  EXPECT_THAT(run({"solve", "--coordinates", "row-column", "--start", "1,3"}).out, HasSubstr("path      1,3 2,3\n"));
  EXPECT_THAT(run({"solve", "--coordinates", "y-up", "--start", "3,1"}).out, HasSubstr("path      3,1 3,0\n"));
  const auto answer = nlohmann::json::parse(run({"solve", "--coordinates", "y-up", "--start", "3,1", "--json"}).out);
  EXPECT_EQ(answer["path"].dump(), "[[3,1],[3,2]]");
  EXPECT_EQ(answer["settings"]["coordinates"], "y-up");
  EXPECT_THAT(run({"solve", "--coordinates", "row-column", "--goal", "0,4"}).err, HasSubstr("G at 0,4 is in a wall"));
  EXPECT_THAT(run({"solve", "--coordinates", "y-up", "--start", "0,3"}).err, HasSubstr("S at 0,3 is off the map"));
  EXPECT_THAT(run({"solve", "--coordinates", "polar"}).err, HasSubstr("--coordinates: "));
  const std::string csv = run({"trace", "--format", "csv", "--coordinates", "row-column", "--start", "1,3"}).out;
  EXPECT_THAT(csv, testing::ContainsRegex("step,row,column,sentence.*\n1,1,3,.*--coordinates row-column"));
}

TEST(CellNotation, AScenesEndsStayWhereTheyAreWhateverIsAskedFor) {
  for (const std::string_view saved : kNames<Coordinates>) {
    const std::string scene = fmt::format(
        R"({{"pathscope": 1, "grid": {{"map": ["..S.", "...G", "...."], "settings": {{"coordinates": "{}"}}}}}})",
        saved);
    const auto solution = nlohmann::json::parse(run_cli({"solve", "-", "--json"}, scene).out);
    EXPECT_EQ(solution["path"].dump(), "[[2,0],[3,1]]");
    EXPECT_EQ(solution["settings"].value("coordinates", "xy"), saved);
    EXPECT_THAT(run_cli({"solve", "-", "--coordinates", "xy"}, scene).out, HasSubstr("path      2,0 3,1\n"));
    EXPECT_THAT(run_cli({"solve", "-", "--coordinates", "row-column"}, scene).out, HasSubstr("path      0,2 1,3\n"));
    EXPECT_THAT(run_cli({"solve", "-", "--coordinates", "y-up", "--goal", "3,2"}, scene).out,
                HasSubstr("path      2,2 3,2\n"));
  }
}

TEST(CellNotation, IsSavedForEachStopAndOnlyIfItIsNotTheDefault) {
  Scene scene = first_scene();
  scene.get<GridState>().document.rivals.emplace_back();
  EXPECT_THAT(write_scene(scene), testing::Not(HasSubstr("coordinates")));
  scene.lesson.stops.push_back({"In x,y", scene.get<GridState>()});
  scene.get<GridState>().document.set_coordinates(Coordinates::YUp);
  const Scene read = must(read_scene(write_scene(scene)));
  for (const GridSettings& racer : read.get<GridState>().document.racers())
    EXPECT_EQ(racer.coordinates, Coordinates::YUp);
  for (const GridSettings& racer : std::get<GridState>(read.lesson.stops[0].state).document.racers())
    EXPECT_EQ(racer.coordinates, Coordinates::Xy);
}

TEST(CellNotation, ASlideSaysWhichItIs) {
  const TempFolder folder;
  const std::string slide = (folder.path() / "slide.svg").string();
  ASSERT_EQ(run_cli({"render", "-", "--coordinates", "y-up", "-o", slide}, kFiveByThree).status, 0);
  EXPECT_THAT(must(read_file(slide)),
              testing::AllOf(HasSubstr("from (0,0) at the bottom left"), HasSubstr("(3,0) is G")));
}

TEST(CellNotation, ThePaneKeepsItsPlaceAndKeepsTheChoice) {
  GridModel model;
  const GridDocument document{std::make_shared<const GridProblem>(problem_of("..S../...../....G")), {}};
  must(model.load(document));
  must(model.apply(grid_command::GoTo{{0, 1}}));
  must(model.apply(grid_command::SetCoordinates{Coordinates::RowColumn}));
  EXPECT_EQ(model.search().moment().position, (Position{0, 1}));
  EXPECT_THAT(model.sentence(), HasSubstr("(0,2)"));

  must(model.race(race_command::AddRacer{}));
  model.move({Transport::Kind::Seek, 2});
  must(model.apply(grid_command::SetCoordinates{Coordinates::YUp}));
  for (const std::size_t lane : {0U, 1U}) {
    EXPECT_EQ(model.lanes()[lane].moment().position, Position{2});
    EXPECT_EQ(model.lanes()[lane].moment().run->narrator().words().name(id_of(Cell{2, 0})), "2,2");
  }
  model.undo();
  EXPECT_EQ(model.settings().coordinates, Coordinates::YUp);
  must(model.open({"map.txt", "S.\n.G\n", {}}));
  EXPECT_EQ(model.settings().coordinates, Coordinates::YUp);
  must(model.show(GridState{document}));
  EXPECT_EQ(model.settings().coordinates, Coordinates::Xy);
}

}  // namespace
}  // namespace pathscope::test
