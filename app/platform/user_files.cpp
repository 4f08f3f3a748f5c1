#include "app/platform/user_files.h"

#include <cstdlib>
#include <optional>

#include "core/formats/text_file.h"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

/// Only an absolute path counts, so that nothing is written to the current folder.
std::optional<fs::path> from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? std::optional<fs::path>(value) : std::nullopt;
}

std::optional<fs::path> preferences_file() {
  constexpr const char* kName = "pathscope/preferences.json";
  if (const auto folder = from_environment("XDG_CONFIG_HOME")) return *folder / kName;
  if (const auto home = from_environment("HOME")) return *home / ".config" / kName;
  return std::nullopt;
}

}  // namespace

Preferences load_preferences() {
  const std::optional<fs::path> file = preferences_file();
  return file ? read_preferences(read_file(*file).value_or("")) : Preferences();
}

void store_preferences(const Preferences& preferences) {
  const std::optional<fs::path> file = preferences_file();
  if (!file || preferences == load_preferences()) return;
  std::error_code ignored;
  fs::create_directories(file->parent_path(), ignored);
  static_cast<void>(write_file(*file, write_preferences(preferences)));
}

}  // namespace pathscope
