#pragma once

#include "core/search/ranked_heap.h"

namespace pathscope {

/// A tree search reaches a state many times over, so each arrival has its own cost and parent. They are kept by ticket,
/// and the children of one expansion have tickets in a row, so a parent is kept once for them all.
class Arrivals {
 public:
  /// The arrivals that follow are its children.
  void expand(Entry x) { families_.push_back({x, static_cast<Ticket>(costs_.size())}); }
  /// That of the next ticket.
  void add(Cost g) { costs_.push_back(g); }

  Cost g(Entry entry) const { return costs_[entry.ticket]; }
  /// The root's has no node.
  Entry parent(Entry entry) const {
    // The last family that begins at or before the ticket. It is often a recent one, so the search starts there.
    std::size_t after = families_.size();
    std::size_t reach = 1;
    for (; reach <= after && families_[after - reach].first > entry.ticket; reach *= 2) after -= reach;
    for (reach /= 2; reach > 0; reach /= 2) {
      if (reach <= after && families_[after - reach].first > entry.ticket) after -= reach;
    }
    return after > 0 ? families_[after - 1].parent : Entry{};
  }
  std::size_t copy_bytes() const { return costs_.copy_bytes() + families_.copy_bytes(); }

 private:
  struct Family {
    Entry parent;
    Ticket first = 0;
  };

  PagedArray<Cost> costs_;
  PagedArray<Family> families_;
};

}  // namespace pathscope
