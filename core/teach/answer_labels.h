#pragma once

#include <cstdint>
#include <span>

#include "core/teach/answer_tokens.h"

namespace pathscope {

/// What the words before some nodes say that those nodes are.
enum class ListLabel : std::uint8_t {
  None,     ///< No words, or only such as "then": they go on from those before.
  Unknown,  ///< Words that say nothing that is understood.
  Order,
  Path,
  Searched,
  Queue,   ///< Start, or X's neighbours.
  Parent,  ///< Of the node before.
  Start,   ///< S, or the queue of that name.
  Goal,
  Walls,
  Remark,  ///< On a line that opens with such as "Cost" or "Name".
};

/// The last clause that has a telling word decides, by its first: "7 nodes expanded. The path is" is a path, and
/// "Order of expansion for the shortest path" an order.
ListLabel label_in(std::span<const AnswerToken> gap);
/// Whether a line opens as those do that report something besides the order.
bool opens_as_remark(std::span<const AnswerToken> line);
/// Whether words with no nodes after them are a heading for the next line, as "Shortest path:" is.
bool is_heading(std::span<const AnswerToken> gap);
/// Whether they take back or question a node beside them: "or", "not", "?".
bool hedges(std::span<const AnswerToken> gap);

}  // namespace pathscope
