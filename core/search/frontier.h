#pragma once

#include <algorithm>
#include <concepts>
#include <queue>
#include <utility>
#include <vector>

#include "core/search/node_table.h"

namespace pathscope {

struct Entry {
  NodeId node = NodeId::None;
  Ticket ticket = 0;
};

/// The order in which nodes leave Start. To improve a node the search pushes it again under a new ticket and skips
/// the stale entry, so a frontier needs no index. `list` visits entries in pop order until told false.
template <class F>
concept Frontier = std::copyable<F> && requires(F frontier, Entry entry, Cost cost, bool (*visit)(Entry)) {
  frontier.push(entry, cost, cost);  // g and h
  { frontier.pop() } -> std::same_as<Entry>;
  std::as_const(frontier).list(visit);
  { std::as_const(frontier).copy_bytes() } -> std::same_as<std::size_t>;
};

/// First in, first out: breadth-first.
class QueueFrontier {
 public:
  void push(Entry entry, Cost /*g*/, Cost /*h*/) { entries_.push_back(entry); }
  Entry pop() {
    const Entry entry = entries_[head_++];
    if (head_ % kPageSize == 0) entries_.release_page_of(head_ - 1);
    return entry;
  }
  template <class Visit>
  void list(Visit visit) const {
    for (std::size_t i = head_; i < entries_.size() && visit(entries_[i]);) ++i;
  }
  std::size_t copy_bytes() const { return entries_.copy_bytes(); }

 private:
  PagedArray<Entry> entries_;
  std::size_t head_ = 0;
};

/// Last in, first out: depth-first.
class StackFrontier {
 public:
  void push(Entry entry, Cost /*g*/, Cost /*h*/) { entries_.push_back(entry); }
  Entry pop() {
    const Entry entry = entries_.back();
    entries_.pop_back();
    return entry;
  }
  template <class Visit>
  void list(Visit visit) const {
    for (std::size_t i = entries_.size(); i > 0 && visit(entries_[i - 1]);) --i;
  }
  std::size_t copy_bytes() const { return entries_.copy_bytes(); }

 private:
  PagedArray<Entry> entries_;
};

/// What f is: Dijkstra's g, greedy's h, or A*'s g + h.
enum class Score : std::uint8_t { G, H, GPlusH };

constexpr Cost score_of(Score score, Cost g, Cost h) {
  return (score == Score::H ? 0 : g) + (score == Score::G ? 0 : h);
}

/// Who wins when f is equal. When g is equal too, the oldest does. An update counts as a new arrival.
enum class Ties : std::uint8_t { LargerG, SmallerG, Oldest, Newest };
template <>
inline constexpr auto kNames<Ties> = names("larger-g", "smaller-g", "oldest", "newest");

/// Lowest f first.
class HeapFrontier {
 public:
  HeapFrontier(Score score, Ties ties) : score_(score), ties_(ties) {}

  void push(Entry entry, Cost g, Cost h) {
    heap_.push_back({score_of(score_, g, h), tie_rank(entry, g), entry});
    std::push_heap(heap_.begin(), heap_.end(), Later{});
  }
  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end(), Later{});
    const Entry entry = heap_.back().entry;
    heap_.pop_back();
    return entry;
  }

  /// Explores the heap best first, so the first few rows of a huge Start are as cheap as those of a small one.
  template <class Visit>
  void list(Visit visit) const {
    const auto later = [this](std::size_t a, std::size_t b) { return Later{}(heap_[a], heap_[b]); };
    std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(later)> next(later);
    if (!heap_.empty()) next.push(0);
    while (!next.empty() && visit(heap_[next.top()].entry)) {
      const std::size_t child = 2 * next.top() + 1;
      next.pop();
      if (child < heap_.size()) next.push(child);
      if (child + 1 < heap_.size()) next.push(child + 1);
    }
  }
  std::size_t copy_bytes() const { return heap_.size() * sizeof(Ranked); }

 private:
  struct Ranked {
    Cost f;
    Cost tie;
    Entry entry;
  };
  struct Later {
    bool operator()(const Ranked& a, const Ranked& b) const {
      if (a.f != b.f) return a.f > b.f;
      return a.tie != b.tie ? a.tie > b.tie : a.entry.ticket > b.entry.ticket;
    }
  };

  Cost tie_rank(Entry entry, Cost g) const {
    switch (ties_) {
      case Ties::LargerG: return -g;
      case Ties::SmallerG: return g;
      case Ties::Newest: return -Cost{entry.ticket};
      case Ties::Oldest: break;
    }
    return 0;
  }

  Score score_;
  Ties ties_;
  std::vector<Ranked> heap_;
};

}  // namespace pathscope
