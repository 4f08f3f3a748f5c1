// libFuzzer targets, one for each reader. PATHSCOPE_READER names the one to run.

#include <algorithm>
#include <cstdlib>

#include "app/model/preferences.h"
#include "app/model/scene/scene_file.h"
#include "core/formats/text_file.h"
#include "core/graph/figure/graph_painter.h"
#include "core/graph/files/graph_file.h"
#include "core/graph/search/graph_space.h"
#include "core/grid/files/map_file.h"
#include "core/grid/files/scenario_file.h"
#include "core/grid/reading/layouts.h"
#include "core/grid/reading/map_reading.h"
#include "core/grid/search/grid_space.h"
#include "core/teach/answer_text.h"
#include "core/teach/homework/roster.h"
#include "core/teach/homework/submission.h"
#include "core/tetris/files/fumen.h"
#include "core/tetris/files/key_text.h"
#include "core/tetris/search/well_space.h"

namespace pathscope {
namespace {

void require(bool condition, std::string_view otherwise) {
  if (condition) return;
  fmt::print(stderr, "{}\n", otherwise);
  std::abort();
}

/// An error must be one short line of valid text.
template <class T>
bool accepted(const Result<T>& result) {
  if (result) return true;
  const std::string& error = result.error();
  require(!error.empty() && error.size() < 600 && error.find_first_of("\r\n") == std::string::npos &&
              valid_utf8(error) == error,
          error);
  return false;
}

void fuzz_map(std::string_view bytes) {
  const Result<Map> map = read_map(bytes);
  // A header can cheaply describe a map that takes seconds to write.
  if (!accepted(map) || map->grid.width() * map->grid.height() > 10'000) return;
  require(read_map(write_map(*map, MapFormat::Text).bytes) == map, "the map did not come back from text");
  require(read_map(write_map(*map, MapFormat::Csv).bytes) == map, "the map did not come back from CSV");
}

/// A ROS map's YAML and its picture, with a zero byte between them.
void fuzz_ros(std::string_view bytes) {
  const std::size_t cut = std::min(bytes.find('\0'), bytes.size());
  const std::string_view picture = bytes.substr(std::min(cut + 1, bytes.size()));
  accepted(cut_map(bytes.substr(0, cut),
                   {.read_beside = [&](const std::string& /*name*/) { return std::string(picture); }}));
}

/// A legend on the first line, and a map below it.
void fuzz_legend(std::string_view bytes) {
  const std::size_t cut = std::min(bytes.find('\n'), bytes.size());
  const Result<Legend> legend = Legend::parse(bytes.substr(0, cut));
  if (!accepted(legend)) return;
  const Result<SymbolTable> table =
      cut_map(bytes.substr(std::min(cut + 1, bytes.size())), {.cell = 2, .legend = *legend});
  if (!accepted(table) || table->width() * table->height() > 10'000) return;
  const MapReading reading = apply_legend(*table, {.legend = *legend, .start = Cell{1, 0}, .needs_ends = true});
  accepted(problem_in(*table, reading, Coordinates::YUp));
}

void fuzz_scenario(std::string_view bytes) { accepted(read_scenario(bytes)); }

void fuzz_well(std::string_view bytes) {
  const Result<std::vector<WellPage>> pages = read_well_pages(bytes);
  if (!accepted(pages)) return;
  const WellFile& file = pages->back().file;
  const Result<WellFile> again = read_well(write_well(file));
  require(again && again->well == file.well && again->target == file.target, "the well did not come back");
}

/// Its three targets differ in their seeds.
void fuzz_graph(std::string_view bytes) {
  looks_like_graph("", bytes);
  const Result<GraphReading> read = read_graph(bytes).finish();
  if (!accepted(read) || read->graph.edges.size() > 200) return;
  for (const GraphFormat format : {GraphFormat::Dot, GraphFormat::EdgeList}) {
    const WrittenGraph written = write_graph(read->graph, format);
    const Result<GraphReading> again = read_graph(written.bytes).finish();
    require(again && (!written.loss.empty() || again->graph == read->graph), written.bytes);
  }
  const Result<SharedGraph> problem = GraphProblem::make(read->graph);
  if (accepted(problem) && read->graph.vertices.size() < 6) bare_graph_picture(GraphSpace(*problem, {}), nullptr);
}

void fuzz_scene(std::string_view bytes) {
  require(read_preferences(bytes).text_percent >= Preferences::kSmallestText, "the text size is out of range");
  const Result<Scene> scene = read_scene(bytes);
  if (!accepted(scene)) return;
  const std::string written = write_scene(*scene);
  const Result<Scene> again = read_scene(written);
  require(again && write_scene(*again) == written, again ? "the scene came back changed" : again.error());
}

void fuzz_answer(std::string_view bytes) {
  static const SharedSpace graph = graph_space(
      GraphProblem::make(read_graph("S B 1\nB,Rimnicu Vilcea,2\nB 7 3\nB G 4").finish().value().graph).value());
  const GridProblem map{Grid(6, 5), {0, 0}, {5, 4}};
  const WellProblem well{PoseSpace(Well(), Piece::T, TurnRules::Srs), {}, cells_of(Piece::T, {1, kBottomRow})};
  for (const SharedSpace& space : {grid_space(std::make_shared<const GridProblem>(map), {}),
                                   well_space(well, {.prefer = Prefer::Waypoints}), graph}) {
    const Result<Answer> answer = read_answer(bytes, *space);
    if (!accepted(answer)) continue;
    require(!answer->names.empty() && answer->names.size() <= kLongestAnswer, "the order is empty or too long");
    for (const Doubt& doubt : answer->doubts) accepted(Result<void>(fail("{}", doubt.reason)));
  }
}

void fuzz_keys(std::string_view bytes) {
  accepted(parse_target(bytes, Piece::T));
  const Result<std::vector<WellKey>> keys = parse_keys(bytes);
  if (accepted(keys)) require(parse_keys(to_text(*keys)) == keys, "the keys did not come back from text");
}

void fuzz_homework(std::string_view bytes) {
  accepted(read_roster(bytes));
  accepted(read_submission({"answers.json", std::string(bytes)}));
}

using Target = void (*)(std::string_view);

Target chosen_target() {
  constexpr std::array<std::pair<std::string_view, Target>, 12> kTargets{{{"map", fuzz_map},
                                                                          {"keys", fuzz_keys},
                                                                          {"homework", fuzz_homework},
                                                                          {"ros", fuzz_ros},
                                                                          {"legend", fuzz_legend},
                                                                          {"scenario", fuzz_scenario},
                                                                          {"well", fuzz_well},
                                                                          {"edge-list", fuzz_graph},
                                                                          {"dot", fuzz_graph},
                                                                          {"graph-xml", fuzz_graph},
                                                                          {"scene", fuzz_scene},
                                                                          {"answer", fuzz_answer}}};
  const char* name = std::getenv("PATHSCOPE_READER");
  for (const auto& [known, target] : kTargets) {
    if (name != nullptr && known == name) return target;
  }
  fmt::print(stderr, "Set PATHSCOPE_READER to the name of a folder in tests/fuzz/seeds.\n");
  std::exit(2);
}

}  // namespace
}  // namespace pathscope

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const pathscope::Target target = pathscope::chosen_target();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
