#include "app/model/known_files.h"

#include <array>

#include "core/formats/file.h"

namespace pathscope {
namespace {

/// The file that a path leads to, and then the path itself, in case a link is later pointed at another file.
std::array<std::filesystem::path, 2> names_for_file(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::absolute(path, ignored);
  return {std::filesystem::weakly_canonical(whole, ignored), whole.lexically_normal()};
}

}  // namespace

void KnownFiles::note(const std::filesystem::path& path, std::string_view bytes) {
  const std::size_t hash = std::hash<std::string_view>()(bytes);
  for (const std::filesystem::path& name : names_for_file(path)) hashes_[name] = hash;
}

bool KnownFiles::would_lose_changes(const std::filesystem::path& path, std::string_view bytes) const {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
  for (const std::filesystem::path& name : names_for_file(path)) {
    const auto known = hashes_.find(name);
    if (known == hashes_.end()) continue;
    const Result<std::string> now = read_file(path);
    return !now || (*now != bytes && std::hash<std::string_view>()(*now) != known->second);
  }
  return false;
}

}  // namespace pathscope
