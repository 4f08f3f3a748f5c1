#pragma once

#include <vector>

#include "core/base/paged_array.h"
#include "core/search/types.h"

namespace pathscope {

/// Some of a domain's nodes. It takes memory only for the pages that hold one.
class NodeSet {
 public:
  NodeSet() = default;
  explicit NodeSet(std::size_t domain_size) : members_(domain_size) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(NodeId node) const { return index_of(node) < members_.size() && members_[index_of(node)]; }
  const PagedArray<bool>& members() const { return members_; }

  /// Returns whether the node is new.
  bool insert(NodeId node) {
    if (members_[index_of(node)]) return false;
    members_.edit(index_of(node)) = true;
    ++size_;
    return true;
  }

  /// The first `most`, by id.
  std::vector<NodeId> list(std::size_t most) const {
    std::vector<NodeId> nodes;
    for (std::size_t page = 0; page < members_.page_count(); ++page) {
      if (members_.page(page) == nullptr) continue;
      for (std::size_t i = page * kPageSize; i < (page + 1) * kPageSize && nodes.size() < most; ++i) {
        if (members_[i]) nodes.push_back(static_cast<NodeId>(i));
      }
    }
    return nodes;
  }

 private:
  PagedArray<bool> members_;
  std::size_t size_ = 0;
};

}  // namespace pathscope
