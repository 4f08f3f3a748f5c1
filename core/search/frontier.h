#pragma once

#include <algorithm>
#include <cassert>
#include <concepts>
#include <utility>
#include <vector>

#include "core/search/node_table.h"
#include "core/search/ranked_heap.h"

namespace pathscope {

/// The order in which nodes leave Start. To improve a node the search pushes it again under a new ticket and skips
/// the stale entry, so a frontier needs no index. `list` visits entries in pop order until told false.
template <class F>
concept Frontier = std::copyable<F> && requires(F frontier, Entry entry, Cost cost, bool (*visit)(Entry)) {
  frontier.push(entry, cost, cost);  // g and h
  { frontier.pop() } -> std::same_as<Entry>;
  std::as_const(frontier).list(visit);
  { std::as_const(frontier).copy_bytes() } -> std::same_as<std::size_t>;
};

/// A frontier whose tie rule can be overruled: `prefer` makes an entry that is tied for first the next to leave.
template <class F>
concept Overrulable = requires(F frontier, Entry entry) { frontier.prefer(entry); };

/// A frontier that ranks by f, and not by arrival.
template <class F>
concept Scored = requires(const F frontier, Cost cost) {
  { frontier.f(cost, cost) } -> std::same_as<Cost>;  // g and h
};

/// A frontier that can guess a node that is about to leave, so that its memory can be prefetched. `soon` may be None.
template <class F>
concept GuessesNext = requires(const F frontier) { frontier.soon(); };

/// A frontier that drops stale entries early, to save memory, when it is given a test for the live ones.
template <class F, class IsLive>
concept Sweepable = requires(F frontier, const IsLive is_live) { frontier.sweep(is_live); };

/// A frontier that may drop all but its best so many entries, to save memory.
template <class F>
concept Trimmable = requires(F frontier, std::size_t count) { frontier.trim(count); };

/// First in, first out: breadth-first.
class QueueFrontier {
 public:
  void push(Entry entry, Cost /*g*/, Cost /*h*/) { entries_.push_back(entry); }
  Entry pop() {
    const Entry entry = entries_[head_++];
    if (head_ % kPageSize == 0) entries_.release_page_of(head_ - 1);
    return entry;
  }
  void prefer(Entry entry) {
    Entry carried = entry;
    for (std::size_t i = head_; (carried = std::exchange(entries_.edit(i), carried)).ticket != entry.ticket;) ++i;
  }
  NodeId soon() const { return head_ + 1 < entries_.size() ? entries_[head_ + 1].node : NodeId::None; }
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
    swept_ = std::min(swept_, entries_.size());
    return entry;
  }
  void prefer(Entry entry) {
    Entry carried = entry;
    for (std::size_t i = entries_.size() - 1;
         (carried = std::exchange(entries_.edit(i), carried)).ticket != entry.ticket;)
      --i;
  }
  /// Now and then drops the stale entries pushed since the last sweep, which would be most of a large search's memory.
  template <class IsLive>
  void sweep(IsLive is_live) {
    if (entries_.size() < swept_ + kSweptAtOnce) return;
    for (std::size_t i = swept_; i < entries_.size(); ++i) {
      if (const Entry entry = entries_[i]; is_live(entry)) entries_.edit(swept_++) = entry;
    }
    while (entries_.size() > swept_) entries_.pop_back();
  }
  template <class Visit>
  void list(Visit visit) const {
    for (std::size_t i = entries_.size(); i > 0 && visit(entries_[i - 1]);) --i;
  }
  std::size_t copy_bytes() const { return entries_.copy_bytes(); }

 private:
  /// Several rows of the largest map, since a cell is queued again from the next row.
  static constexpr std::size_t kSweptAtOnce = 65'536;

  PagedArray<Entry> entries_;
  std::size_t swept_ = 0;
};

/// What f is: Dijkstra's g, greedy's h, or A*'s g + h.
enum class Score : std::uint8_t { G, H, GPlusH };

constexpr Cost score_of(Score score, Cost g, Cost h) {
  return (score == Score::H ? 0 : g) + (score == Score::G ? 0 : h);
}

/// Who wins when f is equal. When g is equal too, the oldest does. An update counts as a new arrival.
/// LeastRise is the node whose f is least above its parent's: the newest of those that did not rise, or else the
/// oldest. Name is the lowest id, for a domain that numbers its nodes in the order of their names.
enum class Ties : std::uint8_t { LargerG, SmallerG, Oldest, Newest, LeastRise, Name };
template <>
inline constexpr auto kNames<Ties> = names("larger-g", "smaller-g", "oldest", "newest", "least-rise", "name");

/// Works out where entries rank. f and g must be from 0 to below kCostLimit.
class Ranker {
 public:
  Ranker(Score score, Ties ties) : score_(score), ties_(ties) {}

  Cost f(Cost g, Cost h) const { return score_of(score_, g, h); }
  Ranked operator()(Entry entry, Cost g, Cost h) const {
    assert(f(g, h) >= 0 && f(g, h) < kCostLimit && g >= 0 && g < kCostLimit);
    return Ranked::of(entry, f(g, h), tie_rank(entry, g, f(g, h)));
  }
  /// Is told of each that leaves Start, since a tie rule may depend on X.
  Entry taken(const Ranked& x) {
    level_ = x.f();
    return x.entry();
  }

 private:
  Cost tie_rank(Entry entry, Cost g, Cost f) const {
    if (ties_ == Ties::LargerG) [[likely]]
      return -g;
    if (ties_ == Ties::SmallerG) return g;
    if (ties_ == Ties::Oldest) return 0;
    if (ties_ == Ties::Name) return static_cast<Cost>(index_of(entry.node));
    return ties_ == Ties::LeastRise && f > level_ ? f - level_ : -Cost{entry.ticket};
  }

  Score score_;
  Ties ties_;
  Cost level_ = 0;  ///< X's f.
};

/// Lowest f first. f and g must be from 0 to below kCostLimit.
class HeapFrontier {
 public:
  HeapFrontier(Score score, Ties ties) : rank_(score, ties) {}

  void push(Entry entry, Cost g, Cost h) { heap_.push(rank_(entry, g, h)); }
  Entry pop() { return rank_.taken(heap_.pop()); }
  Cost f(Cost g, Cost h) const { return rank_.f(g, h); }
  /// Puts the entry before all others of its f.
  void prefer(Entry entry) { heap_.promote(entry, false); }
  /// The same for an entry of any f.
  void put_first(Entry entry) { heap_.promote(entry, true); }

  Entry top() const { return heap_.top().entry(); }
  NodeId soon() const { return heap_.empty() ? NodeId::None : top().node; }

  template <class Visit>
  void list(Visit visit) const {
    heap_.list([&](const Ranked& item) { return visit(item.entry()); });
  }
  std::size_t copy_bytes() const { return heap_.copy_bytes(); }
  void clear() { heap_.clear(); }
  void trim(std::size_t count) { heap_.trim(count); }

 private:
  Ranker rank_;
  RankedHeap heap_;
};

}  // namespace pathscope
