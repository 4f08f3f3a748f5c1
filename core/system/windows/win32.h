#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <utf8cpp/utf8.h>
#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

#include "core/base/text.h"

namespace pathscope::os {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline std::wstring wide(std::string_view text) {
  const std::u16string units = utf8::utf8to16(valid_utf8(text));
  return {units.begin(), units.end()};
}

inline std::string from_wide(std::wstring_view text) {
  const auto convert = [&](char* into, int room) {
    return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), into, room, nullptr, nullptr);
  };
  std::string bytes(static_cast<std::size_t>(convert(nullptr, 0)), '\0');
  convert(bytes.data(), static_cast<int>(bytes.size()));
  return bytes;
}

inline std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

}  // namespace pathscope::os
