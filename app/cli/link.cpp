// The two commands that hand a scene to other people: as a link, and as a page.
#include "app/model/scene/link.h"

#include <ostream>

#include "app/cli/scene_flags.h"
#include "app/cli/scene_input.h"
#include "app/cli/space_input.h"
#include "app/cli/teach_commands.h"
#include "app/model/files.h"
#include "app/model/languages.h"
#include "app/model/scene/page_export.h"
#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"

namespace pathscope::cli {
namespace {

std::vector<Option> sharing_options(std::vector<Option> own) {
  own.push_back({"--step", "N", tr("The step to open at")});
  return scene_options(own);
}

/// The bytes of a scene. With no flag that changes it they are FILE's own, so a link to a built-in lesson stays short.
Result<std::string> scene_text(Arguments arguments, const Streams& streams) {
  arguments.remove("--page");  // Here it is an address, and not a page of a fumen.
  const auto named = [&](const std::string& error) { return in_file(arguments.text("FILE"), error); };
  const Result<std::string> bytes = read_input(arguments.text("FILE"), streams).map_error(named);
  if (!bytes) return error_of(bytes);
  const bool changed = std::ranges::any_of(sharing_options({}), [&](const Option& option) {
    return option.name != "FILE" && option.name != "--stop" && arguments.has(option.name);
  });
  if (looks_like_scene(*bytes) && !changed) {
    return read_chosen_scene(arguments, *bytes).map_error(named).map([&](const Scene& scene) {
      return arguments.has("--stop") ? write_scene(scene) : *bytes;
    });
  }
  if (!looks_like_scene(*bytes) && arguments.has("--stop"))
    return fail("{}", named(tr("--stop is for a scene, and this is not one")));

  Result<Scene> scene = scene_from_flags(arguments, *bytes, streams, {});
  if (!scene) return error_of(scene);
  scene->opens_at_first_stop = false;
  Position step;
  const Result<void> fit =
      first_error({refuse_foreign_flags(name_of(scene->active), arguments), arguments.read("--step", step, parse_step),
                   fits_in_a_scene(scene->get<GraphState>())});
  if (arguments.has("--step"))
    std::visit([&](auto& state) { state.place = {step}; }, scene->panes[index_of(scene->active)]);
  return fit.map([&] { return write_scene(*scene); });
}

Result<Exit> print_link(const Arguments& arguments, const Streams& streams) {
  std::string page = arguments.has("--page") ? arguments.text("--page") : page_from_environment();
  if (arguments.has("--embed")) page = with_parameter(page, kEmbedParameter);
  if (arguments.has("--lang")) page = with_parameter(page, "lang=" + language_in_use().tag);
  Result<std::string> scene = scene_text(arguments, streams);
  if (arguments.has("--embed")) {
    scene = scene.and_then(read_scene).map([](Scene whole) {
      if (whole.opens_at_first_stop && !whole.lesson.stops.empty()) whole.go_to(0);
      return write_scene(one_pane_of(whole, whole.active));
    });
  }
  if (!scene) return error_of(scene);
  const Result<std::string> link = write_link(page, *scene);
  if (!link) return fail("{}", in_file(arguments.text("FILE"), link.error()));
  *streams.out << *link << '\n';
  return Exit::Answered;
}

Result<Exit> export_page(const Arguments& arguments, const Streams& streams) {
  const auto named = [&](const std::string& error) { return in_file(arguments.text("--html"), error); };
  const Result<Scene> scene = scene_text(arguments, streams).and_then(read_scene);
  if (!scene) return error_of(scene);
  const Result<std::string> page = arguments.has("--html")
                                       ? read_input(arguments.text("--html"), streams).map_error(named)
                                       : built_in_page().map_error([](const std::string& error) {
                                           return paragraph({error, tr("--html names a page that is already built.")});
                                         });
  if (!page) return error_of(page);
  return page_with_scene(*page, *scene, arguments.has("--lang") ? language_in_use().tag : "")
      .map_error(named)
      .and_then([&](const std::string& bytes) { return save(arguments.text("--output"), bytes); })
      .map([](const std::string& /*saved*/) { return Exit::Answered; });
}

}  // namespace

Subcommand link_command() {
  return {
      "link", tr("Print a link that opens a scene in the browser's page or in the window"),
      "lesson:ties --stop 2 --page https://example.edu/pathscope.html",
      sharing_options({{"--page", "URL", tr("Where the page is; by default $PATHSCOPE_PAGE, or else pathscope.html")},
                       {"--embed", "", tr("This pane alone, for an iframe")}}),
      print_link};
}

Subcommand page_command() {
  return {"page", tr("Write one HTML file that opens on a scene, in any browser and offline"),
          "lesson:ties -o ties.html",
          sharing_options({{"-o,--output", "FILE", tr("Ending in .html"), true},
                           {"--html", "FILE", tr("A pathscope.html to use in place of the one inside this program")}}),
          export_page};
}

}  // namespace pathscope::cli
