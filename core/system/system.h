#pragma once

// All that differs between operating systems is behind this folder's headers. The build takes either posix/ or
// windows/. Text is UTF-8 on both sides.

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace pathscope::os {

/// Makes the standard streams carry bytes unchanged, and show UTF-8 on a console. Returns the arguments after the
/// program's name.
std::vector<std::string> begin_program(int count, char** arguments);
/// Before a window opens: lets go of a console that was opened only for this program.
void leave_own_console();

/// From now on, the calling thread gives way to those that draw.
void lower_thread_priority();

enum class Stream : std::uint8_t { In, Out, Error };
bool is_terminal(Stream stream);
/// To standard error, from any thread, without waiting for standard output to be flushed.
void print_error(std::string_view text);

/// Empty if it is not set.
std::string environment(const char* name);
/// The user's languages, best first, as tags with colons between. Those in the environment are read by gettext's rules.
std::string preferred_languages();
/// Only those that the system's own settings name.
std::string settings_languages();

enum class Folder : std::uint8_t { Home, Preferences, State };
/// Always a whole path, so that nothing is written to the current folder.
std::optional<std::filesystem::path> user_folder(Folder which);

std::tm local_time(std::time_t time);
/// In lower case, to follow a colon. The usual ones are translated.
std::string cause_of(std::error_code error);

}  // namespace pathscope::os
