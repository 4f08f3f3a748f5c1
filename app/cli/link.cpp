#include "app/model/scene/link.h"

#include <ostream>

#include "app/cli/scene_input.h"
#include "app/cli/teach_commands.h"
#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "core/formats/fumen_text.h"
#include "core/formats/map_file.h"

namespace pathscope::cli {
namespace {

/// The first scene, with a map or a well in its place.
Result<Scene> scene_around(const std::string& name, const std::string& bytes) {
  Scene scene = first_scene();
  if (lower_case(name).ends_with(".well") || fumen::has_mark(bytes)) {
    WellModel model;
    if (const Reply opened = model.open({name, bytes, {}}); !opened) return error_of(opened);
    scene.well.document = model.document();
    scene.active = Pane::Well;
    return scene;
  }
  const Result<GridProblem> problem = read_map(bytes).and_then(make_problem);
  if (!problem) return error_of(problem);
  scene.grid.document = {std::make_shared<const GridProblem>(*problem), {}};
  return scene;
}

Result<std::string> scene_text(const Arguments& arguments, const std::string& bytes) {
  if (looks_like_scene(bytes)) {
    return read_chosen_scene(arguments, bytes).map([&](const Scene& scene) {
      return arguments.has("--stop") ? write_scene(scene) : bytes;
    });
  }
  if (arguments.has("--stop")) return fail("--stop is for a scene, and this is not one");
  return scene_around(arguments.text("SCENE"), bytes).map([](const Scene& scene) { return write_scene(scene); });
}

Result<Exit> print_link(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("SCENE");
  const std::string page = arguments.has("--page") ? arguments.text("--page") : page_from_environment();
  const Result<std::string> link = read_input(name, streams)
                                       .and_then([&](const std::string& bytes) { return scene_text(arguments, bytes); })
                                       .and_then([&](const std::string& scene) { return write_link(page, scene); });
  if (!link) return fail("{}", in_file(name, link.error()));
  *streams.out << *link << '\n';
  return Exit::Answered;
}

}  // namespace

Subcommand link_command() {
  return {"link",
          "Print a link that opens a scene in the browser's page or in the window",
          "lesson:ties --stop 2 --page https://example.edu/pathscope.html",
          {{"SCENE", "", "A scene, a map, a .well file, a link or lesson:NAME"},
           stop_option(),
           {"--page", "URL", "Where the page is; by default $PATHSCOPE_PAGE, or else pathscope.html"}},
          print_link};
}

}  // namespace pathscope::cli
