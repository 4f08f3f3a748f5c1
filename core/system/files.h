#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string_view>

// A file that is open is a descriptor of the C library. A failure leaves its cause in errno.

namespace pathscope::os {

/// Nothing for a plain file, or one that is not there. Otherwise it is a pipe, a device, or one of the program's own
/// streams, and is opened to write to as it stands; -1 if that fails.
std::optional<int> open_if_special(const std::filesystem::path& path);
bool may_write(const std::filesystem::path& path);
/// To write to; -1 if that fails, as it does if the file is there. It can be removed while it is open.
int create_file(const std::filesystem::path& path);
bool write_all(int descriptor, std::string_view bytes);
/// Waits until it is on the disk, if it is a file there.
bool flush_to_disk(int descriptor);
bool close_file(int descriptor);

/// For a library that reads through C's streams; null if that fails.
std::FILE* open_to_read(const std::filesystem::path& path);

/// When it was last written, in seconds since 1970; nothing if it is not there.
std::optional<std::int64_t> time_written(const std::filesystem::path& path);

/// Only one of these on a machine holds a folder. The system lets go of it however the program ends.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock(FolderLock&&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock();

  bool held() const { return held_; }

 private:
  std::intptr_t handle_;
  bool held_;
};

}  // namespace pathscope::os
