#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/search/frontier.h"

namespace pathscope {

/// Beam search: a depth at a time, and of each depth only the `width` nodes with the lowest g + h. The rest stay behind
/// for good, so every node short of a goal must have a successor. Costs may be negative. The oldest wins a tie.
class BeamFrontier {
 public:
  explicit BeamFrontier(std::size_t width) : width_(width) {}

  void push(Entry entry, Cost g, Cost h) { deeper_.push_back({f(g, h), entry}); }
  Entry pop() {
    if (taken_ == beam_.size()) go_deeper();
    return beam_[taken_++].entry;
  }
  static Cost f(Cost g, Cost h) { return g + h; }

  /// What is left of the beam, then the next depth as it stands, then those left behind, latest depth first.
  template <class Visit>
  void list(Visit visit) const {
    std::vector<Item> listed(beam_.begin() + static_cast<std::ptrdiff_t>(taken_), beam_.end());
    const auto deeper = listed.insert(listed.end(), deeper_.begin(), deeper_.end());
    std::sort(deeper, listed.end());
    listed.insert(listed.end(), behind_.rbegin(), behind_.rend());
    for (std::size_t i = 0; i < listed.size() && visit(listed[i].entry);) ++i;
  }
  std::size_t copy_bytes() const { return (beam_.size() + deeper_.size() + behind_.size()) * sizeof(Item); }

 private:
  struct Item {
    Cost f = 0;
    Entry entry;

    bool operator<(const Item& other) const {
      return std::pair(f, entry.ticket) < std::pair(other.f, other.entry.ticket);
    }
  };

  void go_deeper() {
    const auto kept = static_cast<std::ptrdiff_t>(std::min(width_, deeper_.size()));
    beam_.resize(static_cast<std::size_t>(kept));
    std::partial_sort_copy(deeper_.begin(), deeper_.end(), beam_.begin(), beam_.end());
    for (const Item& item : deeper_) {
      if (beam_.back() < item) behind_.push_back(item);
    }
    deeper_.clear();
    taken_ = 0;
  }

  std::size_t width_;
  std::vector<Item> beam_;  ///< Best first.
  std::size_t taken_ = 0;
  std::vector<Item> deeper_;
  std::vector<Item> behind_;
};

}  // namespace pathscope
