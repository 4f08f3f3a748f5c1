#include "core/system/system.h"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <iostream>

#include "core/system/windows/win32.h"
// After windows.h, which it needs.
#include <shellapi.h>

namespace pathscope::os {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::In    ? STD_INPUT_HANDLE
                      : stream == Stream::Out ? STD_OUTPUT_HANDLE
                                              : STD_ERROR_HANDLE);
}

void show(Stream stream, std::string_view text) {
  const std::wstring units = wide(text);
  DWORD written = 0;
  WriteConsoleW(handle_of(stream), units.data(), static_cast<DWORD>(units.size()), &written, nullptr);
}

/// A console takes bytes in its own code page, so it is given UTF-16, and never part of a character.
class ConsoleWriter final : public std::streambuf {
 public:
  explicit ConsoleWriter(Stream stream) : stream_(stream) {}

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    held_.append(bytes, static_cast<std::size_t>(count));
    const std::size_t whole = std::min(utf8::find_invalid(held_), held_.size());
    constexpr std::size_t kLongestCharacter = 4;
    const std::size_t shown = held_.size() - whole < kLongestCharacter ? whole : held_.size();
    show(stream_, held_.substr(0, shown));
    held_.erase(0, shown);
    return count;
  }
  int overflow(int byte) override {
    const auto one = static_cast<char>(byte);
    xsputn(&one, 1);
    return byte;
  }

  Stream stream_;
  std::string held_;
};

}  // namespace

std::vector<std::string> begin_program(int /*count*/, char** /*arguments*/) {
  // A student's program that crashes inherits this, and so ends without waiting for a dialog to be closed.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // Typing keeps its mode, in which Ctrl+Z ends it.
  for (const Stream stream : {Stream::In, Stream::Out, Stream::Error}) {
    if (!is_terminal(stream)) _setmode(static_cast<int>(stream), _O_BINARY);
  }
  // These are never freed, since the streams are flushed after everything else has gone.
  if (is_terminal(Stream::Out)) std::cout.rdbuf(new ConsoleWriter(Stream::Out));
  if (is_terminal(Stream::Error)) std::cerr.rdbuf(new ConsoleWriter(Stream::Error));

  int count = 0;
  wchar_t** given = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(from_wide(given[i]));
  LocalFree(given);
  return arguments;
}

void leave_own_console() {
  std::array<DWORD, 2> sharing{};
  if (GetConsoleProcessList(sharing.data(), sharing.size()) == 1) FreeConsole();
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void print_error(std::string_view text) {
  if (is_terminal(Stream::Error)) return show(Stream::Error, text);
  _write(static_cast<int>(Stream::Error), text.data(), static_cast<unsigned>(text.size()));
}

std::string environment(const char* name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  return value != nullptr ? from_wide(value) : "";
}

std::string settings_languages() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return from_wide(name.data());
}

std::optional<std::filesystem::path> user_folder(Folder which) {
  const std::filesystem::path folder = environment(which == Folder::Home          ? "USERPROFILE"
                                                   : which == Folder::Preferences ? "APPDATA"
                                                                                  : "LOCALAPPDATA");
  return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_s(&local, &time);
  return local;
}

}  // namespace pathscope::os
