#include "core/formats/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/base/text.h"

namespace pathscope {
namespace {

std::string system_cause(int error) { return lower_case(std::generic_category().message(error)); }

tl::unexpected<std::string> too_large() {
  return fail("the file is larger than the limit of {} MiB", kMaxFileBytes >> 20U);
}

Result<std::string> read_about(std::istream& stream, std::size_t expected) {
  std::string bytes;
  bytes.reserve(expected);
  std::array<char, 1U << 16U> block{};
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    const auto count = static_cast<std::size_t>(stream.gcount());
    if (bytes.size() + count > kMaxFileBytes) return too_large();
    bytes.append(block.data(), count);
  }
  if (stream.bad()) return fail("cannot read it: {}", system_cause(errno));
  return bytes;
}

// These return an errno, or 0.

int write_and_close(int descriptor, std::string_view bytes) {
  int error = 0;
  while (!bytes.empty() && error == 0) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) error = errno;
  }
  // EINVAL: a pipe or a device, which has nothing to flush.
  if (error == 0 && ::fsync(descriptor) != 0 && errno != EINVAL) error = errno;
  if (::close(descriptor) != 0 && error == 0) error = errno;
  return error;
}

int replace_file(const std::filesystem::path& path, std::string_view bytes, const struct stat* old) {
  std::filesystem::path draft;
  int descriptor = -1;
  // Another program, or another thread, may be saving into the same folder.
  for (int attempt = 0; descriptor < 0; ++attempt) {
    draft = path.parent_path() / fmt::format(".pathscope-draft-{}", attempt);
    descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0 && errno != EEXIST) return errno;
  }
  if (old != nullptr) ::fchmod(descriptor, old->st_mode & 0777U);
  int error = write_and_close(descriptor, bytes);
  if (error == 0 && ::rename(draft.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) ::unlink(draft.c_str());
  return error;
}

int store_bytes(const std::filesystem::path& path, std::string_view bytes) {
  struct stat old{};
  if (::stat(path.c_str(), &old) != 0) return replace_file(path, bytes, nullptr);
  if (::access(path.c_str(), W_OK) != 0) return errno;
  if (S_ISREG(old.st_mode)) {
    std::error_code error;
    const std::filesystem::path target = std::filesystem::canonical(path, error);
    return error ? error.value() : replace_file(target, bytes, &old);
  }
  // Such as /dev/stdout, which must not be replaced by a file.
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  return descriptor < 0 ? errno : write_and_close(descriptor, bytes);
}

}  // namespace

Result<std::string> read_stream(std::istream& stream) { return read_about(stream, 0); }

Result<std::string> read_file(const std::filesystem::path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return fail("this is a folder, not a file");
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (!error && size > kMaxFileBytes) return too_large();
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return fail("cannot open it: {}", system_cause(errno));
  return read_about(stream, error ? 0 : static_cast<std::size_t>(size));
}

Result<void> write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (const int error = store_bytes(path, bytes); error != 0) return fail("cannot write it: {}", system_cause(error));
  return {};
}

}  // namespace pathscope
