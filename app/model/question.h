#pragma once

#include <cstdint>
#include <string>

namespace pathscope {

/// Something that the user must decide before work is lost.
struct Question {
  enum class Kind : bool { Unsaved, Recovery };

  Kind kind = Kind::Unsaved;
  std::string title;
  std::string text;
  int number = 0;  ///< Tells a new question from the same one again.
};

/// Keep is to save the work, or to recover it.
enum class Choice : std::uint8_t { Keep, Discard, Cancel };

}  // namespace pathscope
