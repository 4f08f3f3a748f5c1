#include "app/model/preferences.h"

#include "app/model/scene/json_field.h"

namespace pathscope {

std::map<std::string, HandButton> Preferences::usual_bindings() {
  using enum HandButton;
  // These are not translated: they are names in a file.
  return {{"Left", Left}, {"Right", Right}, {"Down", SoftDrop}, {"Space", HardDrop}, {"Up", Cw},
          {"X", Cw},      {"Z", Ccw},       {"A", Flip},        {"C", Hold},         {"Shift", Hold}};
}

void Preferences::note_recent(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
  if (error) return;
  std::erase(recent, whole);
  recent.insert(recent.begin(), whole);
  if (recent.size() > kMostRecent) recent.pop_back();
}

Preferences read_preferences(std::string_view bytes) {
  const Result<Json> json = parse_json(bytes);
  if (!json) return {};
  try {
    const Field file(*json, "");
    Preferences preferences{
        file.at("dark").name<bool>(),
        static_cast<int>(file.at("text-percent").integer(Preferences::kSmallestText, Preferences::kLargestText)),
        {}};
    for (const Field& path : file.at("recent").items(Preferences::kMostRecent))
      preferences.recent.emplace_back(path.text());
    if (const auto chosen = file.find("words")) preferences.queue_names = chosen->name<QueueNames>();
    if (const auto language = file.find("language")) preferences.language = language->text();
    if (const auto projector = file.find("projector")) preferences.projector = projector->text();
    if (const auto handling = file.find("handling")) {
      for (const auto& [name, field] : kHandlingFields)
        preferences.handling.*field = static_cast<int>(handling->at(name).integer(0, Handling::kLongest));
    }
    if (const auto keys = file.find("keys")) {
      preferences.bindings.clear();
      for (const auto& item : keys->json().items())
        preferences.bindings[item.key()] = keys->at(item.key()).name<HandButton>();
    }
    return preferences;
  } catch (const FieldError&) {
    return {};
  }
}

std::string write_preferences(const Preferences& preferences) {
  Json recent = Json::array();
  for (const std::filesystem::path& path : preferences.recent) recent.push_back(path.string());
  Json handling;
  for (const auto& [name, field] : kHandlingFields) handling[name] = preferences.handling.*field;
  Json keys = Json::object();
  for (const auto& [key, button] : preferences.bindings) keys[key] = name_of(button);
  return Json{{"dark", preferences.dark},
              {"text-percent", preferences.text_percent},
              {"recent", recent},
              {"words", name_of(preferences.queue_names)},
              {"handling", handling},
              {"keys", keys},
              {"language", preferences.language},
              {"projector", preferences.projector}}
             .dump(1, ' ', false, Json::error_handler_t::replace) +
         '\n';
}

}  // namespace pathscope
