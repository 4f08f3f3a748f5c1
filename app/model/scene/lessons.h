#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/result.h"

namespace pathscope {

struct Lesson;

/// A file in lessons/, which is a scene like any other, and the words in it.
struct BuiltInLesson {
  std::string name;  ///< "greedy-in-a-cup"
  std::string title;
  std::string question;  ///< The first line of its notes.
  std::string_view bytes;
  std::string notes;
  std::vector<std::string> captions;
};

std::span<const BuiltInLesson> built_in_lessons();
/// By name, or by number from 1.
Result<const BuiltInLesson*> find_lesson(std::string_view name);
/// The one that has just these words; null if the lesson is the user's own, or has been edited.
const BuiltInLesson* built_in_with(const Lesson& lesson);

/// A built-in lesson's title, question, notes or caption, in the language and with the queues' names now chosen. Any
/// other text is the user's own, and stays as it was typed.
std::string in_chosen_words(std::string_view text);

}  // namespace pathscope
