#include "app/model/scene/scene_file.h"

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
  last = std::move(state);
  return changed;
}

/// Each stop starts from the last state of its pane.
std::vector<Stop> read_stops(const Field& field, GridState grid, WellState well) {
  std::vector<Stop> stops;
  for (const Field& item : field.items(Lesson::kMostStops)) {
    item.allow("caption grid well");
    const std::optional<Field> on_grid = item.find("grid");
    const std::optional<Field> in_well = item.find("well");
    if (on_grid.has_value() == in_well.has_value()) item.refuse("a stop has either 'grid' or 'well'");
    on_grid ? read_state(*on_grid, grid) : read_state(*in_well, well);
    stops.push_back({item.at("caption").text(), on_grid ? PaneState(grid) : PaneState(well)});
  }
  return stops;
}

Scene read_version_1(const Field& file) {
  file.allow("pathscope title notes pane stop grid well stops");
  Scene scene = first_scene();
  if (const auto title = file.find("title")) scene.lesson.title = title->text();
  if (const auto notes = file.find("notes")) scene.lesson.notes = notes->text();
  if (const auto grid = file.find("grid")) read_state(*grid, scene.grid);
  if (const auto well = file.find("well")) read_state(*well, scene.well);
  if (const auto stops = file.find("stops")) scene.lesson.stops = read_stops(*stops, scene.grid, scene.well);

  // A lesson that gives no panes of its own opens at its first stop.
  if (!scene.lesson.stops.empty() && !file.find("grid") && !file.find("well")) scene.go_to(0);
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
    if (!version) return fail("this JSON is not a Pathscope scene: it has no 'pathscope' field");
    if (const std::int64_t number = version->integer(1, kNoLimit); number > kSceneVersion) {
      return fail("this scene is of version {}, from a newer Pathscope; this one reads up to version {}", number,
                  kSceneVersion);
    }
    return read_version_1(file);
  } catch (const FieldError& error) {
    return fail("{}", error.what());
  }
}

std::string write_scene(const Scene& scene) {
  Json grid = state_json(scene.grid);
  Json well = state_json(scene.well);
  Json file{{"pathscope", kSceneVersion},
            {"title", scene.lesson.title},
            {"notes", scene.lesson.notes},
            {"pane", name_of(scene.active)},
            {"stop", scene.stop ? Json(*scene.stop + 1) : Json()},
            {"grid", grid},
            {"well", well},
            {"stops", Json::array()}};
  for (const Stop& stop : scene.lesson.stops) {
    const Pane pane = pane_of(stop.state);
    const Json state = std::visit([](const auto& each) { return state_json(each); }, stop.state);
    file["stops"].push_back(
        {{"caption", stop.caption}, {std::string(name_of(pane)), changes(state, pane == Pane::Grid ? grid : well)}});
  }
  return file.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<std::string> write_scene_file(const Scene& scene) {
  std::string bytes = write_scene(scene);
  if (bytes.size() <= kMaxFileBytes) return bytes;
  return fail("the scene is over the limit of {} MiB; remove some stops that have large maps", kMaxFileBytes >> 20U);
}

}  // namespace pathscope
