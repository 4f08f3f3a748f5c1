#include "core/system/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <limits>

#include "core/base/text.h"

namespace pathscope::os {
namespace {

/// The program's own open file that a path such as /dev/stdout or /dev/fd/3 leads to.
std::optional<int> descriptor_named_by(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  path = std::filesystem::absolute(path, error);
  for (int links = 0; links < kMostLinks && !error; ++links) {
    const Result<std::int64_t> number = parse_integer(path.filename().string(), 0, std::numeric_limits<int>::max());
    if (number && std::filesystem::equivalent(path.parent_path(), "/dev/fd", error)) return static_cast<int>(*number);
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> open_if_special(const std::filesystem::path& path) {
  // Opening it again by name would start at the top of a file that the shell is appending to.
  if (const std::optional<int> own = descriptor_named_by(path)) return ::fcntl(*own, F_DUPFD_CLOEXEC, 0);
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode)) return std::nullopt;
  return ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
}

bool may_write(const std::filesystem::path& path) { return ::access(path.c_str(), W_OK) == 0; }

int create_file(const std::filesystem::path& path) {
  return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

// EINVAL: a pipe or a device, which has nothing to flush.
bool flush_to_disk(int descriptor) { return ::fsync(descriptor) == 0 || errno == EINVAL; }

bool close_file(int descriptor) { return ::close(descriptor) == 0; }

std::FILE* open_to_read(const std::filesystem::path& path) { return std::fopen(path.c_str(), "rb"); }

std::optional<std::int64_t> time_written(const std::filesystem::path& path) {
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 ? std::optional<std::int64_t>(status.st_mtime) : std::nullopt;
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      held_(handle_ >= 0 && ::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) {}

FolderLock::~FolderLock() {
  if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace pathscope::os
