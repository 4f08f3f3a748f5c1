#include "core/system/system.h"

#include "core/base/catalogue.h"
#include "core/base/text.h"

namespace pathscope::os {

std::string preferred_languages() {
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) locale = locale.empty() ? environment(name) : locale;
  if (locale.empty()) return settings_languages();
  // The plain locale is English, whatever else is preferred.
  return locale == "C" || locale == "POSIX" ? "" : fmt::format("{}:{}", environment("LANGUAGE"), locale);
}

std::string cause_of(std::error_code error) {
  using enum std::errc;
  if (error == no_such_file_or_directory) return tr("no such file or directory");
  if (error == permission_denied) return tr("permission denied");
  if (error == no_space_on_device) return tr("no space left on device");
  if (error == read_only_file_system) return tr("read-only file system");
  if (error == not_a_directory) return tr("not a directory");
  if (error == is_a_directory) return tr("is a directory");
  return lower_case(valid_utf8(trim(error.default_error_condition().message())));
}

}  // namespace pathscope::os
