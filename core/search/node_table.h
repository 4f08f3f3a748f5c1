#pragma once

#include "core/base/paged_array.h"
#include "core/search/types.h"

namespace pathscope {

/// Where a node is. Current is X: it has left Start and is not yet in Searched.
enum class Mark : std::uint8_t { Unseen, Start, Current, Searched };

/// Counts arrivals in Start. A node holds its latest ticket, which makes its earlier queue entries stale.
using Ticket = std::uint32_t;
/// A Node keeps only these bits of its ticket, so compare no others.
inline constexpr Ticket kTicketBits = (Ticket{1} << 30U) - 1;

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): g++ 12 mishandles defaults on bit-fields.
struct Node {
  /// Without a branch, which could not be predicted.
  bool is_new_or_dearer(Cost than) const {
    return (static_cast<unsigned>(mark == Mark::Unseen) | static_cast<unsigned>(g > than)) != 0;
  }

  Cost g = 0;
  NodeId parent = NodeId::None;
  Ticket ticket : 30;
  Mark mark : 2;
};
static_assert(static_cast<int>(Mark::Searched) < 4 && sizeof(Node) == 16);

/// What a search knows of each state, by id.
using NodeTable = PagedArray<Node>;

/// A node in a queue, as a listing gives it.
struct Queued {
  NodeId node = NodeId::None;
  Cost g = 0;
  bool backward = false;  ///< Reached from the goal, by a bidirectional search.

  bool operator==(const Queued&) const = default;
};

}  // namespace pathscope
