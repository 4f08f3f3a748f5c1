#include "core/system/files.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>

#include "core/system/windows/win32.h"

namespace pathscope::os {
namespace {

HANDLE open_to_write(const std::filesystem::path& path, DWORD disposition) {
  return CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                     disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

int descriptor_of(HANDLE file) {
  if (file != INVALID_HANDLE_VALUE)
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY | _O_BINARY);
  const std::error_code error = last_error();
  const std::error_condition plain = error.default_error_condition();
  errno = error.value() == ERROR_FILE_EXISTS            ? EEXIST
          : plain.category() == std::generic_category() ? plain.value()
                                                        : EIO;
  return -1;
}

}  // namespace

std::optional<int> open_if_special(const std::filesystem::path& path) {
  if (std::error_code missing; std::filesystem::is_directory(path, missing)) {
    errno = EISDIR;
    return -1;
  }
  HANDLE file = open_to_write(path, OPEN_EXISTING);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  if (GetFileType(file) != FILE_TYPE_DISK) return descriptor_of(file);
  CloseHandle(file);
  return std::nullopt;
}

// It is tried, since a file that a spreadsheet has open is refused whatever its permissions.
bool may_write(const std::filesystem::path& path) {
  const int descriptor = descriptor_of(open_to_write(path, OPEN_EXISTING));
  return descriptor >= 0 && close_file(descriptor);
}

int create_file(const std::filesystem::path& path) { return descriptor_of(open_to_write(path, CREATE_NEW)); }

bool write_all(int descriptor, std::string_view bytes) {
  constexpr std::size_t kMostAtOnce = std::size_t{1} << 24U;
  while (!bytes.empty()) {
    const int count = _write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), kMostAtOnce)));
    if (count < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool flush_to_disk(int descriptor) {
  return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_DISK ||
         _commit(descriptor) == 0;
}

bool close_file(int descriptor) { return _close(descriptor) == 0; }

std::FILE* open_to_read(const std::filesystem::path& path) { return _wfopen(path.c_str(), L"rb"); }

std::optional<std::int64_t> time_written(const std::filesystem::path& path) {
  struct _stat64 status{};
  return _wstat64(path.c_str(), &status) == 0 ? std::optional<std::int64_t>(status.st_mtime) : std::nullopt;
}

// A folder that is open cannot be removed, so the lock is a mutex named after it, which lasts while any program has it.
FolderLock::FolderLock(const std::filesystem::path& folder) {
  const std::wstring name = wide(fmt::format("Global\\pathscope-{:x}", std::filesystem::hash_value(folder)));
  HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
  held_ = mutex != nullptr && GetLastError() != ERROR_ALREADY_EXISTS;
  handle_ = reinterpret_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  if (handle_ != 0) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace pathscope::os
