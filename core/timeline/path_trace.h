#pragma once

#include <functional>
#include <vector>

#include "core/search/node_table.h"
#include "core/search/task.h"

namespace pathscope {

/// A path as a search holds it: the parents from `end` back to the start, and with two sides those on to the goal.
struct ParentChains {
  NodeId end = NodeId::None;
  const NodeTable* back = nullptr;
  const NodeTable* onward = nullptr;
  /// Puts in the nodes that a stretch of path jumps over. Empty if it makes no jumps.
  std::function<std::vector<NodeId>(const std::vector<NodeId>&)> fill_in;
};

/// Follows at most `most` parents back.
Task<std::vector<NodeId>> trace_chains(ParentChains chains, std::size_t most);

}  // namespace pathscope
