#pragma once

#include <span>
#include <string>

#include "core/base/result.h"

namespace pathscope {

/// A file in lessons/, which is a scene like any other.
struct BuiltInLesson {
  std::string name;  ///< "greedy-in-a-cup"
  std::string title;
  std::string question;  ///< The first line of its notes.
  std::string_view bytes;
};

std::span<const BuiltInLesson> built_in_lessons();
/// By name, or by number from 1.
Result<const BuiltInLesson*> find_lesson(std::string_view name);

}  // namespace pathscope
