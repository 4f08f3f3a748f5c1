#include <gmock/gmock.h>
#include <stb_image.h>

#include <nlohmann/json.hpp>

#include "app/model/scene/scene_file.h"
#include "core/formats/text_file.h"
#include "core/picture/gif.h"
#include "core/picture/png.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

std::string rendered(std::vector<std::string> arguments, std::string_view name, const std::string& input = "") {
  const TempFolder folder;
  const std::string path = (folder.path() / name).string();
  arguments.insert(arguments.begin(), "render");
  arguments.insert(arguments.end(), {"-o", path});
  EXPECT_EQ(run_cli(arguments, input).err, "");
  return must(read_file(path));
}

/// A PNG or a GIF as another decoder reads it.
struct Decoded {
  explicit Decoded(const std::string& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int channels = 0;
    stbi_uc* rgba = bytes.starts_with("GIF")
                        ? stbi_load_gif_from_memory(data, size, nullptr, &width, &height, &frames, &channels, 4)
                        : stbi_load_from_memory(data, size, &width, &height, &channels, 4);
    if (rgba == nullptr) throw std::runtime_error(stbi_failure_reason());
    for (int i = 0; i < width * height * frames; ++i)
      pixels.push_back(static_cast<Rgb>(rgba[4 * i] << 16 | rgba[4 * i + 1] << 8 | rgba[4 * i + 2]));
    stbi_image_free(rgba);
  }

  /// A map of one row has cells of 110 in the middle of the slide. This is near the bottom of one.
  Rgb cell(int x, int cells, int frame = 0) const {
    const double scale = width / 1280.0;
    const auto across = static_cast<int>((640 + 110 * (x - cells / 2.0) + 15) * scale);
    return pixels.at(static_cast<std::size_t>((frame * height + static_cast<int>(372 * scale)) * width + across));
  }

  int width = 0;
  int height = 0;
  int frames = 1;
  std::vector<Rgb> pixels;
};

TEST(Render, APngShowsTheQueuesAtTheStepAskedFor) {
  const Decoded png(rendered({"-", "--step", "2"}, "a.PNG", "#.S...G\n"));
  EXPECT_EQ(png.width, 1920);
  const std::array expected{palette::kWall,     palette::kStart, palette::kSearched,
                            palette::kSearched, palette::kStart, palette::kGround};
  for (int x = 0; const Rgb colour : expected) EXPECT_EQ(png.cell(x++, 7), colour) << x;
}

TEST(Render, AGifHasAFrameAStepAndALongRunIsThinned) {
  const Decoded gif(rendered({"-"}, "a.gif", "#.S...G\n"));
  ASSERT_EQ(gif.frames, 6);
  EXPECT_EQ(gif.cell(4, 7, 1), palette::kGround);
  EXPECT_EQ(gif.cell(4, 7, 2), palette::kStart);
  EXPECT_EQ(gif.cell(4, 7, 3), palette::kSearched);
  const std::string long_run = rendered({"-", "--algo", "bfs"}, "a.gif", "S" + std::string(900, '.') + "G\n");
  EXPECT_LT(long_run.size(), 2'000'000U);
}

TEST(Render, AGifOfAnyPixelsComesBackWhole) {
  constexpr std::array kInks{palette::kPaper, palette::kStart, palette::kSearched, palette::kPath, palette::kGoal};
  Random random(1);
  const auto ink = [&] { return kInks.at(static_cast<std::size_t>(random.below(5))); };
  for (const int width : {1, 2, 33, 400}) {
    Raster frame{width, 1 + width / 2, {}};
    for (int i = 0; i < frame.width * frame.height; ++i) frame.pixels.push_back(ink());
    GifWriter writer;
    std::vector<Rgb> expected;
    for (const int changes : {0, 0, 1, 3, 500}) {
      for (int i = 0; i < changes; ++i)
        frame.pixels.at(static_cast<std::size_t>(random.below(frame.width * frame.height))) = ink();
      writer.add(frame, 10);
      expected.insert(expected.end(), frame.pixels.begin(), frame.pixels.end());
    }
    EXPECT_TRUE(Decoded(must(writer.finish())).pixels == expected) << width;
  }
}

TEST(Render, AnSvgHasItsLegendAndSettingsAndTitlesStayText) {
  const std::string svg = rendered(
      {example_path("cup.txt"), "--algo", "greedy", "--step", "14", "--title", "<b>\"A\" & B\x01\xFF"}, "a.svg");
  EXPECT_THAT(svg, AllOf(HasSubstr(">Searched (14)<"), HasSubstr("--algo greedy --moves 8"),
                         HasSubstr("&lt;b&gt;&quot;A&quot; &amp; B \uFFFD<"), Not(HasSubstr("<b>"))));
}

TEST(Render, OutlinesAndNamesATrap) {
  const std::string trap_line = fmt::format("stroke=\"#{:06x}\"", palette::kTrap);
  EXPECT_THAT(rendered({"lesson:greedy-in-a-cup", "--stop", "3"}, "a.svg"),
              AllOf(HasSubstr(trap_line), testing::ContainsRegex(">(Dead end|Detour): ")));
  EXPECT_THAT(rendered({"-"}, "a.svg", "S...G\n"), Not(HasSubstr(trap_line)));
}

TEST(Render, DrawsEveryLaneOfARace) {
  const TempFolder folder;
  Scene scene = first_scene();
  scene.get<GridState>() = {
      {std::make_shared<const GridProblem>(problem_of("..S..G")), settings_of("astar"), {settings_of("bfs")}},
      {{kNoLimit}}};
  EXPECT_THAT(rendered({folder.write("race.pathscope", write_scene(scene))}, "a.svg"),
              AllOf(HasSubstr(">A: A*<"), HasSubstr(">B: Breadth-first<"),
                    HasSubstr("A reached G at a cost of 3.00 after 4 steps"),
                    HasSubstr("B reached G at a cost of 3.00 after 6 steps")));
}

TEST(Png, AnotherDecoderReadsBackEveryPixel) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    Raster raster{random.between(1, 400), random.between(1, 12), {}};
    const auto size = static_cast<std::size_t>(raster.width) * static_cast<std::size_t>(raster.height);
    while (raster.pixels.size() < size) {
      const auto run = static_cast<std::size_t>(random.between(1, random.percent(50) ? 3 : 200));
      raster.pixels.insert(raster.pixels.end(), run, static_cast<Rgb>(random.below(1 << 24)));
    }
    raster.pixels.resize(size);
    ASSERT_EQ(Decoded(to_png(raster).finish()).pixels, raster.pixels);
  }
}

TEST(Png, ItsChecksumsAreThoseOfZlib) {
  // The decoder above ignores them. These are zlib's adler32 of the filtered rows, and its crc32 of "IEND".
  const std::string png = to_png({2, 1, {0x102030, 0xFFFFFF}}).finish();
  EXPECT_EQ(png.substr(png.size() - 20, 4), std::string("\x07\xCF\x03\x60", 4));
  EXPECT_EQ(png.substr(png.size() - 4), "\xAE\x42\x60\x82");
}

TEST(Render, DrawsAWellAndALessonsStop) {
  EXPECT_THAT(rendered({example_path("case-3.well"), "--prefer", "waypoints", "--step", "9999"}, "a.svg"),
              AllOf(HasSubstr("2.  4,18  turn 0, vertical first"), HasSubstr("the piece locks")));
  EXPECT_THAT(rendered({example_path("case-3.well"), "--step", "9"}, "a.svg"),
              AllOf(HasSubstr(">Searched (9)<"), Not(HasSubstr("Waypoints"))));
  EXPECT_THAT(rendered({"lesson:breadth-first-floods", "--stop", "2"}, "a.svg"),
              AllOf(HasSubstr(">step 41 of 122<"), HasSubstr("it spreads in rings")));
  EXPECT_THAT(rendered({"lesson:attack", "--stop", "4"}, "a.svg"), HasSubstr("1.  4,17  turn 0"));
  EXPECT_THAT(run_cli({"render", example_path("cup.txt"), "-o", "a.jpg"}).err,
              HasSubstr("must end in .png, .svg, .gif or .pdf"));
}

TEST(Trace, AsCsvHasARowAStep) {
  const std::string csv = run_cli({"trace", "-", "--algo", "bfs", "--format", "csv"}, ".S.G\n").out;
  const std::vector<std::string_view> rows = words(csv, "\n");
  ASSERT_EQ(rows.size(), 5U);
  EXPECT_EQ(rows[0], "step,x,y,sentence,start,searched,settings");
  EXPECT_THAT(std::string(rows[1]), AllOf(testing::StartsWith("1,1,0,\"Expanded"),
                                          HasSubstr(",\"(2,0) g=1.00; (0,0) g=1.00\",\"(1,0) g=0.00\",'--algo bfs")));
}

TEST(Trace, ForPosthocHasItsEventTypesAndNoIdZero) {
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    const json trace = json::parse(
        run_cli({"trace", "-", "--algo", std::string(algorithm.name), "--format", "posthoc"}, "S..#.\n.#...\n....G\n")
            .out);
    EXPECT_EQ(trace["version"], "1.4.0");
    EXPECT_TRUE(trace["views"]["main"].is_array() && trace["pivot"].is_object());
    std::set<int> ids;
    for (const json& event : trace["events"]) {
      EXPECT_GT(event["id"], 0);
      EXPECT_TRUE(!event.contains("pId") || ids.contains(event["pId"].get<int>())) << algorithm.name << event;
      ids.insert(event["id"].get<int>());
    }
  }
  std::vector<std::string> types;
  const json trace =
      json::parse(run_cli({"trace", "-", "--algo", "dijkstra", "--format", "posthoc"}, "S.#\n.9G\n").out);
  for (const json& event : trace["events"]) {
    if (std::ranges::count(types, event["type"].get<std::string>()) == 0)
      types.push_back(event["type"].get<std::string>());
  }
  EXPECT_THAT(types,
              testing::ElementsAre("source", "destination", "expanding", "generating", "closing", "updating", "end"));
}

/// The events on the path to the last one, by Posthoc's rule: each parent is the latest earlier event with that id.
std::vector<json> posthoc_path(const json& events) {
  std::vector<json> path;
  json wanted = events.back()["id"];
  for (auto event = events.rbegin(); event != events.rend() && !wanted.is_null(); ++event) {
    if ((*event)["id"] != wanted) continue;
    path.insert(path.begin(), *event);
    wanted = event->value("pId", json());
  }
  return path;
}

TEST(Trace, ForPosthocLeadsFromSToGAtTheCostThatItGives) {
  std::vector<std::vector<std::string>> searches{
      {"--seen", "tree"}, {"--seen", "tree", "--algo", "bfs"}, {"--weight", "3"}};
  for (const GridAlgorithm& algorithm : grid_algorithms()) searches.push_back({"--algo", std::string(algorithm.name)});
  std::size_t found = 0;
  for (const char* map : {"S..#.\n.#...\n....G\n", "S...#..\n..#.#..\n..#...#\n###.#.G\n", "SG\n"}) {
    for (const std::vector<std::string>& flags : searches) {
      SCOPED_TRACE(join(flags, " ") + "\n" + map);
      const auto answer = [&](std::vector<std::string> command) {
        command.insert(command.end(), flags.begin(), flags.end());
        command.insert(command.end(), {"--budget", "600"});
        return json::parse(run_cli(command, map).out);
      };
      const json solved = answer({"solve", "-", "--json"});
      const json events = answer({"trace", "-", "--format", "posthoc"})["events"];
      for (const json& event : events) {
        if (!event.contains("f")) continue;
        EXPECT_NEAR(event["f"], event["h"].get<double>() + (flags[1] == "greedy" ? 0 : event["g"].get<double>()), 1e-6);
      }
      if (solved["outcome"] != "found") continue;
      ++found;
      const std::vector<json> path = posthoc_path(events);
      double length = 0;
      for (std::size_t i = 1; i < path.size(); ++i) {
        const auto across = [&](const char* axis) {
          return std::abs(path[i][axis].get<double>() - path[i - 1][axis].get<double>());
        };
        const double octile =
            std::max(across("x"), across("y")) + (std::sqrt(2) - 1) * std::min(across("x"), across("y"));
        length += flags[1] == "theta" ? std::hypot(across("x"), across("y")) : octile;
      }
      EXPECT_EQ(json({path.front()["x"], path.front()["y"]}), solved["path"].front());
      EXPECT_EQ(json({path.back()["x"], path.back()["y"]}), solved["path"].back());
      EXPECT_NEAR(length, solved["cost"], 1e-4);
      EXPECT_NEAR(path.back()["g"], solved["cost"], 1e-4);
    }
  }
  EXPECT_GT(found, 45U);
}

}  // namespace
}  // namespace pathscope::test
