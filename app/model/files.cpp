#include "app/model/files.h"

#include <charconv>

#include "app/model/scene/lessons.h"
#include "app/model/scene/link.h"
#include "core/formats/text_file.h"

namespace pathscope {

Result<Source> linked_source(std::string_view link) {
  return read_link(link).map([](std::string bytes) { return Source{"The link", std::move(bytes), {}}; });
}

Result<Source> read_source(const std::filesystem::path& path) {
  constexpr std::string_view kLesson = "lesson:";
  if (const std::string name = path.string(); name.starts_with(kLesson)) {
    return find_lesson(name.substr(kLesson.size())).map([&](const BuiltInLesson* lesson) {
      return Source{name, std::string(lesson->bytes), {}};
    });
  }
  if (std::error_code ignored; looks_like_link(path.string()) && !std::filesystem::exists(path, ignored))
    return linked_source(path.string());
  return read_file(path).map(
      [&](std::string bytes) { return Source{path.filename().string(), std::move(bytes), path}; });
}

std::optional<std::filesystem::path> file_named_by(std::string_view clipboard) {
  constexpr std::string_view kScheme = "file://";
  constexpr std::size_t kLongestPath = 16'384;
  clipboard = trim(clipboard);
  const bool escaped = clipboard.starts_with(kScheme);
  if (escaped) clipboard.remove_prefix(kScheme.size());
  if (!clipboard.starts_with('/') || clipboard.size() > kLongestPath) return std::nullopt;
  std::string path;
  for (std::size_t i = 0; i < clipboard.size(); ++i) {
    const std::string_view digits = escaped && clipboard[i] == '%' ? clipboard.substr(i + 1, 2) : "";
    auto byte = static_cast<unsigned char>(clipboard[i]);
    std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
    path += static_cast<char>(byte);
    i += digits.size();
  }
  std::error_code unknown;
  return std::filesystem::is_regular_file(path, unknown) ? std::optional<std::filesystem::path>(path) : std::nullopt;
}

Reply save(const std::filesystem::path& path, std::string_view bytes) {
  const Result<void> written = write_file(path, bytes);
  if (!written) return fail("{}: {}", path.string(), written.error());
  return fmt::format("Saved {}", path.string());
}

}  // namespace pathscope
