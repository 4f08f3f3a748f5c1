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
/// Writes beside the file, flushes to the disk and renames, so that a failure or a power cut leaves what was there.
/// The file keeps its permissions, and a link stays a link.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pathscope
