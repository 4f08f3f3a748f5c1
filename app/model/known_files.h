#pragma once

#include <filesystem>
#include <map>
#include <string_view>

namespace pathscope {

/// What each file held when this window last opened or saved it. Contents are compared, and not dates: two saves can
/// share a date, and a backup program can change the date alone.
class KnownFiles {
 public:
  void note(const std::filesystem::path& path, std::string_view bytes);
  /// Whether writing `bytes` there would lose what something else has put in the file since it was noted.
  bool would_lose_changes(const std::filesystem::path& path, std::string_view bytes) const;

 private:
  std::map<std::filesystem::path, std::size_t> hashes_;
};

}  // namespace pathscope
