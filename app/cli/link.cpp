#include "app/model/scene/link.h"

#include <ostream>

#include "app/cli/scene_input.h"
#include "app/cli/teach_commands.h"
#include "app/model/scene/scene_file.h"

namespace pathscope::cli {
namespace {

Result<Exit> print_link(const Arguments& arguments, const Streams& streams) {
  const std::string name = arguments.text("SCENE");
  const std::string page = arguments.has("--page") ? arguments.text("--page") : page_from_environment();
  const Result<std::string> link = read_input(name, streams).and_then([&](const std::string& bytes) {
    return read_chosen_scene(arguments, bytes).and_then([&](const Scene& scene) {
      return write_link(page, arguments.has("--stop") ? write_scene(scene) : bytes);
    });
  });
  if (!link) return fail("{}", in_file(name, link.error()));
  *streams.out << *link << '\n';
  return Exit::Answered;
}

}  // namespace

Subcommand link_command() {
  return {"link",
          "Print a link that opens a scene in the browser's page or in the window",
          "lesson:ties --stop 2 --page https://example.edu/pathscope.html",
          {{"SCENE", "", "A scene, a link or lesson:NAME"},
           stop_option(),
           {"--page", "URL", "Where the page is; by default $PATHSCOPE_PAGE, or else pathscope.html"}},
          print_link};
}

}  // namespace pathscope::cli
