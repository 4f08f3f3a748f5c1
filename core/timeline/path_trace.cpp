#include "core/timeline/path_trace.h"

#include <algorithm>
#include <deque>

namespace pathscope {

Task<std::vector<NodeId>> trace_chains(ParentChains chains, std::size_t most) {
  constexpr std::size_t kStretch = 8192;
  const auto parent = [](const NodeTable* nodes, NodeId node) {
    return nodes != nullptr ? (*nodes)[index_of(node)].parent : NodeId::None;
  };
  std::deque<NodeId> nodes;
  for (NodeId at = chains.end; at != NodeId::None && nodes.size() < most; at = parent(chains.back, at)) {
    nodes.push_front(at);
    if (nodes.size() % kStretch == 0) co_yield 0;
  }
  if (nodes.empty()) co_return std::vector<NodeId>();
  for (NodeId at = parent(chains.onward, chains.end); at != NodeId::None; at = parent(chains.onward, at)) {
    nodes.push_back(at);
    if (nodes.size() % kStretch == 0) co_yield 0;
  }

  // Each stretch begins with the last node of the one before.
  std::vector<NodeId> path;
  path.reserve(nodes.size());
  path.push_back(nodes.front());
  while (nodes.size() > 1) {
    const auto end = nodes.begin() + static_cast<std::ptrdiff_t>(std::min(kStretch, nodes.size()));
    std::vector<NodeId> stretch(nodes.begin(), end);
    nodes.erase(nodes.begin(), end - 1);
    if (chains.fill_in) stretch = chains.fill_in(stretch);
    path.insert(path.end(), stretch.begin() + 1, stretch.end());
    if (nodes.size() > 1) co_yield 0.5;
  }
  co_return path;
}

}  // namespace pathscope
