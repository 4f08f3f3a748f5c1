#include "app/platform/user_files.h"

#include <optional>

#include "app/model/recovery_folder.h"
#include "core/formats/text_file.h"
#include "core/system/system.h"

namespace pathscope {

void use_user_files(Workspace& workspace) {
  namespace fs = std::filesystem;
  if (const std::optional<fs::path> folder = os::user_folder(os::Folder::Preferences)) {
    const fs::path file = *folder / "pathscope" / "preferences.json";
    workspace.apply(command::SetPreferences{read_preferences(read_file(file).value_or(""))});
    workspace.store_preferences_with([file](const Preferences& preferences) {
      std::error_code ignored;
      fs::create_directories(file.parent_path(), ignored);
      static_cast<void>(write_file(file, write_preferences(preferences)));
    });
  }
  if (const std::optional<fs::path> folder = os::user_folder(os::Folder::State))
    workspace.recover_with(recovery_folder(*folder / "pathscope"));
}

}  // namespace pathscope
