#include "core/system/system.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace pathscope::os {

std::vector<std::string> begin_program(int count, char** arguments) { return {arguments + 1, arguments + count}; }

void leave_own_console() {}

void lower_thread_priority() {
#ifdef __linux__
  // Elsewhere this would lower the whole program's.
  setpriority(PRIO_PROCESS, 0, 10);
#endif
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string settings_languages() { return ""; }

std::optional<std::filesystem::path> user_folder(Folder which) {
  const bool preferences = which == Folder::Preferences;
  std::filesystem::path named = environment(preferences ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME");
  if (which != Folder::Home && named.is_absolute()) return named;
  const std::filesystem::path home = environment("HOME");
  if (!home.is_absolute()) return std::nullopt;
  return which == Folder::Home ? home : home / (preferences ? ".config" : ".local/state");
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_r(&time, &local);
  return local;
}

}  // namespace pathscope::os
