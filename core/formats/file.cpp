#include "core/formats/file.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <optional>
#include <set>
#include <system_error>
#include <utility>

#include "core/base/catalogue.h"
#include "core/system/files.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

std::string system_cause(int error) { return os::cause_of({error, std::generic_category()}); }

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
  namespace fs = std::filesystem;
  std::error_code error;
  if (const std::optional<int> special = os::open_if_special(place)) {
    descriptor_ = *special;
    note_failure(descriptor_ < 0);
  } else if (const fs::file_status old = fs::status(place, error); !fs::exists(old)) {
    begin_beside(place);
  } else if (!os::may_write(place)) {
    error_ = errno;
  } else {
    const fs::path target = fs::canonical(place, error);
    error_ = error.default_error_condition().value();
    if (error_ == 0) begin_beside(target);
    if (error_ == 0) fs::permissions(path_, old.permissions() & fs::perms::all, error);
  }
}

Draft::~Draft() {
  if (descriptor_ >= 0) os::close_file(descriptor_);
  if (path_.empty()) return;
  const std::lock_guard guard(drafts().lock);
  drafts().paths.erase(path_);
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

void Draft::abandon_all() {
  drafts().lock.lock();
  std::error_code ignored;
  for (const std::filesystem::path& path : drafts().paths) std::filesystem::remove(path, ignored);
}

void Draft::begin_beside(const std::filesystem::path& place) {
  place_ = place;
  const std::lock_guard guard(drafts().lock);
  // Another program, or another thread, may be saving into the same folder.
  for (int attempt = 0; descriptor_ < 0 && error_ == 0; ++attempt) {
    const std::filesystem::path name = place.parent_path() / fmt::format(".pathscope-draft-{}", attempt);
    descriptor_ = os::create_file(name);
    note_failure(descriptor_ < 0 && errno != EEXIST);
    if (descriptor_ >= 0) drafts().paths.insert(path_ = name);
  }
}

Result<void> Draft::append(std::string_view bytes) {
  if (error_ == 0) note_failure(!os::write_all(descriptor_, bytes));
  return outcome();
}

Result<void> Draft::put_in_place() {
  if (error_ == 0) note_failure(!os::flush_to_disk(descriptor_));
  if (error_ == 0) note_failure(!os::close_file(std::exchange(descriptor_, -1)));
  const std::lock_guard guard(drafts().lock);
  if (error_ == 0 && !path_.empty()) {
    std::error_code error;
    std::filesystem::rename(path_, place_, error);
    error_ = error.default_error_condition().value();
  }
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
