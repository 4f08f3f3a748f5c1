#include "app/cli/queue_names.h"
#include "app/cli/scene_flags.h"
#include "app/cli/teach_commands.h"
#include "app/model/files.h"
#include "app/model/scene/scene_export.h"
#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"

namespace pathscope::cli {
namespace {

Result<std::vector<Slide>> one_slide(const Arguments& arguments, const std::string& bytes, PictureFormat format,
                                     const Streams& streams) {
  const Result<Scene> scene = scene_from_flags(arguments, bytes, streams, {kNoLimit});
  if (!scene) return error_of(scene);
  Result<Slide> slide = slide_of(*scene);
  if (!slide) return error_of(slide);
  if (const Result<void> read = arguments.read("--search-tree", slide->search_tree, on_or_off); !read)
    return error_of(read);
  // Traps that are asked for, and the order of expansion, need the whole run however long it is.
  constexpr Step kLookAhead = 250'000;
  const bool needs_all = on_or_off(arguments.text("--traps")).value_or(false) ||
                         (scene->active == Pane::Grid && scene->get<GridState>().look.colouring == Colouring::Order);
  if (!needs_all) slide->look_ahead = kLookAhead;
  if (format == PictureFormat::Gif) slide->position = {kNoLimit};
  return arguments.read("--step", slide->position, parse_step).map([&] { return std::vector{*slide}; });
}

Result<std::vector<Slide>> lesson_slides(const Arguments& arguments, const std::string& bytes, PictureFormat format) {
  if (format != PictureFormat::Pdf) return refuse("--all-stops: the output's name must end in .pdf");
  constexpr auto kAllowed =
      names("FILE", "--output", "--all-stops", "--title", "--queues", "--queue-names", "--bare", "--hide-next");
  if (const auto flag = first_besides(kAllowed, render_command(), arguments))
    return refuse("--all-stops draws each stop as it was saved, so it cannot go with {flag}", {{"flag", *flag}});
  const std::string name = arguments.text("FILE");
  const Result<Scene> scene = looks_like_scene(bytes) ? read_scene(bytes) : first_scene();
  if (!scene) return fail("{}", in_file(name, scene.error()));
  if (scene->lesson.stops.empty())
    return fail("{}", in_file(name, tr("--all-stops is for a lesson, and this has no stops")));
  return slides_of(scene->lesson);
}

Result<Exit> render(const Arguments& arguments, const Streams& streams) {
  const std::filesystem::path path = arguments.text("--output");
  const Result<PictureFormat> format = picture_format(path);
  if (!format) return error_of(format);
  const Result<std::string> bytes = read_input(arguments.text("FILE"), streams);
  if (!bytes) return fail("{}", in_file(arguments.text("FILE"), bytes.error()));
  Result<std::vector<Slide>> slides = arguments.has("--all-stops") ? lesson_slides(arguments, *bytes, *format)
                                                                   : one_slide(arguments, *bytes, *format, streams);
  if (!slides) return error_of(slides);
  for (Slide& slide : *slides) {
    if (const std::string title = arguments.text("--title"); !title.empty()) slide.title = title;
    slide.hide_next = arguments.has("--hide-next");
  }

  const Job job = picture_job(std::move(slides), {arguments.has("--queues"), arguments.has("--bare")}, path);
  std::optional<Reply> result;
  while (!result) result = job.work().result;
  return result->map([](const std::string& /*saved*/) { return Exit::Answered; });
}

}  // namespace

Subcommand render_command() {
  const std::vector<Option> options = scene_options(
      {{"-o,--output", "FILE", tr("Ending in .png, .svg, .gif or .pdf"), true},
       {"--step", "N",
        tr("The step to draw, or a GIF's last; in a well the player's ticks count on from the search. By default a "
           "scene's own, or the end")},
       {"--title", "TEXT", tr("The slide's heading")},
       {"--queues", "", tr("Put {Start} and {Searched} beside the figure")},
       {"--bare", "", tr("Only the figure, at its own shape")},
       {"--hide-next", "", tr("Do not give away which node comes next")},
       {"--all-stops", "", tr("A whole lesson as one PDF, a page a stop")},
       {"--search-tree", "on|off", tr("The search tree beside the figure")},
       queue_names_option()});
  return {"render", tr("Draw a search as a slide, its whole run as a GIF, or a lesson as a PDF"),
          "examples/cup.txt --algo greedy --step 30 -o cup.png", options, render};
}

}  // namespace pathscope::cli
