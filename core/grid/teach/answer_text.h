#pragma once

#include <limits>
#include <vector>

#include "core/grid/teach/answer_tokens.h"

namespace pathscope {

inline constexpr std::size_t kLongestAnswer = 2000;

/// Something in an answer that may have been misread, and so is for the teacher to look at.
struct Doubt {
  std::string reason;
  /// Most guesses are borne out if the answer is right as read. They stand only if its first wrong cell is at one of
  /// these places in the order.
  bool even_if_right = false;
  std::size_t first = 0;
  std::size_t last = std::numeric_limits<std::size_t>::max();
};

struct Answer {
  std::vector<Cell> cells;
  std::vector<Doubt> doubts;
  /// Cells that the student said were something else: "line 2: a path".
  std::vector<std::string> passed_over;
};

/// An expansion order as students type or export it, among names, dates, costs and a path. Whatever looks like a cell
/// is read, passed over for a reason, or doubted. Fails if a cell is mistyped or there is none.
Result<Answer> read_answer(std::string_view bytes, const AnswerContext& context);

}  // namespace pathscope
