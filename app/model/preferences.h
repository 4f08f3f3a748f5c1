#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/base/catalogue.h"
#include "core/tetris/hand_clock.h"

namespace pathscope {

/// What the user has chosen for the program, as against for a scene.
struct Preferences {
  static constexpr int kSmallestText = 80;
  static constexpr int kLargestText = 200;
  static constexpr std::size_t kMostRecent = 6;

  bool dark = false;
  int text_percent = 100;
  std::vector<std::filesystem::path> recent;  ///< Newest first.
  QueueNames queue_names = QueueNames::StartSearched;
  /// For games by hand. Keys go by fixed English names, and letters by their capitals.
  Handling handling{};
  std::map<std::string, HandButton> bindings = usual_bindings();

  /// The tag of the language; empty for the system's.
  std::string language{};
  /// The name of the screen to present on; empty for the one that the window is on.
  std::string projector{};

  static std::map<std::string, HandButton> usual_bindings();

  void note_recent(const std::filesystem::path& path);
  bool operator==(const Preferences&) const = default;
};

/// Anything that cannot be read gives the defaults: preferences are never worth an error.
Preferences read_preferences(std::string_view bytes);
std::string write_preferences(const Preferences& preferences);

}  // namespace pathscope
