#include "app/model/scene/lessons.h"

#include <algorithm>

#include "app/model/embedded.h"
#include "app/model/scene/json_field.h"
#include "app/model/scene/scene.h"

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
                       notes.substr(0, notes.find('\n')), bytes, notes});
      for (const Json& stop : json["stops"]) found.back().captions.push_back(stop["caption"].get<std::string>());
    }
    return found;
  }();
  return lessons;
}

Result<const BuiltInLesson*> find_lesson(std::string_view name) {
  for (int number = 1; const BuiltInLesson& lesson : built_in_lessons()) {
    if (name == std::to_string(number++) || name == lesson.name) return &lesson;
  }
  return refuse("there is no lesson {name}; pathscope lessons lists them", {{"name", excerpt(name)}});
}

const BuiltInLesson* built_in_with(const Lesson& lesson) {
  for (const BuiltInLesson& one : built_in_lessons()) {
    if (one.title == lesson.title && one.notes == lesson.notes &&
        std::ranges::equal(one.captions, lesson.stops, {}, {}, &Stop::caption))
      return &one;
  }
  return nullptr;
}

// The files hold plain words and no placeholders, because links and saved scenes carry copies of them.
std::string in_chosen_words(std::string_view text) {
  const auto has_it = [&](const BuiltInLesson& one) {
    return text == one.title || text == one.question || text == one.notes || std::ranges::count(one.captions, text) > 0;
  };
  std::string marked(text);
  if (std::ranges::none_of(built_in_lessons(), has_it)) return marked;
  // These become placeholders, and so are not translated.
  for (const std::string_view queue : {"Start", "Searched"}) {
    for (std::size_t at = marked.find(queue); at != std::string::npos; at = marked.find(queue, at + queue.size())) {
      const char next = marked[at + queue.size()];
      if (next < 'a' || next > 'z') marked.replace(at, queue.size(), fmt::format("{{{}}}", queue));
    }
  }
  // The notes are a message a line.
  std::vector<std::string> lines;
  for (const std::string_view line : split(marked, '\n')) lines.push_back(tr(line));
  return join(lines, "\n");
}

}  // namespace pathscope
