#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/search/node_table.h"

namespace pathscope {

/// One arrival of a node in Start.
struct Entry {
  NodeId node = NodeId::None;
  Ticket ticket = 0;
};

/// An entry with its rank. 48 bits of f, 48 of the tie rule's rank and 32 of the ticket make one number, which is
/// compared without a branch.
struct Ranked {
  static_assert(2 * kCostLimit <= Cost{1} << 48U && sizeof(Ticket) == 4, "The parts of a rank must fit");

  /// `tie` is within kCostLimit of 0, and the lower wins.
  static Ranked of(Entry entry, Cost f, Cost tie) {
    const auto biased = static_cast<std::uint64_t>(kCostLimit + tie);
    return {static_cast<std::uint64_t>(f) << 16U | biased >> 32U, biased << 32U | entry.ticket, entry.node};
  }

  Entry entry() const { return {node, static_cast<Ticket>(low)}; }
  Cost f() const { return static_cast<Cost>(high >> 16U); }
  bool operator<(const Ranked& other) const { return high < other.high + static_cast<std::uint64_t>(low < other.low); }
  /// Copies a field at a time. Copying the whole would read in one piece what was just written in three, which stalls
  /// the processor.
  void become(const Ranked& other) {
    high = other.high;
    node = other.node;
    low = other.low;
  }

  std::uint64_t high = 0;
  std::uint64_t low = 0;
  NodeId node = NodeId::None;
  std::uint32_t next = 0;  ///< For whoever keeps these in a list. It takes no room, being in the padding.
};

/// A binary heap, with the lowest rank on top.
class RankedHeap {
 public:
  bool empty() const { return size_ == static_cast<std::size_t>(root_taken_); }
  const Ranked& top() const { return heap_[root_taken_ ? better_of(1) : 0]; }

  void push(const Ranked& item) {
    if (std::exchange(root_taken_, false)) return sink_from_root(item);
    if (size_ == heap_.size()) heap_.emplace_back();
    settle(size_++, item);
  }
  /// Leaves the root empty for the next push to fill. X's first successor seldom ranks far below X, so it sinks less
  /// than the heap's last item would.
  const Ranked& pop() {
    if (std::exchange(root_taken_, true)) close_root();
    return heap_.front();
  }
  /// Gives an entry a tie rank below any that a tie rule gives, and with `over_all` an f of 0 too.
  void promote(Entry entry, bool over_all) {
    if (std::exchange(root_taken_, false)) close_root();
    std::size_t place = 0;
    while (heap_[place].entry().ticket != entry.ticket) ++place;
    settle(place, Ranked::of(entry, over_all ? 0 : heap_[place].f(), -kCostLimit));
  }

  /// Once it has a good many more than `count`, drops all but the best so many.
  void trim(std::size_t count) {
    if (size_ <= count + count / 4) return;
    if (std::exchange(root_taken_, false)) close_root();
    const auto end = heap_.begin() + static_cast<std::ptrdiff_t>(count);
    std::nth_element(heap_.begin(), end, heap_.begin() + static_cast<std::ptrdiff_t>(size_));
    std::make_heap(heap_.begin(), end, [](const Ranked& a, const Ranked& b) { return b < a; });
    heap_.resize(size_ = count);
  }

  /// Visits the items in order until told false. It explores the heap best first, so the first few of a huge one are as
  /// cheap as those of a small one.
  template <class Visit>
  void list(Visit visit) const {
    std::vector<std::size_t> places(size_ > 0 ? 1 : 0);
    if (root_taken_ && !places.empty()) next_listed(places);
    while (!places.empty() && visit(next_listed(places))) {
    }
  }
  std::size_t copy_bytes() const { return heap_.size() * sizeof(Ranked); }
  void clear() {
    size_ = 0;
    root_taken_ = false;
  }

 private:
  /// Takes the best of some places in the heap, and puts its children there instead.
  [[gnu::noinline]] const Ranked& next_listed(std::vector<std::size_t>& places) const {
    const auto later = [this](std::size_t a, std::size_t b) { return heap_[b] < heap_[a]; };
    std::pop_heap(places.begin(), places.end(), later);
    const std::size_t best = places.back();
    places.pop_back();
    for (std::size_t child = 2 * best + 1; child <= 2 * best + 2 && child < size_; ++child) {
      places.push_back(child);
      std::push_heap(places.begin(), places.end(), later);
    }
    return heap_[best];
  }

  void settle(std::size_t gap, const Ranked& item) {
    for (; gap > 0 && item < heap_[(gap - 1) / 2]; gap = (gap - 1) / 2) heap_[gap].become(heap_[(gap - 1) / 2]);
    heap_[gap].become(item);
  }
  /// The better of a left child and its sibling, if it has one.
  std::size_t better_of(std::size_t child) const {
    return child + 1 < size_ ? child + static_cast<std::size_t>(heap_[child + 1] < heap_[child]) : child;
  }
  void sink_from_root(const Ranked& item) {
    std::size_t gap = 0;
    while (2 * gap + 1 < size_) {
      const std::size_t child = better_of(2 * gap + 1);
      if (item < heap_[child]) break;
      heap_[std::exchange(gap, child)].become(heap_[child]);
    }
    heap_[gap].become(item);
  }
  /// Fills the empty root. The gap sinks to the bottom, which needs no branch that could be mispredicted, and the last
  /// item rises from there, seldom far.
  void close_root() {
    std::size_t gap = 0;
    --size_;
    for (std::size_t child = 1; child < size_; child = 2 * gap + 1) {
      child += static_cast<std::size_t>(heap_[child + 1] < heap_[child]);
      heap_[gap].become(heap_[child]);
      gap = child;
    }
    if (gap < size_) settle(gap, heap_[size_]);
  }

  std::vector<Ranked> heap_;
  std::size_t size_ = 0;  ///< With the root, even when that is taken.
  bool root_taken_ = false;
};

}  // namespace pathscope
