#include "core/formats/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <limits>
#include <mutex>
#include <optional>
#include <set>
#include <system_error>
#include <utility>

#include "core/base/catalogue.h"
#include "core/base/text.h"

namespace pathscope {
namespace {

std::string system_cause(int error) { return lower_case(std::generic_category().message(error)); }

tl::unexpected<std::string> too_large() {
  return refuse("the file is larger than the limit of {limit} MiB", {{"limit", kMaxFileBytes >> 20U}});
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
  if (stream.bad()) return refuse("cannot read it: {cause}", {{"cause", system_cause(errno)}});
  return bytes;
}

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

/// The drafts that are on disk.
struct Drafts {
  std::mutex lock;
  std::set<std::filesystem::path> paths;
};

Drafts& drafts() {
  static Drafts instance;
  return instance;
}

}  // namespace

Result<std::string> read_stream(std::istream& stream) { return read_about(stream, 0); }

Result<std::string> read_file(const std::filesystem::path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return refuse("this is a folder, not a file");
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (!error && size > kMaxFileBytes) return too_large();
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return refuse("cannot open it: {cause}", {{"cause", system_cause(errno)}});
  return read_about(stream, error ? 0 : static_cast<std::size_t>(size));
}

Draft::Draft(const std::filesystem::path& place) {
  struct stat old{};
  if (const std::optional<int> open = descriptor_named_by(place)) {
    // Opening it again by name would start at the top of a file that the shell is appending to.
    descriptor_ = ::fcntl(*open, F_DUPFD_CLOEXEC, 0);
    note_failure(descriptor_ < 0);
  } else if (::stat(place.c_str(), &old) != 0) {
    begin_beside(place);
  } else if (::access(place.c_str(), W_OK) != 0) {
    error_ = errno;
  } else if (S_ISREG(old.st_mode)) {
    std::error_code error;
    const std::filesystem::path target = std::filesystem::canonical(place, error);
    error_ = error.value();
    if (error_ == 0) begin_beside(target);
    if (error_ == 0) ::fchmod(descriptor_, old.st_mode & 0777U);
  } else {
    // A pipe or a device, which must not be replaced by a file.
    descriptor_ = ::open(place.c_str(), O_WRONLY | O_CLOEXEC);
    note_failure(descriptor_ < 0);
  }
}

Draft::~Draft() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (path_.empty()) return;
  const std::lock_guard guard(drafts().lock);
  drafts().paths.erase(path_);
  ::unlink(path_.c_str());
}

void Draft::abandon_all() {
  drafts().lock.lock();
  for (const std::filesystem::path& path : drafts().paths) ::unlink(path.c_str());
}

void Draft::begin_beside(const std::filesystem::path& place) {
  place_ = place;
  const std::lock_guard guard(drafts().lock);
  // Another program, or another thread, may be saving into the same folder.
  for (int attempt = 0; descriptor_ < 0 && error_ == 0; ++attempt) {
    const std::filesystem::path name = place.parent_path() / fmt::format(".pathscope-draft-{}", attempt);
    descriptor_ = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    note_failure(descriptor_ < 0 && errno != EEXIST);
    if (descriptor_ >= 0) drafts().paths.insert(path_ = name);
  }
}

Result<void> Draft::append(std::string_view bytes) {
  while (!bytes.empty() && error_ == 0) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    note_failure(count < 0 && errno != EINTR);
  }
  return outcome();
}

Result<void> Draft::put_in_place() {
  // EINVAL: a pipe or a device, which has nothing to flush.
  if (error_ == 0) note_failure(::fsync(descriptor_) != 0 && errno != EINVAL);
  if (error_ == 0) note_failure(::close(std::exchange(descriptor_, -1)) != 0);
  const std::lock_guard guard(drafts().lock);
  if (error_ == 0 && !path_.empty()) note_failure(::rename(path_.c_str(), place_.c_str()) != 0);
  if (error_ == 0) drafts().paths.erase(std::exchange(path_, {}));
  return outcome();
}

void Draft::note_failure(bool failed) {
  if (failed) error_ = errno;
}

Result<void> Draft::outcome() const {
  if (error_ != 0) return refuse("cannot write it: {cause}", {{"cause", system_cause(error_)}});
  return {};
}

Result<void> write_file(const std::filesystem::path& path, std::string_view bytes) {
  Draft draft(path);
  return draft.append(bytes).and_then([&] { return draft.put_in_place(); });
}

}  // namespace pathscope
