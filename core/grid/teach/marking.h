#pragma once

#include <span>

#include "core/grid/search/grid_algorithms.h"
#include "core/teach/prediction.h"

namespace pathscope {

struct MarkingScheme {
  SharedProblem problem;
  GridSettings settings;
  bool accept_ties = true;
  /// Of this map for these settings. Without one, it is built for each answer.
  std::optional<MapIndex> index;
};

struct Marks {
  /// The steps before the first wrong one, and how many the search takes if it goes on from there by its own rules.
  Step right = 0;
  Step of = 0;
  bool correct = false;
  std::optional<Cell> expected;
  std::optional<Cell> given;
  Mistake mistake = Mistake::None;
  std::string reason;
  /// The order as it was read, and the cells that were read as something else.
  std::vector<Cell> read;
  std::vector<std::string> passed_over;
  /// Why the answer may have been misread. With any, the rest holds only as read, and the teacher has the last word.
  std::vector<std::string> doubts;

  bool doubtful() const { return !doubts.empty(); }
  bool surely_correct() const { return correct && !doubtful(); }
};

/// Marks an expansion order. After a legal tie the search goes on from the student's choice. S may be left off
/// the front, and G off the end.
Result<Marks> mark_answer(const MarkingScheme& scheme, std::span<const Cell> answer);
/// The same for an answer as it was handed in, with cells in the scheme's coordinates.
Result<Marks> mark_text(const MarkingScheme& scheme, std::string_view bytes);

/// "Correct: all 9 steps.", "Step 4 is the first that is wrong. ..." or "Doubtful: line 2: ..."
std::string verdict_of(const Marks& marks);

/// A name that is not UTF-8 has its other bytes written as in a URL, "M%FCller", so that no two become the same.
std::string readable_name(std::string_view name);

struct MarkedAnswer {
  std::string student;
  Result<Marks> marks;
};
/// A row a student, doubtful and unreadable answers included.
std::string marks_csv(std::span<const MarkedAnswer> answers);

}  // namespace pathscope
