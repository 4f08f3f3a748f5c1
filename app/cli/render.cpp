

#include "app/cli/scene_input.h"
#include "app/cli/search_flags.h"
#include "app/cli/teach_commands.h"
#include "app/cli/well_flags.h"
#include "app/model/files.h"
#include "app/model/scene/pane_state.h"
#include "app/model/scene/scene_file.h"
#include "app/model/scene/scene_film.h"
#include "app/model/teach_jobs.h"
#include "core/tetris/files/fumen_text.h"

namespace pathscope::cli {
namespace {

Result<PaneState> with_well_flags(const Arguments& arguments, WellState state) {
  WellDocument& document = state.document;
  const Result<void> read = first_error({arguments.read("--piece", document.piece, parse_name<Piece>),
                                         arguments.read("--rules", document.rules, parse_name<TurnRules>),
                                         arguments.read("--prefer", document.search.prefer, parse_name<Prefer>),
                                         arguments.read("--algo", document.search.algorithm, parse_name<WellAlgorithm>),
                                         arguments.read("--from", document.from, parse_pose)});
  if (!read) return error_of(read);
  if (arguments.has("--from") && !document.space().fits(document.from))
    return fail("--from: the {} does not fit at {}", name_of(document.piece), to_text(document.from));
  return state;
}

/// A scene's own place, or else the end of the run.
Result<PaneState> read_state(const Arguments& arguments, const std::string& bytes, Heading& heading, Streams streams) {
  const std::string name = arguments.text("FILE");
  const auto named = [&](const std::string& error) { return in_file(name, error); };
  const bool is_scene = looks_like_scene(bytes);
  Result<Scene> scene = is_scene ? read_chosen_scene(arguments, bytes).map_error(named) : first_scene();
  if (!scene) return error_of(scene);
  if (heading.title.empty()) heading.title = scene->lesson.title;
  if (scene->stop && arguments.has("--stop") && !arguments.has("--step"))
    heading.caption = scene->lesson.stops[*scene->stop].caption;

  const bool is_well = lower_case(name).ends_with(".well") || fumen::has_mark(bytes) || is_field_file(bytes);
  Pane pane = is_scene ? scene->active : is_well ? Pane::Well : Pane::Grid;
  if (const Result<void> read = arguments.read("--pane", pane, parse_name<Pane>); !read) return error_of(read);
  const Place end{{kNoLimit}};
  if (pane == Pane::Grid) {
    Arguments as_map = arguments;
    as_map.add("MAP", {name});
    streams.read_already[name] = bytes;
    return unpack_scene(as_map, streams)
        .and_then([&] { return read_grid_task(as_map, streams); })
        .map([&](const GridTask& task) {
          if (!is_scene) return PaneState(GridState{{task.problem, task.settings}, end});
          return PaneState(GridState{
              {task.problem, task.settings, scene->grid.document.rivals}, scene->grid.place, scene->grid.look});
        });
  }
  if (is_scene) return with_well_flags(arguments, scene->well);
  WellModel model;
  if (const Reply opened = model.open({name, bytes, {}}).map_error(named); !opened) return error_of(opened);
  return with_well_flags(arguments, {model.document(), end});
}

Result<Exit> render(const Arguments& arguments, const Streams& streams) {
  const std::filesystem::path path = arguments.text("--output");
  const Result<PictureFormat> format = picture_format(path);
  if (!format) return error_of(format);
  const Result<std::string> bytes = read_input(arguments.text("FILE"), streams);
  if (!bytes) return fail("{}", in_file(arguments.text("FILE"), bytes.error()));
  Heading heading{.title = arguments.text("--title")};
  const Result<PaneState> state = read_state(arguments, *bytes, heading, streams);
  if (!state) return error_of(state);

  if (*format == PictureFormat::Gif) heading.caption.clear();
  auto [film, position] = film_of(*state, heading);
  if (*format == PictureFormat::Gif) position = {kNoLimit};
  const Result<void> read = arguments.read("--step", position, [](std::string_view text) {
    return parse_integer(text, 0, 1'000'000'000).map([](Step step) { return Position{step}; });
  });
  if (!read) return error_of(read);
  const Job job = picture_job(std::move(film), position, path);
  std::optional<Reply> result;
  while (!result) result = job.work().result;
  return result->map([](const std::string& /*saved*/) { return Exit::Answered; });
}

}  // namespace

Subcommand render_command() {
  std::vector<Option> options = map_and_search_options(
      {{"-o,--output", "FILE", "Ending in .png, .svg or .gif", true},
       {"--step", "N",
        "The step to draw, or a GIF's last; in a well the player's ticks count on from the search. By default a "
        "scene's own, or the end"},
       {"--title", "TEXT", "The slide's heading"},
       {"--pane", one_of(kNames<Pane>), "Which pane of a scene; by default the active one"},
       {"--piece", one_of(kNames<Piece>), "For a well; by default the piece shaped like its target"},
       stop_option(),
       rules_option(),
       prefer_option(),
       {"--from", "X,Y,TURN", "For a well, the starting pose"}});
  options.front() = {"FILE", "", "A map, a .well file, a scene or lesson:NAME"};
  return {"render", "Draw a search as a slide, or its whole run as a GIF",
          "examples/cup.txt --algo greedy --step 30 -o cup.png", options, render};
}

}  // namespace pathscope::cli
