#include "app/model/scene/lessons.h"

#include "app/model/embedded.h"
#include "app/model/scene/json_field.h"

namespace pathscope {

std::span<const BuiltInLesson> built_in_lessons() {
  static const std::vector<BuiltInLesson> lessons = [] {
    std::vector<BuiltInLesson> found;
    // Files are named "07-ties.pathscope", and so come in teaching order.
    for (const std::string_view file : words(embedded::lesson(embedded::kListing))) {
      const std::string_view bytes = embedded::lesson(file);
      const Json json = Json::parse(bytes);
      const auto notes = json["notes"].get<std::string>();
      const std::size_t first = file.find('-') + 1;
      found.push_back({std::string(file.substr(first, file.rfind('.') - first)), json["title"].get<std::string>(),
                       notes.substr(0, notes.find('\n')), bytes});
    }
    return found;
  }();
  return lessons;
}

Result<const BuiltInLesson*> find_lesson(std::string_view name) {
  for (int number = 1; const BuiltInLesson& lesson : built_in_lessons()) {
    if (name == std::to_string(number++) || name == lesson.name) return &lesson;
  }
  return fail("there is no lesson {}; pathscope lessons lists them", excerpt(name));
}

}  // namespace pathscope
