#include "app/model/files.h"

#include <algorithm>
#include <charconv>

#include "app/model/scene/lessons.h"
#include "app/model/scene/link.h"
#include "core/base/catalogue.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

bool may_have_parts(const std::filesystem::path& file) {
  constexpr auto kExtensions = names(".yaml", ".yml", ".scen", ".tmx", ".tsx");
  return std::ranges::count(kExtensions, lower_case(file.extension().string())) > 0;
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code missing;
  return std::filesystem::equivalent(one, other, missing);
}

/// Whether the text of `file` names `other`, by its path or as a file beside it. This only has to recognise a name that
/// it is given, so it needs no reader for each format.
bool names_part(const std::filesystem::path& file, std::string_view text, const std::filesystem::path& other) {
  constexpr std::string_view kAroundAPath = " \t\r\n\"'";
  const std::filesystem::path folder = file.parent_path();
  const std::string name = other.filename().string();
  const bool beside = is_same_file(folder / name, other);
  if (name.empty() || is_same_file(file, other)) return false;
  // A scenario may go by its own name instead: arena.map.scen or arena.scen for arena.map.
  const bool is_scen = lower_case(file.extension().string()) == ".scen";
  if (is_scen && beside && (name == file.stem().string() || name == file.stem().string() + ".map")) return true;
  std::string_view tried;
  for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if (end < text.size() && kAroundAPath.find(text[end]) == std::string_view::npos) continue;
    const std::size_t begin = at == 0 ? 0 : text.find_last_of(kAroundAPath, at - 1) + 1;
    if (at > begin && text[at - 1] != '/' && text[at - 1] != '\\') continue;
    const std::string_view path = text.substr(begin, end - begin);
    if (beside || (std::exchange(tried, path) != path && is_same_file(folder / path, other))) return true;
  }
  return false;
}

std::string text_that_names_parts(const std::filesystem::path& file) {
  std::error_code missing;
  return may_have_parts(file) && std::filesystem::is_regular_file(file, missing) ? read_file(file).value_or("") : "";
}

}  // namespace

Result<Source> linked_source(std::string_view link) {
  return read_link(link).map([](std::string bytes) { return Source{tr("The link"), std::move(bytes), {}}; });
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
  // Windows copies a path in quotes.
  if (clipboard.size() > 2 && clipboard.starts_with('"') && clipboard.ends_with('"'))
    clipboard = clipboard.substr(1, clipboard.size() - 2);
  if (clipboard.size() > kLongestPath || !std::filesystem::path(valid_utf8(clipboard)).is_absolute())
    return std::nullopt;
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

bool is_part_of(const std::filesystem::path& other, const std::filesystem::path& file) {
  return names_part(file, text_that_names_parts(file), other);
}

std::vector<std::filesystem::path> main_files(const std::vector<std::filesystem::path>& paths) {
  if (paths.size() < 2) return paths;
  std::vector<std::filesystem::path> chosen = paths;
  for (const std::filesystem::path& file : paths) {
    if (!may_have_parts(file)) continue;
    const std::string text = text_that_names_parts(file);
    std::erase_if(chosen, [&](const std::filesystem::path& other) { return names_part(file, text, other); });
  }
  if (chosen.empty()) chosen = paths;  // They name each other.
  // A scenario that cannot find its map takes the one on show, so that goes first.
  std::ranges::stable_partition(chosen, std::not_fn(may_have_parts));
  return chosen;
}

Reply save(const std::filesystem::path& path, std::string_view bytes) {
  const Result<void> written = write_file(path, bytes);
  if (!written) return fail("{}: {}", path.string(), written.error());
  return tr("Saved {file}", {{"file", path.string()}});
}

}  // namespace pathscope
