#include "app/model/scene/scene_file.h"

#include <nlohmann/json.hpp>

#include "app/model/homework.h"
#include "app/model/scene/pane_json.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

/// Only what differs from the last state written of the same pane, which becomes this one.
Json changes(Json state, Json& last) {
  Json changed = Json::object();
  for (const auto& item : state.items()) {
    if (last[item.key()] != item.value()) changed[item.key()] = item.value();
  }
  for (const auto& item : last.items()) {
    if (!state.contains(item.key())) changed[item.key()] = nullptr;
  }
  last = std::move(state);
  return changed;
}

Json pane_json(const PaneState& state) {
  return std::visit([](const auto& one) { return state_json(one); }, state);
}

/// Reads each pane's state that the object has a key for, and returns those panes.
std::vector<Pane> read_panes(const Field& object, std::vector<PaneState>& states) {
  std::vector<Pane> given;
  for (PaneState& state : states) {
    const std::optional<Field> field = object.find(name_of(pane_of(state)));
    if (!field) continue;
    std::visit([&](auto& one) { read_state(*field, one); }, state);
    given.push_back(pane_of(state));
  }
  return given;
}

std::string pane_keys(std::string_view between) {
  return join(std::vector<std::string>(kNames<Pane>.begin(), kNames<Pane>.end()), between);
}

/// Each stop starts from the last state of its pane.
std::vector<Stop> read_stops(const Field& field, std::vector<PaneState> states) {
  std::vector<Stop> stops;
  for (const Field& item : field.items(Lesson::kMostStops)) {
    item.allow("caption " + pane_keys(" "));
    if (std::ranges::count_if(kNames<Pane>, [&](std::string_view key) { return item.find(key).has_value(); }) != 1)
      item.refuse(tr("a stop has exactly one of these fields: {fields}", {{"fields", pane_keys(", ")}}));
    const Pane pane = read_panes(item, states).front();
    stops.push_back({item.at("caption").text(), states[index_of(pane)]});
  }
  return stops;
}

/// A graph pane that nobody has touched is left out of the file.
bool uses_graph(const Scene& scene) {
  static const GraphState untouched = first_scene().get<GraphState>();
  const auto& graph = scene.get<GraphState>();
  const auto is_on_graph = [](const Stop& stop) { return pane_of(stop.state) == Pane::Graph; };
  return scene.active == Pane::Graph || std::ranges::any_of(scene.lesson.stops, is_on_graph) ||
         !same_work(graph, untouched) || state_json(graph) != state_json(untouched);
}

bool needs_version_2(const Json& file) {
  const auto has_any = [](const Json& object, std::initializer_list<std::pair<const char*, const char*>> values) {
    return std::ranges::any_of(
        values, [&](const auto& one) { return object.contains(one.first) && object[one.first] == one.second; });
  };
  const auto is_new_racer = [&](const Json& racer) {
    return racer.contains("recording") || racer.contains("sense") ||
           has_any(racer, {{"prefer", "keys"}, {"algo", "theta"}});
  };
  const auto is_new = [&](const Json& pane) {
    constexpr auto kNewFields =
        names("search-tree", "spawn", "gravity", "spin", "keys", "kick", "look-ahead", "changes");
    const auto has_within = [&](const char* outer, const char* key) {
      return pane.contains(outer) && pane[outer].contains(key);
    };
    return std::ranges::any_of(kNewFields, [&](std::string_view key) { return pane.contains(key); }) ||
           has_any(pane, {{"rules", "srs-plus"}, {"prefer", "keys"}, {"filter", "t-spin"}}) ||
           has_within("autoplay", "pilot") || has_within("game", "preview") || has_within("game", "hold") ||
           has_within("game", "beam") || (pane.contains("settings") && is_new_racer(pane["settings"])) ||
           (pane.contains("race") && std::ranges::any_of(pane["race"], is_new_racer));
  };
  const auto has_new = [&](const Json& holder) { return std::ranges::any_of(holder, is_new); };
  return file.contains("graph") || file.contains("sheet") || file.contains("strict") || has_new(file) ||
         std::ranges::any_of(file["stops"], has_new);
}

Sheet read_sheet_of(const Field& field, const std::vector<Stop>& problems) {
  if (problems.empty()) field.refuse(tr("a sheet needs stops, which are its problems"));
  for (const Stop& problem : problems) {
    const SharedSpace space = homework_in(problem.state);
    if (!space) field.refuse(tr("only a map or a graph can be graded"));
    field.take(exercises_like(*space)->can_print(*space));
    field.take(space->make_run());
  }
  return field.take(read_sheet(field.json()));
}

Scene read_fields(const Field& file) {
  file.allow(
      fmt::format("pathscope title notes pane stop words open-at-first-stop strict sheet {} stops", pane_keys(" ")));
  Scene scene = first_scene();
  if (const auto title = file.find("title")) scene.lesson.title = title->text();
  if (const auto notes = file.find("notes")) scene.lesson.notes = notes->text();
  if (const auto chosen = file.find("words"); chosen && !chosen->is_null())
    scene.queue_names = chosen->name<QueueNames>();
  if (const auto first = file.find("open-at-first-stop")) scene.opens_at_first_stop = first->name<bool>();
  const std::vector<Pane> given = read_panes(file, scene.panes);
  if (const auto stops = file.find("stops")) scene.lesson.stops = read_stops(*stops, scene.panes);

  if (const auto strict = file.find("strict")) scene.lesson.strict = strict->name<bool>();
  if (const auto sheet = file.find("sheet")) {
    scene.lesson.sheet = read_sheet_of(*sheet, scene.lesson.stops);
    scene.opens_at_first_stop = false;
    return scene;
  }

  // A lesson that gives no panes of its own opens at its first stop.
  if (!scene.lesson.stops.empty() && given.empty()) scene.go_to(0);
  if (const auto pane = file.find("pane")) scene.active = pane->name<Pane>();
  if (const auto stop = file.find("stop"); stop && !stop->is_null())
    scene.stop = static_cast<std::size_t>(stop->integer(1, std::ssize(scene.lesson.stops)) - 1);
  return scene;
}

}  // namespace

bool looks_like_scene(std::string_view bytes) { return trim(without_mark(bytes)).starts_with('{'); }

Result<Scene> read_scene(std::string_view bytes) {
  const Result<Json> json = parse_json(bytes);
  if (!json) return error_of(json);
  try {
    const Field file(*json, "");
    const std::optional<Field> version = file.find("pathscope");
    if (!version) return refuse("this JSON is not a Pathscope scene: it has no 'pathscope' field");
    if (const std::int64_t number = version->integer(1, kNoLimit); number > kSceneVersion) {
      return refuse("this scene is of version {version}, from a newer Pathscope; this one reads up to version {known}",
                    {{"version", number}, {"known", kSceneVersion}});
    }
    return read_fields(file);
  } catch (const FieldError& error) {
    return fail("{}", error.what());
  }
}

std::string write_scene(const Scene& scene) {
  Json file{{"pathscope", kSceneVersion},
            {"title", scene.lesson.title},
            {"notes", scene.lesson.notes},
            {"pane", name_of(scene.active)},
            {"stop", scene.stop ? Json(*scene.stop + 1) : Json()}};
  if (scene.queue_names) file["words"] = name_of(*scene.queue_names);
  if (scene.opens_at_first_stop) file["open-at-first-stop"] = true;
  if (scene.lesson.strict) file["strict"] = true;
  if (scene.lesson.sheet) file["sheet"] = sheet_json(*scene.lesson.sheet);
  for (const PaneState& state : scene.panes) {
    if (pane_of(state) != Pane::Graph || uses_graph(scene))
      file[std::string(name_of(pane_of(state)))] = pane_json(state);
  }
  Json last = scene.lesson.stops.empty() ? Json() : file;
  file["stops"] = Json::array();
  for (const Stop& stop : scene.lesson.stops) {
    const std::string key(name_of(pane_of(stop.state)));
    file["stops"].push_back({{"caption", stop.caption}, {key, changes(pane_json(stop.state), last[key])}});
  }
  if (!needs_version_2(file)) file["pathscope"] = 1;
  return file.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<std::string> write_scene_file(const Scene& scene) {
  if (const Result<void> fits = fits_in_a_scene(scene.get<GraphState>()); !fits) return error_of(fits);
  std::string bytes = write_scene(scene);
  if (!check_json_limits(bytes))
    return refuse("the scene would be too large to open again; remove some stops that have large graphs");
  if (bytes.size() <= kMaxFileBytes) return bytes;
  return refuse("the scene is over the limit of {most} MiB; remove some stops that have large maps",
                {{"most", kMaxFileBytes >> 20U}});
}

}  // namespace pathscope
