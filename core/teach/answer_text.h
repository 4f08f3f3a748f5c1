#pragma once

#include <limits>
#include <vector>

#include "core/teach/answer_tokens.h"

namespace pathscope {

inline constexpr std::size_t kLongestAnswer = 2000;

/// Something in an answer that may have been misread, and so is for the teacher to look at.
struct Doubt {
  std::string reason;
  /// Most guesses are borne out if the answer is right as read. They stand only if its first wrong node is at one of
  /// these places in the order.
  bool even_if_right = false;
  std::size_t first = 0;
  std::size_t last = std::numeric_limits<std::size_t>::max();
};

struct Answer {
  /// The order, as the space writes names. Some may be no node.
  std::vector<std::string> names;
  std::vector<Doubt> doubts;
  /// Nodes that the student said were something else: "line 2: a path".
  std::vector<std::string> passed_over;
};

/// An expansion order as students type or export it, among their own names, dates, costs and a path. Whatever looks
/// like a node is read, passed over for a reason, or doubted. Fails if a node is mistyped or there is none.
Result<Answer> read_answer(std::string_view bytes, const Space& space);

}  // namespace pathscope
