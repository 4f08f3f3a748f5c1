#include "app/model/scene/json_field.h"

#include <algorithm>

namespace pathscope {

std::string Field::text() const {
  if (value_->is_string()) return value_->get<std::string>();
  if (value_->is_boolean()) return std::string(name_of(value_->get<bool>()));
  if (!value_->is_number()) refuse("this should be a text or a number");
  return value_->dump();
}

std::string Field::lines() const {
  constexpr std::size_t kMostLines = 5000;
  std::string joined;
  for (const Field& line : items(kMostLines)) joined += line.text() + '\n';
  return joined;
}

std::vector<Field> Field::items(std::size_t most) const {
  if (!value_->is_array()) refuse("this should be a list");
  if (value_->size() > most) refuse(fmt::format("the list has {} items; the limit is {}", value_->size(), most));
  std::vector<Field> fields;
  for (const Json& item : *value_) fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
  return fields;
}

std::optional<Field> Field::find(std::string_view key) const {
  if (!value_->is_object()) refuse("this should be an object, in braces");
  const auto found = value_->find(std::string(key));
  if (found == value_->end()) return std::nullopt;
  return Field(*found, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

Field Field::at(std::string_view key) const {
  if (std::optional<Field> found = find(key)) return std::move(*found);
  refuse(fmt::format("'{}' is missing", key));
}

void Field::allow(std::string_view keys) const {
  if (!value_->is_object()) refuse("this should be an object, in braces");
  for (const auto& item : value_->items()) {
    if (std::ranges::count(words(keys), item.key()) == 0) refuse(fmt::format("unknown field {}", excerpt(item.key())));
  }
}

Result<Json> parse_json(std::string_view bytes) {
  const auto within_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kDeepestJson) throw FieldError(fmt::format("the JSON is nested more than {} deep", kDeepestJson));
    return true;
  };
  try {
    return Json::parse(bytes, within_depth);
  } catch (const FieldError& error) {
    return fail("{}", error.what());
  } catch (const Json::exception& error) {
    // The library's message begins with its own code, and ends by quoting any amount of the file.
    std::string_view message = error.what();
    message = message.substr(message.find("] ") + 2);
    return fail("{}", message.substr(0, message.find("; last read")));
  }
}

}  // namespace pathscope
