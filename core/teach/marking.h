#pragma once

#include <span>

#include "core/teach/prediction.h"
#include "core/timeline/grid_algorithms.h"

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
};

/// Marks an expansion order. After a legal tie the search goes on from the student's choice. S may be left off
/// the front, and G off the end.
Result<Marks> mark_answer(const MarkingScheme& scheme, std::span<const Cell> answer);

/// "Correct: all 9 steps." or "Step 4 is wrong. ..."
std::string verdict_of(const Marks& marks);

struct MarkedAnswer {
  std::string student;
  Result<Marks> marks;
};
/// A row a student, unreadable answers included.
std::string marks_csv(std::span<const MarkedAnswer> answers);

}  // namespace pathscope
