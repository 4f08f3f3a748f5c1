#pragma once

#include <filesystem>
#include <istream>
#include <string>

#include "core/base/result.h"

namespace pathscope {

inline constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20U;

/// Errors give the cause only: the caller knows what to call the file.
Result<std::string> read_stream(std::istream& stream);
Result<std::string> read_file(const std::filesystem::path& path);

/// A file that is written beside its place, flushed to the disk and renamed, so that a failure or a power cut leaves
/// what was there. The file keeps its permissions, and a link stays a link. A pipe, a device or /dev/stdout is
/// written to as it stands.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& place);
  Draft(const Draft&) = delete;
  Draft(Draft&&) = delete;
  Draft& operator=(const Draft&) = delete;
  Draft& operator=(Draft&&) = delete;
  /// Removes it, unless it was put in place.
  ~Draft();

  /// After an error, each does nothing but return it.
  Result<void> append(std::string_view bytes);
  Result<void> put_in_place();
  /// For a program that is about to be killed: removes every draft, and holds up any thread that goes on with one.
  static void abandon_all();

 private:
  void begin_beside(const std::filesystem::path& place);
  void note_failure(bool failed);
  Result<void> outcome() const;

  std::filesystem::path place_;
  std::filesystem::path path_;  ///< Empty when there is nothing to rename or remove.
  int descriptor_ = -1;
  int error_ = 0;
};

/// Through a Draft.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pathscope
