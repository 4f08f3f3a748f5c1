#include "app/model/files.h"

#include "app/model/scene/lessons.h"
#include "core/formats/text_file.h"

namespace pathscope {

Result<Source> read_source(const std::filesystem::path& path) {
  constexpr std::string_view kLesson = "lesson:";
  if (const std::string name = path.string(); name.starts_with(kLesson)) {
    return find_lesson(name.substr(kLesson.size())).map([&](const BuiltInLesson* lesson) {
      return Source{name, std::string(lesson->bytes), {}};
    });
  }
  return read_file(path).map(
      [&](std::string bytes) { return Source{path.filename().string(), std::move(bytes), path}; });
}

Reply save(const std::filesystem::path& path, std::string_view bytes) {
  const Result<void> written = write_file(path, bytes);
  if (!written) return fail("{}: {}", path.string(), written.error());
  return fmt::format("Saved {}", path.string());
}

}  // namespace pathscope
