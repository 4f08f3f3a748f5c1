#include "app/cli/scene_input.h"

#include "app/cli/search_flags.h"
#include "app/cli/setting_flags.h"
#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"
#include "core/graph/files/graph_file.h"
#include "core/grid/files/text_map.h"

namespace pathscope::cli {
namespace {

bool names_only(const Arguments& arguments, std::string_view algorithm) {
  return arguments.all("--algo").size() == 1 && listed_name(arguments.text("--algo")) == algorithm;
}

void unless_given(Arguments& arguments, const std::string& flag, std::string_view value) {
  if (!arguments.has(flag)) arguments.add(flag, {std::string(value)});
}

std::string unpack(const GridDocument& document, Arguments& arguments) {
  const GridSettings& settings = document.settings;
  unless_given(arguments, "--coordinates", name_of(settings.coordinates));
  // S and G are written as they will be read. A bad --coordinates is reported by the subcommand.
  const Notation notation{read_coordinates(arguments).value_or(Coordinates::Xy), document.problem->grid.height()};
  unless_given(arguments, "--start", notation.name(document.problem->start));
  unless_given(arguments, "--goal", notation.name(document.problem->goal));
  unless_given(arguments, "--moves", name_of(settings.moves));
  if (settings.sense && algorithm_of(settings).drives)
    unless_given(arguments, "--sense", std::to_string(*settings.sense));
  if (!arguments.has("--paint") && !settings.changes.empty()) {
    std::vector<std::string> changes(settings.changes.size());
    for (std::size_t i = 0; i < changes.size(); ++i) changes[i] = to_text(settings.changes[i], notation);
    arguments.add("--paint", std::move(changes));
  }
  // A preset has its own corners, and another algorithm its own settings.
  if (!arguments.has("--preset")) unless_given(arguments, "--corners", name_of(settings.corners));
  const bool own_search =
      !arguments.has("--preset") && (!arguments.has("--algo") || names_only(arguments, settings.algorithm));
  unless_given(arguments, "--algo", settings.algorithm);
  const GridSettings usual = with_defaults({.algorithm = settings.algorithm, .moves = settings.moves});
  for (const Setting& setting : grid_settings()) {
    const std::string value = setting.get(with_defaults(settings));
    if (own_search && value != setting.get(usual)) unless_given(arguments, flag_of(setting), value);
  }
  return write_text_map({document.problem->grid, {-1, -1}, {-1, -1}});
}

std::string unpack(const WellDocument& document, Arguments& arguments) {
  if (!arguments.has("--spawn") && !arguments.has("--all-pages"))
    unless_given(arguments, "--from", to_text(document.from));
  unless_given(arguments, "--rules", name_of(document.rules));
  unless_given(arguments, "--gravity", name_of(document.physics.gravity));
  unless_given(arguments, "--spawn", name_of(document.physics.spawn_row));
  if (arguments.has("--all-pages"))
    return document.fumen ? document.fumen->text : write_well({document.well, document.target, document.colours});
  // The spin belongs to the scene's own target.
  if (document.spin && !arguments.has("--target") && !arguments.has("--all"))
    unless_given(arguments, "--spin", name_of(*document.spin));
  unless_given(arguments, "--prefer", name_of(document.search.prefer));
  // Another algorithm has its own settings.
  const std::string algorithm(name_of(document.search.algorithm));
  unless_given(arguments, "--algo", algorithm);
  const SearchSettings filled = with_defaults(document.search.settings, algorithm_of(document.search));
  const SearchSettings usual = with_defaults({}, algorithm_of(document.search));
  for (const SettingOf<SearchSettings>& setting : search_settings()) {
    if (names_only(arguments, algorithm) && setting.get(filled) != setting.get(usual))
      unless_given(arguments, flag_of(setting), setting.get(filled));
  }
  return write_well({document.well, document.target, document.colours}, Lettering::Coloured);
}

std::string unpack(const GraphDocument& document, Arguments& arguments) {
  const Graph& graph = document.problem->graph();
  arguments.add("--pane", {"graph"});
  if (graph.goals().empty() && !arguments.has("--goal")) arguments.add("--no-goal", {""});

  // A preset has its own settings, and so has another algorithm.
  const GraphSettings& settings = document.racers.front();
  const std::string algorithm(algorithm_of(settings.algorithm).name);
  unless_given(arguments, "--algo", algorithm);
  const bool own_search = !arguments.has("--preset") && names_only(arguments, algorithm);
  const GraphSettings usual = with_defaults(GraphSettings{.algorithm = settings.algorithm});
  for (const SettingOf<GraphSettings>& setting : graph_settings()) {
    const std::string value = setting.get(with_defaults(settings));
    if ((own_search || setting.name == "heuristic") && value != setting.get(usual))
      unless_given(arguments, flag_of(setting), value);
  }
  return write_graph(graph, GraphFormat::Dot).bytes;
}

std::string unpack(const Scene& scene, Arguments& arguments) {
  const std::string pane = lower_case(trim(arguments.text("--pane")));
  if (!arguments.has("MAP") || pane == "well") return unpack(scene.get<WellState>().document, arguments);
  if (pane == "graph" || (pane.empty() && scene.active == Pane::Graph))
    return unpack(scene.get<GraphState>().document, arguments);
  return unpack(scene.get<GridState>().document, arguments);
}

}  // namespace

Option stop_option() { return {"--stop", "N", tr("Of a scene or lesson:NAME, the stop to take")}; }

Result<Scene> read_chosen_scene(const Arguments& arguments, std::string_view bytes) {
  Result<Scene> scene = read_scene(bytes);
  if (!scene || !arguments.has("--stop")) return scene;
  if (scene->lesson.stops.empty()) return refuse("--stop: this scene has no stops");
  const Result<std::int64_t> number = parse_integer(arguments.text("--stop"), 1, std::ssize(scene->lesson.stops));
  if (!number) return fail("--stop: {}", number.error());
  scene->go_to(static_cast<std::size_t>(*number - 1));
  return scene;
}

Result<void> unpack_scene(Arguments& arguments, Streams& streams) {
  const std::string name = arguments.text(arguments.has("MAP") ? "MAP" : "WELL");
  if (name.empty()) return {};
  // What is not a file may still be a fumen; if not, the subcommand will say so.
  Result<std::string> bytes = read_input(name, streams);
  if (bytes && looks_like_scene(*bytes)) {
    const Result<Scene> scene = read_chosen_scene(arguments, *bytes);
    if (!scene) return fail("{}", in_file(name, scene.error()));
    if (scene->lesson.strict) arguments.add("--strict", {""});
    bytes = unpack(*scene, arguments);
  } else if (bytes && arguments.has("--stop")) {
    return fail("{}", in_file(name, tr("--stop is for a scene, and this is not one")));
  }
  streams.read_already[name] = std::move(bytes);
  return {};
}

}  // namespace pathscope::cli
