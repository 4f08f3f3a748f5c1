#include "app/platform/user_files.h"

#include <cstdlib>
#include <optional>

#include "app/model/recovery_folder.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

/// Only an absolute path counts, so that nothing is written to the current folder.
std::optional<fs::path> from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? std::optional<fs::path>(value) : std::nullopt;
}

/// Pathscope's own folder in one of the XDG base folders.
std::optional<fs::path> own_folder(const char* variable, const char* under_home) {
  if (const auto folder = from_environment(variable)) return *folder / "pathscope";
  if (const auto home = from_environment("HOME")) return *home / under_home / "pathscope";
  return std::nullopt;
}

}  // namespace

void use_user_files(Workspace& workspace) {
  if (const std::optional<fs::path> folder = own_folder("XDG_CONFIG_HOME", ".config")) {
    const fs::path file = *folder / "preferences.json";
    workspace.apply(command::SetPreferences{read_preferences(read_file(file).value_or(""))});
    workspace.store_preferences_with([file](const Preferences& preferences) {
      std::error_code ignored;
      fs::create_directories(file.parent_path(), ignored);
      static_cast<void>(write_file(file, write_preferences(preferences)));
    });
  }
  if (const std::optional<fs::path> folder = own_folder("XDG_STATE_HOME", ".local/state"))
    workspace.recover_with(recovery_folder(*folder));
}

}  // namespace pathscope
