// The library of g++ 12.2 makes a path from a std::string with mbrtowc, which on Windows reads a code page and not
// UTF-8 (GCC bug 95048). The linker's --wrap puts this in its place, so that no other code need know.

#include <cstring>
#include <cwchar>
#include <string_view>

#include "core/system/windows/win32.h"

/// Gives one unit of UTF-16. For a character that takes two, it holds back the last byte, and the second in `state`.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count, std::mbstate_t* state) {
  wchar_t held = 0;
  std::memcpy(&held, state, sizeof held);
  *state = {};
  *unit = held;
  if (held != 0) return 1;

  std::size_t length = 1;
  while (length < count && (bytes[length] & 0xC0) == 0x80) ++length;
  const std::string_view character(bytes, length);
  const std::wstring units = pathscope::os::wide(character);
  *unit = units.front();
  if (units.size() == 1 || !utf8::is_valid(character)) return character.size();
  std::memcpy(state, &units.back(), sizeof held);
  return character.size() - 1;
}
