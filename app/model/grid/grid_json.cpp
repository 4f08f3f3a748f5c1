#include "app/model/grid/grid_state.h"
#include "app/model/scene/pane_json.h"
#include "core/base/catalogue.h"
#include "core/explain/recording.h"
#include "core/grid/files/solution.h"
#include "core/grid/files/text_map.h"
#include "core/timeline/race.h"

#include <nlohmann/json.hpp>

namespace pathscope {
namespace {

Cell read_cell(const Field& field) {
  const std::vector<Field> pair = field.items(2);
  if (pair.size() != 2) field.refuse(tr("a cell is [x, y]"));
  return {static_cast<int>(pair[0].integer(0, kMaxSide - 1)), static_cast<int>(pair[1].integer(0, kMaxSide - 1))};
}

Json recording_json(const Recording& recording) {
  const auto list = [](const std::vector<NodeId>& nodes) {
    Json cells = Json::array();
    for (const NodeId node : nodes) cells.push_back(to_json(cell_of(node)));
    return cells;
  };
  Json json{{"order", list(recording.order)}};
  if (recording.path) json["path"] = list(*recording.path);
  return json;
}

std::shared_ptr<const Recording> read_recording(const Field& field) {
  field.allow("order path");
  const auto list = [](const Field& cells) {
    std::vector<NodeId> nodes;
    for (const Field& cell : cells.items(std::size_t{kMaxSide} * kMaxSide)) nodes.push_back(id_of(read_cell(cell)));
    return nodes;
  };
  Recording recording{list(field.at("order"))};
  if (const auto path = field.find("path")) recording.path = list(*path);
  return std::make_shared<const Recording>(std::move(recording));
}

/// Those that the algorithm heeds, and any other that has been changed.
Json settings_json(const GridSettings& settings) {
  Json json = to_json(settings);
  // The default heuristic depends on the moves.
  const GridSettings unset = with_defaults({.algorithm = settings.algorithm, .moves = settings.moves});
  for (const Setting& setting : grid_settings()) {
    const std::string name(setting.name);
    const std::string value = setting.get(with_defaults(settings));
    if (!json.contains(name) && (setting.get(settings) != setting.get({}) || value != setting.get(unset)))
      json[name] = setting.get(settings);
  }
  if (settings.is_recorded()) json["recording"] = recording_json(*settings.recording);
  return json;
}

/// `known` lists the keys besides those of grid_settings().
GridSettings read_settings(const Field& field, std::string known) {
  GridSettings settings;
  if (const auto algorithm = field.find("algo"); algorithm && algorithm->text() == kRecordedAlgorithm) {
    settings.algorithm = kRecordedAlgorithm;
    settings.recording = read_recording(field.at("recording"));
    known += " recording";
  } else if (algorithm) {
    settings.algorithm = algorithm->take(find_algorithm(algorithm->text()))->name;
  }
  for (const Setting& setting : grid_settings()) {
    known += fmt::format(" {}", setting.name);
    const std::optional<Field> value = field.find(setting.name);
    if (!value) continue;
    GridSettings changed = settings;
    value->take(setting.set(changed, value->text()));
    // A value that the algorithm would choose anyway is left unset, and so goes on following it.
    const bool heeded = algorithm_of(settings).heeds(setting.name);
    if (!heeded || setting.get(with_defaults(changed)) != setting.get(with_defaults(settings))) settings = changed;
  }
  field.allow(known);
  return settings;
}

Json changes_json(const MapChanges& changes) {
  Json list = Json::array();
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const MapChange& change = changes[i];
    Json json{{"moves", change.moves}};
    if (change.wait != kNoLimit) json["wait"] = change.wait;
    json["ground"] = ground_name(change.terrain);
    for (const Cell cell : change.cells) json["cells"].push_back(to_json(cell));
    list.push_back(std::move(json));
  }
  return list;
}

MapChanges read_changes(const Field& field) {
  MapChanges changes;
  if (field.is_null()) return changes;
  for (const Field& item : field.items(MapChanges::kMostChanges)) {
    item.allow("moves wait ground cells");
    MapChange change{.moves = item.at("moves").integer(0, kNoLimit)};
    if (const auto wait = item.find("wait")) change.wait = wait->integer(0, kNoLimit);
    if (const auto ground = item.find("ground")) change.terrain = ground->take(parse_ground(ground->text()));
    for (const Field& cell : item.at("cells").items(MapChange::kMostCells)) change.cells.push_back(read_cell(cell));
    if (change.cells.empty()) item.refuse(tr("a change needs a cell"));
    changes = item.take(changes.with(changes.size(), std::move(change)));
  }
  return changes;
}

GridLook read_look(const Field& field) {
  field.allow("colour tree turning-points traps");
  GridLook look;
  if (const auto colour = field.find("colour")) look.colouring = colour->name<Colouring>();
  if (const auto tree = field.find("tree")) look.tree = tree->name<bool>();
  if (const auto points = field.find("turning-points")) look.turning_points = points->name<bool>();
  if (const auto traps = field.find("traps")) look.traps = traps->name<bool>();
  return look;
}

}  // namespace

Json state_json(const GridState& state) {
  const GridProblem& problem = *state.document.problem;
  // S and G stand apart from the rows, as they may share a cell or hide a weight.
  const std::string rows = write_text_map({problem.grid, {-1, -1}, {-1, -1}});
  Json json{{"map", words(rows, "\n")},
            {"start", to_json(problem.start)},
            {"goal", to_json(problem.goal)},
            {"settings", settings_json(state.document.settings)}};
  json["race"] = Json::array();
  for (const GridSettings& rival : state.document.rivals) {
    json["race"].push_back(settings_json(rival));
    json["race"].back().erase("coordinates");  // The first racer's serve for all.
  }
  if (const MapChanges& changes = state.document.settings.changes; !changes.empty())
    json["changes"] = changes_json(changes);
  const GridLook& look = state.look;
  json["look"] = {{"colour", name_of(look.colouring)},
                  {"tree", look.tree},
                  {"turning-points", look.turning_points},
                  {"traps", look.traps}};
  if (state.search_tree) json["search-tree"] = true;
  write_position(state.place.search, json);
  return json;
}

void read_state(const Field& field, GridState& state) {
  field.allow("map start goal settings race changes look search-tree step line");
  GridDocument& document = state.document;
  const std::optional<Field> listed = field.find("changes");
  const MapChanges changes = listed ? read_changes(*listed) : document.settings.changes;
  if (field.find("map") || field.find("start") || field.find("goal")) {
    Map map{document.problem->grid, document.problem->start, document.problem->goal};
    if (const auto rows = field.find("map")) {
      const Map drawn = rows->take(read_text_map(rows->lines()));
      map = {drawn.grid, drawn.start ? drawn.start : map.start, drawn.goal ? drawn.goal : map.goal};
    }
    if (const auto start = field.find("start")) map.start = read_cell(*start);
    if (const auto goal = field.find("goal")) map.goal = read_cell(*goal);
    document.problem = std::make_shared<const GridProblem>(field.take(make_problem(map)));
  }
  if (const auto settings = field.find("settings")) {
    // A file's keys are not translated.
    document.settings = read_settings(*settings, "algo coordinates");
    if (const auto coordinates = settings->find("coordinates"))
      document.settings.coordinates = coordinates->name<Coordinates>();
  }
  if (const auto race = field.find("race")) {
    document.rivals.clear();
    for (const Field& rival : race->items(kMostRacers - 1)) document.rivals.push_back(read_settings(rival, "algo"));
  }
  document.set_coordinates(document.settings.coordinates);
  for (std::size_t i = 0; i < changes.size(); ++i)
    listed.value_or(field).take(check_change(changes[i], document.problem->grid, {}));
  document.set_changes(changes);
  if (const auto look = field.find("look")) state.look = read_look(*look);
  if (const auto tree = field.find("search-tree")) state.search_tree = !tree->is_null() && tree->name<bool>();
  read_position(field, state.place.search);
}

}  // namespace pathscope
