#include "app/cli/scene_flags.h"

#include "app/cli/graph_flags.h"
#include "app/cli/scene_input.h"
#include "app/cli/search_flags.h"
#include "app/cli/space_input.h"
#include "app/cli/well_flags.h"
#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "core/base/catalogue.h"
#include "core/graph/files/graph_file.h"
#include "core/tetris/files/fumen_text.h"
#include "core/tetris/files/key_text.h"

namespace pathscope::cli {
namespace {

Result<WellState> with_well_flags(const Arguments& arguments, WellState state) {
  WellDocument& document = state.document;
  Physics physics = document.physics;
  const Result<void> ruled = first_error({read_rule_flags(arguments, document.rules, physics),
                                          arguments.read("--piece", document.piece, parse_name<Piece>)});
  if (!ruled) return error_of(ruled);
  document.set_physics(physics);
  std::optional<Placement> target;
  const auto parse_own = [&](std::string_view text) {
    return parse_keys(text).and_then(
        [&](const std::vector<WellKey>& keys) { return allowed_by(document.rules, keys); });
  };
  const Result<void> read = first_error({read_target_flag(arguments, document.well, document.piece, target),
                                         arguments.read("--spin", document.spin, parse_spin_demand),
                                         arguments.read("--keys", document.keys, parse_own),
                                         arguments.read("--prefer", document.search.prefer, parse_name<Prefer>),
                                         arguments.read("--algo", document.search.algorithm, parse_name<WellAlgorithm>),
                                         arguments.read("--from", document.from, parse_pose)});
  if (!read) return error_of(read);
  if (target) {
    document.target = *target;
    document.piece = piece_shaped_like(*target).value_or(document.piece);
  }
  if (document.keys) document.own.reset();
  for (const std::string_view flag : {"--colouring", "--tree", "--turning-points", "--traps"}) {
    if (arguments.has(flag)) return refuse("{flag} is for a map, and this is a well", {{"flag", flag}});
  }
  for (const auto& setting : search_settings()) {
    const std::string flag = fmt::format("--{}", setting.name);
    if (!arguments.has(flag)) continue;
    if (const Result<void> set = set_by_name(document.search.settings, setting.name, arguments.text(flag)); !set)
      return fail("{}: {}", flag, set.error());
  }
  if (arguments.has("--from") && !document.space().fits(document.from))
    return refuse("--from: the {piece} does not fit at {pose}",
                  {{"piece", name_of(document.piece)}, {"pose", to_text(document.from)}});
  return state;
}

Result<GridState> with_grid_flags(const Arguments& arguments, GridState state, const Streams& given) {
  Arguments as_map = arguments;
  as_map.add("MAP", {arguments.text("FILE")});
  Streams streams = given;
  const Result<GridTask> task = unpack_scene(as_map, streams).and_then([&] { return read_grid_task(as_map, streams); });
  if (!task) return error_of(task);
  state.document.problem = task->problem;
  state.document.settings = task->settings;
  state.document.set_changes(task->settings.changes);
  GridLook& look = state.look;
  return first_error({arguments.read("--colouring", look.colouring, parse_name<Colouring>),
                      arguments.read("--tree", look.tree, on_or_off),
                      arguments.read("--turning-points", look.turning_points, on_or_off),
                      arguments.read("--traps", look.traps, on_or_off)})
      .map([&] { return state; });
}

Result<GraphState> with_graph_flags(const Arguments& arguments, GraphState state, const Streams& given) {
  for (const std::string_view flag : {"--colouring", "--tree", "--turning-points"}) {
    if (arguments.has(flag)) return refuse("{flag} is for a map, and this is a graph", {{"flag", flag}});
  }
  Arguments as_map = arguments;
  as_map.add("MAP", {arguments.text("FILE")});
  as_map.add("--pane", {"graph"});
  Streams streams = given;
  const Result<SharedSpace> space = unpack_scene(as_map, streams).and_then([&] { return read_space(as_map, streams); });
  if (!space) return error_of(space);
  const auto& graph = dynamic_cast<const GraphSpace&>(**space);
  state.document.problem = graph.problem();
  state.document.racers.front() = graph.graph_settings();
  return first_error({arguments.read("--traps", state.look.traps, on_or_off),
                      arguments.read("--check-h", state.look.heuristic_faults, on_or_off)})
      .map([&] { return state; });
}

}  // namespace

Result<bool> on_or_off(std::string_view text) {
  return parse_choice(text, names("on", "off")).map([](std::size_t choice) { return choice == 0; });
}

Result<Position> parse_step(std::string_view text) {
  if (text == "end") return Position{kNoLimit};
  return parse_integer(text, 0, 1'000'000'000).map([](Step step) { return Position{step}; });
}

Result<Scene> scene_from_flags(const Arguments& arguments, const std::string& bytes, Streams streams, Position place) {
  const std::string name = arguments.text("FILE");
  const auto named = [&](const std::string& error) { return in_file(name, error); };
  const bool is_scene = looks_like_scene(bytes);
  Result<Scene> scene = is_scene ? read_chosen_scene(arguments, bytes).map_error(named) : first_scene();
  if (!scene) return scene;
  if (!is_scene) {
    const bool is_well = lower_case(name).ends_with(".well") || fumen::has_mark(bytes) || is_field_file(bytes);
    scene->active = is_well ? Pane::Well : looks_like_graph(name, bytes) ? Pane::Graph : Pane::Grid;
    for (PaneState& state : scene->panes) std::visit([&](auto& one) { one.place = {place}; }, state);
  }
  if (const Result<void> read = arguments.read("--pane", scene->active, parse_name<Pane>); !read) return error_of(read);
  streams.read_already[name] = bytes;
  for (const Option& option : joined({target_options(), {keys_option()}})) {
    if (scene->active != Pane::Well && arguments.has(option.name))
      return refuse("{flag} is for a well, and this is not one", {{"flag", option.name}});
  }
  if (scene->active == Pane::Graph) {
    return with_graph_flags(arguments, scene->get<GraphState>(), streams).map([&](const GraphState& state) {
      scene->get<GraphState>() = state;
      return *scene;
    });
  }
  for (const std::string_view flag : {"--check-h", "--directed", "--no-goal"}) {
    if (arguments.has(flag)) return refuse("{flag} is for a graph, and this is not one", {{"flag", flag}});
  }
  if (scene->active == Pane::Grid) {
    return with_grid_flags(arguments, scene->get<GridState>(), streams).map([&](const GridState& state) {
      scene->get<GridState>() = state;
      return *scene;
    });
  }
  if (!is_scene) {
    WellModel model;
    if (const Reply opened = model.open({name, bytes, {}}).map_error(named); !opened) return error_of(opened);
    scene->get<WellState>().document = model.document();
  }
  return with_well_flags(arguments, scene->get<WellState>()).map([&](const WellState& state) {
    scene->get<WellState>() = state;
    return *scene;
  });
}

std::vector<Option> scene_options(const std::vector<Option>& own) {
  std::vector<Option> options = map_and_search_options(
      {{"--colouring", one_of(kNames<Colouring>), tr("For a map, what shades its cells")},
       {"--tree", "on|off", tr("For a map, a line from each node to its parent")},
       {"--turning-points", "on|off", tr("For a map, the path's turns, numbered")},
       {"--traps", "on|off", tr("For a map or a graph, traps and the optimum")},
       {"--check-h", "on|off", tr("For a graph, where h overestimates or is inconsistent")},
       {"--pane", one_of(kNames<Pane>), tr("Which pane of a scene; by default the active one")},
       {"--piece", one_of(kNames<Piece>), tr("For a well; by default the piece shaped like its target")},
       stop_option(),
       keys_option(),
       prefer_option(),
       {"--from", "X,Y,TURN", tr("For a well, the starting pose")}});
  options.front() = {"FILE", "", tr("A map, a graph, a .well file, a scene or lesson:NAME")};
  options.insert(options.begin() + 1, own.begin(), own.end());
  return with_graph_options(joined({options, rule_options(), target_options()}),
                            joined({graph_reading_options(), graph_search_options()}));
}

}  // namespace pathscope::cli
