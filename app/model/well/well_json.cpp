#include <algorithm>

#include "app/model/scene/pane_json.h"
#include "app/model/well/game_json.h"
#include "app/model/well/well_state.h"
#include "core/base/catalogue.h"
#include "core/tetris/files/key_text.h"
#include "core/tetris/files/plan_report.h"
#include "core/tetris/placements.h"
#include "core/tetris/rotation_system.h"
#include "core/timeline/race.h"

namespace pathscope {
namespace {

std::vector<Waypoint> read_waypoints(const Field& field) {
  constexpr std::size_t kMost = 1000;
  std::vector<Waypoint> waypoints;
  for (const Field& item : field.items(kMost)) {
    item.allow("x y turn horizontal_first");
    const Pose aim{static_cast<int>(item.at("x").integer(PoseSet::kLeastX, kWellWidth - 1)),
                   static_cast<int>(item.at("y").integer(PoseSet::kLeastY, kBottomRow)), item.at("turn").name<Turn>()};
    const std::optional<Field> first = item.find("horizontal_first");
    waypoints.push_back({aim, !first || first->name<bool>()});
  }
  return waypoints;
}

std::shared_ptr<const OpenFumen> read_fumen_field(const Field& field) {
  return std::make_shared<const OpenFumen>(OpenFumen{field.text(), field.take(read_well_pages(field.text()))});
}

/// The engine's settings that have been changed from the usual.
Json changed_settings_json(const SearchSettings& settings) {
  Json json = Json::object();
  for (const SettingOf<SearchSettings>& setting : search_settings()) {
    // "seen" is either unset, and follows the algorithm, or has a value, of which one reads the same as unset.
    const bool changed = setting.name == "seen" ? settings.seen.has_value() : setting.get(settings) != setting.get({});
    if (changed) json[std::string(setting.name)] = setting.get(settings);
  }
  return json;
}

/// Reads "algo", "prefer" and "settings".
void read_search(const Field& field, WellSearch& search) {
  if (const auto algorithm = field.find("algo")) search.algorithm = algorithm->name<WellAlgorithm>();
  if (const auto prefer = field.find("prefer")) search.prefer = prefer->name<Prefer>();
  const std::optional<Field> settings = field.find("settings");
  if (!settings) return;
  search.settings = {};
  if (settings->is_null()) return;
  std::string known;
  for (const SettingOf<SearchSettings>& setting : search_settings()) {
    known += fmt::format(" {}", setting.name);
    if (const auto value = settings->find(setting.name)) value->take(setting.set(search.settings, value->text()));
  }
  settings->allow(known);
}

std::vector<WellSearch> read_rivals(const Field& field) {
  std::vector<WellSearch> rivals;
  for (const Field& item : field.items(kMostRacers - 1)) {
    item.allow("algo prefer settings");
    read_search(item, rivals.emplace_back());
  }
  return rivals;
}

/// For a field where null means that there is none.
template <class Target, class Read>
void read_nullable(const Field& object, std::string_view key, Target& target, Read read) {
  const std::optional<Field> field = object.find(key);
  if (field) target = field->is_null() ? Target() : Target(read(*field));
}

}  // namespace

Json state_json(const WellState& state) {
  const WellDocument& document = state.document;
  Json json{{"rows", rows_json({document.well, document.target, document.colours})},
            {"from", to_text(document.from)},
            {"rules", name_of(document.rules)},
            {"algo", name_of(document.search.algorithm)},
            {"prefer", name_of(document.search.prefer)},
            {"filter", document.filter ? Json(name_of(*document.filter)) : Json()},
            {"waypoints", document.own ? waypoints_json(*document.own) : Json()},
            {"attacks", document.attacks},
            {"game", settings_json(document.game)},
            {"autoplay", document.autoplay ? autoplay_json(*document.autoplay) : Json()},
            {"fumen", document.fumen ? Json(document.fumen->text) : Json()},
            {"page", document.page + 1}};
  // The rest are left out when they are not in use, so that version 0.1 can read the scene.
  if (Json settings = changed_settings_json(document.search.settings); !settings.empty()) json["settings"] = settings;
  for (const WellSearch& rival : document.rivals) {
    json["race"].push_back({{"algo", name_of(rival.algorithm)},
                            {"prefer", name_of(rival.prefer)},
                            {"settings", changed_settings_json(rival.settings)}});
  }
  if (document.physics.spawn_row != SpawnRow::Article) json["spawn"] = name_of(document.physics.spawn_row);
  if (document.physics.gravity != Gravity::None) json["gravity"] = name_of(document.physics.gravity);
  if (document.spin) json["spin"] = name_of(*document.spin);
  if (document.keys) json["keys"] = to_text(*document.keys);
  if (document.kick) json["kick"] = *document.kick + 1;
  if (document.look_ahead) json["look-ahead"] = look_ahead_json(*document.look_ahead);
  if (state.search_tree) json["search-tree"] = true;
  write_position(state.place.search, json);
  json["played"] = state.place.game >= kNoLimit ? Json("end") : Json(state.place.game);
  return json;
}

void read_state(const Field& field, WellState& state) {
  field.allow(
      "rows from rules algo prefer settings race filter waypoints attacks game autoplay fumen page search-tree step "
      "line played spawn gravity spin keys kick look-ahead");
  WellDocument& document = state.document;
  if (const auto rows = field.find("rows")) {
    const WellFile file = rows->take(read_well(rows->lines()));
    if (!file.target) rows->refuse(tr("mark the target with four *; its shape says which piece it is"));
    document.well = file.well;
    document.colours = file.colours;
    document.target = *file.target;
    document.piece = piece_shaped_like(*file.target).value_or(document.piece);
  }
  Physics physics = document.physics;
  read_nullable(field, "spawn", physics.spawn_row, [](const Field& row) { return row.name<SpawnRow>(); });
  read_nullable(field, "gravity", physics.gravity, [](const Field& gravity) { return gravity.name<Gravity>(); });
  document.set_physics(physics);
  if (const auto from = field.find("from")) document.from = from->take(parse_pose(from->text()));
  if (const auto rules = field.find("rules")) document.rules = rules->name<TurnRules>();
  read_search(field, document.search);
  read_nullable(field, "race", document.rivals, read_rivals);
  if (const auto attacks = field.find("attacks")) document.attacks = read_steps(*attacks);
  if (const auto game = field.find("game")) document.game = read_game(*game);
  read_nullable(field, "filter", document.filter, [](const Field& kind) { return kind.name<Filter>(); });
  read_nullable(field, "waypoints", document.own, read_waypoints);
  read_nullable(field, "spin", document.spin,
                [](const Field& spin) { return spin.take(parse_spin_demand(spin.text())); });
  read_nullable(field, "keys", document.keys, [](const Field& keys) { return keys.take(parse_keys(keys.text())); });
  read_nullable(field, "kick", document.kick, [](const Field& kick) {
    return static_cast<std::size_t>(kick.integer(1, std::ssize(KickList().kicks)) - 1);
  });
  if (document.own && document.keys) field.refuse(tr("give waypoints or keys, and null for the other"));
  read_nullable(field, "autoplay", document.autoplay, [&](const Field& game) { return read_autoplay(game, document); });
  read_nullable(field, "look-ahead", document.look_ahead,
                [&](const Field& ahead) { return read_look_ahead(ahead, document); });
  if (document.look_ahead) {
    document.rivals.clear();
    document.search = {.prefer = document.search.prefer};
  }
  read_nullable(field, "fumen", document.fumen, read_fumen_field);
  const std::size_t pages = document.fumen ? document.fumen->pages.size() : 1;
  if (const auto page = field.find("page"))
    document.page = static_cast<std::size_t>(page->integer(1, static_cast<std::int64_t>(pages)) - 1);
  document.page = std::min(document.page, pages - 1);
  if (!document.space().fits(document.from))
    field.refuse(tr("the {piece} does not fit at {pose}",
                    {{"piece", name_of(document.piece)}, {"pose", to_text(document.from)}}));

  if (const auto tree = field.find("search-tree")) state.search_tree = !tree->is_null() && tree->name<bool>();
  read_position(field, state.place.search);
  if (const auto played = field.find("played"))
    state.place.game = played->text() == "end" ? kNoLimit : played->integer(0, kNoLimit);
}

}  // namespace pathscope
