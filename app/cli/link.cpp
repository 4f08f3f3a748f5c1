#include "app/model/scene/link.h"

#include <ostream>

#include "app/cli/graph_flags.h"
#include "app/cli/map_flags.h"
#include "app/cli/scene_input.h"
#include "app/cli/space_input.h"
#include "app/cli/teach_commands.h"
#include "app/model/languages.h"
#include "app/model/pane_model.h"
#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"

namespace pathscope::cli {
namespace {

/// The first scene, with a map, a well or a graph in its place.
Result<Scene> scene_around(const Arguments& arguments, const std::string& bytes, Streams streams) {
  const std::string name = arguments.text("SCENE");
  Scene scene = first_scene();
  streams.read_already[name] = bytes;
  const bool is_graph = names_a_graph(name, arguments, streams);
  if (const Result<void> own = refuse_foreign_flags(is_graph ? "graph" : "grid", arguments); !own) return error_of(own);
  if (is_graph) {
    scene.active = Pane::Graph;
    return read_graph_problem(name, arguments, streams).and_then([&](const SharedGraph& problem) {
      scene.get<GraphState>().document = {problem};
      return fits_in_a_scene(scene.get<GraphState>()).map([&] { return scene; });
    });
  }
  const Source source{name, bytes, name};
  for (const std::unique_ptr<PaneModel>& pane : make_panes()) {
    if (!pane->claims(source)) continue;
    if (const Reply opened = pane->open(source); !opened) return fail("{}", in_file(name, opened.error()));
    scene.active = pane->pane();
    scene.panes[index_of(scene.active)] = pane->state();
    return scene;
  }
  const Result<GridProblem> problem = read_given_problem(name, arguments, streams);
  if (!problem) return error_of(problem);
  scene.get<GridState>().document = {std::make_shared<const GridProblem>(*problem), {}};
  scene.get<GridState>().document.set_coordinates(read_coordinates(arguments).value());
  return scene;
}

Result<std::string> scene_text(const Arguments& arguments, const Streams& streams) {
  const auto named = [&](const std::string& error) { return in_file(arguments.text("SCENE"), error); };
  const Result<std::string> bytes = read_input(arguments.text("SCENE"), streams).map_error(named);
  if (!bytes) return error_of(bytes);
  if (looks_like_scene(*bytes)) {
    if (arguments.has("--start") || arguments.has("--goal"))
      return fail("{}", named(tr("--start and --goal are for a map or a graph, and this is a scene")));
    return read_chosen_scene(arguments, *bytes).map_error(named).map([&](const Scene& scene) {
      return arguments.has("--stop") ? write_scene(scene) : *bytes;
    });
  }
  if (arguments.has("--stop")) return fail("{}", named(tr("--stop is for a scene, and this is not one")));
  return scene_around(arguments, *bytes, streams).map([](const Scene& scene) { return write_scene(scene); });
}

Result<Exit> print_link(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("SCENE");
  std::string page = arguments.has("--page") ? arguments.text("--page") : page_from_environment();
  page = page.substr(0, page.find('#'));
  if (arguments.has("--lang"))
    page += fmt::format("{}lang={}", page.find('?') == std::string::npos ? '?' : '&', language_in_use().tag);
  const Result<std::string> scene = scene_text(arguments, streams);
  if (!scene) return error_of(scene);
  const Result<std::string> link = write_link(page, *scene);
  if (!link) return fail("{}", in_file(name, link.error()));
  *streams.out << *link << '\n';
  return Exit::Answered;
}

}  // namespace

Subcommand link_command() {
  return {"link", tr("Print a link that opens a scene in the browser's page or in the window"),
          "lesson:ties --stop 2 --page https://example.edu/pathscope.html",
          with_graph_options(
              with_reading_options(
                  {{"SCENE", "", tr("A scene, a map, a graph, a .well file, a link or lesson:NAME")},
                   stop_option(),
                   {"--page", "URL", tr("Where the page is; by default $PATHSCOPE_PAGE, or else pathscope.html")},
                   {"--start", "X,Y", tr("For a map, places S")},
                   {"--goal", "X,Y", tr("For a map, places G")},
                   coordinates_option()}),
              graph_reading_options()),
          print_link};
}

}  // namespace pathscope::cli
