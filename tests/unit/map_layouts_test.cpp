#include <gmock/gmock.h>
#include <stb_image_write.h>

#include <nlohmann/json.hpp>

#include "core/base/base64.h"
#include "core/base/zlib.h"
#include "core/grid/files/map_file.h"
#include "core/grid/files/map_literal.h"
#include "core/grid/reading/layouts.h"
#include "core/grid/reading/map_reading.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::HasSubstr;

const std::filesystem::path kOneMaze = PATHSCOPE_SOURCE "/tests/fixtures/one-maze";

std::string with_line_ends(std::string text, char from, char to) {
  std::ranges::replace(text, from, to);
  return text;
}

/// The map as `convert` prints it with / between the rows, and then anything that it says after a |.
std::string converted(const std::string& bytes, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"convert", "-"});
  const CliResult result = run_cli(flags, bytes);
  const std::string rows = with_line_ends(std::string(trim(result.out)), '\n', '/');
  constexpr std::string_view kPrefix = "pathscope: standard input: ";
  return result.err.empty() ? rows : fmt::format("{}|{}", rows, trim(result.err).substr(kPrefix.size()));
}

void expect_conversions(std::initializer_list<std::pair<std::string, std::string>> cases) {
  for (const auto& [bytes, expected] : cases) EXPECT_EQ(converted(bytes), expected) << bytes;
}

TEST(OneMaze, CostsSixInEveryForm) {
  int forms = 0;
  for (const auto& entry : std::filesystem::directory_iterator(kOneMaze)) {
    const std::string name = entry.path().filename().string();
    std::vector<std::string> command{"solve", entry.path().string(), "--moves", "4", "--json"};
    if (name == "one-is-open.csv") command.insert(command.end(), {"--legend", "0=wall 1=free"});
    if (name.ends_with(".png")) command.insert(command.end(), {"--cell", "10", "--legend", "green=start"});
    const bool unmarked =
        std::ranges::count(words("array.c list.py numpy.txt one-is-open.csv robot.pgm robot.yaml tiled.tmx"), name) > 0;
    if (unmarked) command.insert(command.end(), {"--start", "1,1", "--goal", "5,3"});
    const CliResult result = run_cli(command);
    ASSERT_EQ(result.status, 0) << name << result.err;
    const auto answer = nlohmann::json::parse(result.out);
    EXPECT_EQ(answer["cost"], 6) << name;
    EXPECT_EQ(answer["path"].front().dump() + answer["path"].back().dump(), "[1,1][5,3]") << name;
    EXPECT_LE(std::ranges::count(result.err, '\n'), 1) << name;
    ++forms;
  }
  EXPECT_EQ(forms, 17);
}

TEST(TextLayout, SpacesAreCellsAndShortRowsAreFreeToTheRight) {
  expect_conversions({
      {"####B#\n#    #\n  A###\n", "####G#/#....#/..S###"},
      {"    ####\n    #S #\n    # G\n    ####\n", "####/#S.#/#.G./####"},
      {"S..#\n.G\n....\n", "S..#/.G../....|guessed that line 2 and any other short row are free to the right"},
      {"# # # #\n# S   #\n# # G #\n", "####/#S.#/##G#|guessed that every other column only parts the cells"},
      {"#####\n# # #\n# # #\n# # #\n#####\n", "#####/#.#.#/#.#.#/#.#.#/#####"},
      {"11111\n1S G1\n11111\n", "#####/#S.G#/#####"},
      {"%%%%%\n%S G%\n%%%%%\n", "#####/#S.G#/#####"},
      {"┌──┐\n│SG│\n└──┘\n", "####/#SG#/####"},
      {"+-----+\n|S | G|\n+-- --+\n|  |  |\n", "#######/#S.#.G#/###.###/#..#..#"},
  });
}

TEST(TextLayout, PassesOverTheLinesAroundTheRows) {
  expect_conversions({
      {"3\nS.#\n...\n#.G\n", "S.#/.../#.G"},
      {"2 3\nS.#\n..G\n", "S.#/..G"},
      {"2x4\nS.#.\n...G\n", "S.#./...G"},
      {"# 3 2\nS.#\n..G\n", "S.#/..G"},
      {"```text\nS.#\n..G\n```\n", "S.#/..G"},
      {"maze = \"\"\"\n#####\n#S G#\n#####\n\"\"\"\n", "#####/#S.G#/#####"},
      {"0 0\nS.#.\n...G\n", "S.#./...G|guessed that line 1, '0 0', is not a row"},
      {"S.#.\n...G\n\nGood luck!\n", "S.#./...G|line 4, 'Good luck!', is not a row"},
  });
}

TEST(TableLayout, LabelsAndCommentsAreNotCells) {
  const std::string labels = "|the first row and the first column are labels";
  expect_conversions({
      {",A,B,C,D\n1,S,0,0,0\n2,0,1,0,0\n3,0,0,0,G\n", "S.../.#../...G" + labels},
      {",0,1,2\n0,S,0,0\n1,0,1,0\n2,0,0,G\n", "S../.#./..G" + labels},
      {"   0  1  2\n0  S  0  0\n1  0  1  0\n2  0  0  G\n", "S../.#./..G" + labels},
      {"Week 3,,,\ny,0,1,2\n0,S,,\n1,,#,\n2,,,G\n", "S../.#./..G" + labels},
      {"A;B;C\nS;0;0\n0;1;G\n", "S../.#G|the first row labels the columns"},
      {"0,1,2\nS,0,0\n0,1,G\n", "S../.#G|guessed that the first row labels the columns"},
      {"0,S,0\n1,0,1\n2,0,0\n3,1,G\n", "S./.#/../#G|guessed that the first column numbers the rows"},
      {"# 3 3\nS 0 0\n0 1 0\n0 0 G\n", "S../.#./..G|guessed that line 1, '# 3 3', is not a row"},
      {"2,3\nS,0,0\n0,1,G\n", "S../.#G"},
      {"2,3,\nS,0,0\n0,1,G\n", "S../.#G|guessed that line 1, '2,3,', is not a row"},
      {"S,1E+00\n0E+00,G\n", "S#/.G"},
      {"#,#,#,\n#,,#,\n#,#,#,\n", "###./#.#./###.|guessed that the empty last column is free cells"},
      {"#,#,#\n#,,#\n#,#,#\n,,\n", "###/#.#/###/...|guessed that the empty last row is free cells"},
      {"+,-,+\n|, ,|\n+,-,+\n", "###/#.#/###"},
  });
  EXPECT_EQ(converted("0,1,2,3\nS,0,4,G\n", {"--keep-labels"}), ".#23/S.4G");
  std::string tall = ",0,1,2";
  for (int row = 0; row < 300; ++row) tall += fmt::format("\n{},1,0,1", row);
  EXPECT_EQ(must(read_map(tall)).grid.height(), 300);
}

TEST(LiteralLayout, FindsTheMapAmongTheCode) {
  const std::string maze = "###/#.#/###";
  expect_conversions({
      {"moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1)]  # it's [eight]\n"
       "def f(a): return g(a[0], {1: 2})\n"
       "maze = np.array([[1., 1., 1.],  # top\n [1., 0., 1.],\n [1., 1., 1.]], dtype=float)\n",
       maze},
      {"/* [[0,0,0],[0,0,0]] */ const m = [\n['#','#','#'], // [0,0,0]\n['#',' ','#'],\n['#','#','#'],\n];", maze},
      {"local m = { -- {0,0,0}\n{1,1,1},{1,0,1},{1,1,1}}", maze},
      {"[1, 1, 1]\n[1, 0, 1]\n[1, 1, 1]\n", maze},
      {"[[#, #, #], [#, ., #], [#, #, #]]", maze},
      {"((True, True, True), (True, False, True), (True, True, True))", maze},
      {"char *rows[] = {\"###\", \"# #\", \"###\"};", maze},
      {"int m[9] = {\n1,1,1,\n1,0,1,\n1,1,1\n};", maze},
      {"a = [[0,0,0],[0,0,0]]\nb = [[1,1,1],[1,0,1],[1,1,1]]",
       maze + "|guessed that the map is the largest of 2 in the code, at line 2"},
      {"m = [[0,0,0],[0,1,0]]\nstart = (0, 2)\nend = (1, 0)\n",
       "..S/G#.|guessed that the code gives its start and goal as row, column"},
      {"m = [[0,0,0],[0,1,0]]\nstart = (2, 0)\nend = (0, 1)\n",
       "..S/G#.|guessed that the code gives its start and goal as x, y"},
      {"Maze (2, 3)\nS.#\n..G\n", "S.#/..G"},
  });
}

TEST(LiteralLayout, NamesWhatIsWrong) {
  expect_conversions({
      {"[[1,1,1],\n [1,0],\n [1,1,1]]", "|line 2, column 2: this row has 2 cells, but the first has 3"},
      {"m = [[1,1,1],\n [1,0,1],\n [1,1", "|line 1: these brackets are never closed; is the text cut short?"},
  });
  std::string tall = "[";
  for (int row = 0; row < 5000; ++row) tall += "[0,1,0],";
  EXPECT_THAT(converted(tall + "]"), HasSubstr("the limit is 4096 by 4096"));
  EXPECT_THAT(converted("[[1 1 1 ... 1 1 1]\n ...\n [1 1 1 ... 1 1 1]]"), HasSubstr("NumPy left the middle out"));
}

TEST(LiteralLayout, ReadsWhatIsCopiedOut) {
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    const GridProblem problem = random_problem(random, 7, round % 2 == 0);
    const Map map{problem.grid, problem.start, problem.goal};
    const std::string code = write_map_literal(map, static_cast<LiteralLanguage>(random.below(3)),
                                               static_cast<Coordinates>(random.below(3)));
    ASSERT_EQ(read_map(code), map) << code;
  }
}

TEST(ThinWallLayout, MakesCellsOfTheWalls) {
  expect_conversions({
      {"o---o---o\n| S |   |\no   o   o\n|     G |\no---o---o\n", "#####/#S#.#/#.#.#/#..G#/#####"},
      {"A maze\n  +  +--+\n  |  |  |\n  |S |  |\n  +--+ G+\n", "#.###/#S#.#/###G#"},
  });
}

TEST(Legend, DefaultsDependOnTheWholeMap) {
  expect_conversions({
      {"S191\n1411\n117G\n", "S.9./.4../..7G|guessed that 1 is a cost like the other digits, and not a wall"},
      {"S101\n0410\n107G\n", "S#.#/.4#./#.7G"},
      {"2,0,1\n0,0,3\n", "S.#/..G|guessed that 2 is S and 3 is G"},
      {"0 1 0\n0 0 1\n", ".#./..#|guessed that 1 is a wall and 0 is free"},
      {"00000\n0S1G0\n00000\n", "...../.S#G./.....|guessed that 1 is a wall and 0 is free"},
      {"#O###\n#   #\n###X#\n", "#.###/#...#/#####|guessed that '#' and 'X' are walls; 'O' and 'space' are free"},
      {".2.\n#3.\n", ".2./#3."},
  });
  EXPECT_THAT(run_cli({"solve", "-"}, ".2.\n#3.\n").err, HasSubstr("2 is S and 3 is G"));
  EXPECT_THAT(converted("0,2,0\n0,3,1\n", {"--start", "0,0", "--goal", "2,0"}), testing::StartsWith("S2G/.3#"));
}

TEST(Legend, OverrulesTheDefaults) {
  EXPECT_EQ(converted("#O###\n# ~ #\n###X#\n", {"--legend", "o=start x=goal ~=3"}), "#S###/#.3.#/###G#");
  EXPECT_EQ(converted("S,0,1\n1,1,G\n", {"--legend", "0=wall,1=free"}), "S#./..G");
  EXPECT_EQ(converted("S,,#\n#,#,G\n", {"--legend", "empty=wall", "--legend", "#=1"}), "S#./..G");
  EXPECT_EQ(converted("S.G\n", {"--legend", "G=start"}), "G.S");
  EXPECT_EQ(converted("S.G\n", {"--legend", "q=wall"}), "S.G|the legend names 'q', which the map lacks");
  EXPECT_EQ(run_cli({"solve", "-", "--legend", "0=lava"}, "S0G").err,
            "pathscope: --legend: 'lava' is not wall, free, start, goal or a cost from 1 to 9\n");
}

TEST(Legend, AnErrorShowsWhatToTry) {
  EXPECT_EQ(converted("~~~~\n~p.~\n~.t~\n"),
            "|line 1, column 1: unknown symbols '~', 'p' and 't'; try --legend \"~=wall p=start t=goal\"");
  EXPECT_THAT(run_cli({"solve", (kOneMaze / "one-is-open.csv").string(), "--start", "1,1", "--goal", "5,3"}).err,
              HasSubstr("the start S at 1,1 is in a wall; if '1' is not a wall, try --legend \"0=wall 1=free\"\n"));
  EXPECT_EQ(converted("S.G\n..G\n"),
            "|line 2, column 3: a second goal G; the first is at 2,0; choose one, as with --goal 2,1");
  EXPECT_EQ(converted("S.G\n..G\n", {"--goal", "2,1"}), "S../..G");
  EXPECT_THAT(run_cli({"solve", "-"}, "%%%%%\n%P..%\n%%%%%\n").err,
              HasSubstr("several goals; choose one, as with --goal 2,1"));
}

TEST(PacmanLayout, IsAsWideAsItsFirstRow) {
  EXPECT_EQ(converted("%%%%%%\n%PGo.%%%\n%%%%%%\n"),
            "######/#S..G#/######|guessed that line 2 ends where the first row does");
  EXPECT_EQ(converted("%%%%\n%P.%\n%%"), "####/#SG#/##..|guessed that line 3, which is short, is free to the right");
}

/// Each letter is a block of pixels: k black, w white, r red, g green, o orange.
std::string picture_of(std::string_view rows, int cell, int noise = 0) {
  const std::map<char, std::array<int, 3>> colours{
      {'k', {0, 0, 0}}, {'w', {255, 255, 255}}, {'r', {255, 0, 0}}, {'g', {0, 255, 0}}, {'o', {255, 136, 0}}};
  const std::vector<std::string_view> lines = split(rows, '/');
  const int width = static_cast<int>(lines[0].size()) * cell;
  const int height = static_cast<int>(lines.size()) * cell;
  Random random(3);
  std::vector<std::uint8_t> pixels;
  for (int i = 0; i < width * height; ++i) {
    for (const int part : colours.at(lines[i / width / cell][i % width / cell]))
      pixels.push_back(static_cast<std::uint8_t>(std::abs(part - random.below(noise + 1))));
  }
  std::string png;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, width, height, 3, pixels.data(), 0);
  return png;
}

TEST(PictureLayout, ColoursAreSymbols) {
  const std::string rows = "gwkww/wwkow/wwwwr";
  const std::string guessed = "|guessed that green is S; red is G; dark colours are walls and light ones are free";
  EXPECT_EQ(converted(picture_of(rows, 1)), "S.#../..#../....G" + guessed);
  EXPECT_EQ(converted(picture_of(rows, 1), {"--legend", "red=start green=goal #FF8800=5"}), "G.#../..#5./....S");
  EXPECT_EQ(converted(picture_of(rows, 8, 20), {"--cell", "8", "--legend", "orange=wall green=s red=g"}),
            "S.#../..##./....G");
  EXPECT_EQ(must(cut_map(picture_of(rows, 8, 20))).proposed_cell, 8);
  EXPECT_THAT(converted(picture_of(rows, 3)), HasSubstr("seems to be drawn for --cell 3"));
  EXPECT_THAT(converted(picture_of("rrrr/rwwr/rrrr", 1)), testing::StartsWith("####/#..#/####|"));
  EXPECT_THAT(converted(picture_of(rows, 1), {"--cell", "4"}), HasSubstr("too small for cells of 4"));
}

TEST(PictureLayout, ReadsBothFormsOfPgm) {
  expect_conversions({{"P2\n# a comment\n3 1\n15\n0 15 1\n", "#.#"},
                      {std::string("P5 2 1 65535\n\0\0\xFF\xFF", 17), "#."},
                      {"P5 2 2 255\nabc", "|byte 14: the PGM is cut short"},
                      {"P5 5000 2 255\nabc", "|the map is 5000 by 2; the limit is 4096 by 4096"}});
}

TEST(RosLayout, GoesByItsThresholds) {
  const TempFolder folder;
  folder.write("m.pgm", "P2 4 1 255 0 100 205 254");
  const auto read = [&](std::string_view more, std::vector<std::string> flags = {}) {
    const std::string yaml = fmt::format("image: /home/robot/m.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n{}", more);
    flags.insert(flags.begin(), {"convert", folder.write("m.yaml", yaml)});
    const CliResult result = run_cli(flags);
    return result.out + result.err;
  };
  EXPECT_EQ(read("occupied_thresh: 0.65\nfree_thresh: 0.196\n"), "###.\n");
  EXPECT_EQ(read("occupied_thresh: 0.65\nfree_thresh: 0.25\n"), "##..\n");
  EXPECT_EQ(read("occupied_thresh: 0.65\nfree_thresh: 0.196\nnegate: 1\n"), ".###\n");
  EXPECT_EQ(read("occupied_thresh: 0.65\nfree_thresh: 0.196\n", {"--legend", "unknown=4"}), "#44.\n");
  EXPECT_THAT(read("occupied_thresh: 0.65\n"), HasSubstr("needs its free_thresh"));
  EXPECT_THAT(read("free_thresh: [\n"), HasSubstr("this is not YAML"));
  EXPECT_THAT(read(std::string(20'000, '#')), HasSubstr("limit of 16 KiB"));
  std::filesystem::remove(folder.path() / "m.pgm");
  EXPECT_THAT(read("occupied_thresh: 0.65\nfree_thresh: 0.196\n"), HasSubstr("m.pgm': it is not beside this file"));
}

TEST(TiledLayout, ReadsTheLayerOfWallsInEveryEncoding) {
  const auto tiled = [](std::string_view layers, std::string_view more = "") {
    return fmt::format(R"(<?xml version="1.0"?><map width="3" height="1" {}>{}</map>)", more, layers);
  };
  const auto walls = [&](std::string_view data) {
    return tiled(fmt::format(R"(<layer name="Walls">{}</layer>)", data));
  };
  const std::string raw("\7\0\0\0\0\0\0\0\7\0\0\x80", 12);
  expect_conversions({
      {walls(R"(<data encoding="csv">7,0,2147483655</data>)"), "#.#"},
      {walls(R"(<data><tile gid="7"/><tile/><tile gid="7"/></data>)"), "#.#"},
      {walls(R"(<data encoding="base64">)" + to_base64(raw) + "</data>"), "#.#"},
      {walls(R"(<data encoding="base64" compression="zlib">)" + to_base64(zlib_pack(raw, Packing::Usual)) + "</data>"),
       "#.#"},
      {walls(R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NngAB2BoYGAHmUIn8MAAAA</data>)"), "#.#"},
      {tiled(R"(<layer name="walls"><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,0</chunk>)"
             R"(<chunk x="0" y="1" width="2" height="1">0,1</chunk></data></layer>)",
             R"(infinite="1")"),
       "#.../...#"},
      {walls(R"(<data encoding="csv">7,0</data>)"), "|layer 'Walls': it has fewer tiles than its size says"},
      {tiled("", R"(orientation="hexagonal")"), "|this Tiled map is hexagonal; only square cells can be read"},
  });
  const std::string two = tiled(R"(<layer name="Low"><data encoding="csv">1,1,2</data></layer>)"
                                R"(<group><layer name="Trees"><data encoding="csv">0,5,0</data></layer></group>)");
  EXPECT_EQ(converted(two), "|no layer is named like walls; its layers are 'Low' and 'Trees'; choose one with --layer");
  EXPECT_EQ(converted(two, {"--layer", "trees"}), ".#.");
  EXPECT_EQ(converted(two, {"--layer", "Low", "--legend", "1=free"}), "..#");
  EXPECT_THAT(converted(two, {"--layer", "Sky"}), HasSubstr("it has no layer 'Sky'"));
  EXPECT_THAT(converted(two.substr(0, 90)), HasSubstr("the XML is damaged"));
  EXPECT_THAT(converted(R"(<map width="90000" height="1"><layer name="Walls"/></map>)"),
              HasSubstr("the limit is 4096"));
}

}  // namespace
}  // namespace pathscope::test
