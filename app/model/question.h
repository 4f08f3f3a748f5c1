#pragma once

#include <cstdint>
#include <string>

namespace pathscope {

/// Something that the user must decide before work is lost.
struct Question {
  enum class Kind : std::uint8_t { Unsaved, Recovery, ChangedOnDisk };

  Kind kind = Kind::Unsaved;
  std::string title;
  std::string text;
  int number = 0;  ///< Tells a new question from the same one again.
};

/// Keep loses nothing: it is to save the work, to recover it, or to save it under another name than the changed file's.
enum class Choice : std::uint8_t { Keep, Discard, Cancel };

}  // namespace pathscope
