#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "core/search/frontier.h"

namespace pathscope {

/// The order of a HeapFrontier, in about constant time where a move raises f by little and never lowers it.
///
/// An entry waits unsorted in a ring of buckets, each for a narrow range of f. Only the lowest bucket is sorted, onto a
/// stack, once its stale entries have been dropped. So the tie rule is applied to few entries at a time. Whatever fits
/// neither the ring nor the top of the stack goes in a heap, which keeps the order right for any f.
class BucketFrontier {
 public:
  /// `rise` is the most that a move usually adds to f. With 0 it has no use for the ring, and is just a heap.
  BucketFrontier(Score score, Ties ties, Cost rise)
      : rank_(score, ties),
        has_ring_(rise > 0),
        shift_(static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(rise) / (kBuckets - 2)))) {}

  void push(Entry entry, Cost g, Cost h) {
    const Ranked item = rank_(entry, g, h);
    const Cost bucket = rank_.f(g, h) >> shift_;
    if (static_cast<std::uint64_t>(bucket - lowest_ - 1) < kBuckets - 1) return file(item, place_of(bucket));
    if (bucket == lowest_) [[likely]]
      return stack(item);
    set_aside(item);
  }

  /// Makes ready for a pop, and on the way drops entries that are not live.
  template <class IsLive>
  void sweep(IsLive is_live) {
    while (height_ == 0 && filed_ > 0) take_up_next_bucket(is_live);
  }
  Entry pop() {
    sweep([](Entry /*entry*/) { return true; });
    if (!aside_.empty()) [[unlikely]] {
      if (height_ == 0 || aside_.top() < stack_[height_ - 1]) return pop_aside();
    }
    return rank_.taken(stack_[--height_]);
  }

  Cost f(Cost g, Cost h) const { return rank_.f(g, h); }
  /// Puts the entry before all others of its f.
  void prefer(Entry entry) { promote(entry, false); }
  /// The same for an entry of any f.
  void put_first(Entry entry) { promote(entry, true); }

  template <class Visit>
  void list(Visit visit) const {
    Reader reader(*this);
    bool wanted = true;
    const auto read_up_to = [&](const Ranked* bound) {
      while (wanted && reader.has_more() && (bound == nullptr || reader.next() < *bound)) wanted = visit(reader.take());
    };
    aside_.list([&](const Ranked& item) {
      read_up_to(&item);
      return wanted = wanted && visit(item.entry());
    });
    read_up_to(nullptr);
  }
  std::size_t copy_bytes() const {
    return sizeof(*this) + (pool_.size() + stack_.size()) * sizeof(Ranked) + aside_.copy_bytes();
  }
  void clear() {
    empty_ring_and_stack();
    lowest_ = kNoBucket;
    aside_.clear();
  }
  /// Of those in the heap.
  void trim(std::size_t count) { aside_.trim(count); }

 private:
  static constexpr std::size_t kBuckets = 1024;
  static constexpr std::size_t kWordBits = 64;
  static constexpr std::uint32_t kNoSlot = std::numeric_limits<std::uint32_t>::max();
  /// So far below any that the first entry is set aside, and popping it places the ring.
  static constexpr Cost kNoBucket = -2 * Cost{kBuckets};
  /// How far below the top of the stack an entry may be put.
  static constexpr std::size_t kDeepest = 8;

  static constexpr auto kLater = [](const Ranked& a, const Ranked& b) { return b < a; };

  /// Goes through the stack and then the ring in order, changing neither.
  class Reader {
   public:
    explicit Reader(const BucketFrontier& frontier)
        : frontier_(frontier), height_(frontier.height_), unread_(frontier.filed_), bucket_(frontier.lowest_) {}

    [[gnu::noinline]] bool has_more() {
      if (height_ > 0 || !sorted_.empty() || unread_ == 0) return height_ > 0 || !sorted_.empty();
      bucket_ = frontier_.bucket_after(bucket_);
      for (std::uint32_t slot = frontier_.heads_[place_of(bucket_)]; slot != kNoSlot; slot = sorted_.back().next)
        sorted_.push_back(frontier_.pool_[slot]);
      unread_ -= sorted_.size();
      std::ranges::sort(sorted_, kLater);
      return true;
    }
    const Ranked& next() const { return height_ > 0 ? frontier_.stack_[height_ - 1] : sorted_.back(); }
    Entry take() {
      const Entry entry = next().entry();
      height_ > 0 ? static_cast<void>(--height_) : sorted_.pop_back();
      return entry;
    }

   private:
    const BucketFrontier& frontier_;
    std::size_t height_;
    std::size_t unread_;
    Cost bucket_;
    std::vector<Ranked> sorted_;
  };

  static std::size_t place_of(Cost bucket) { return static_cast<std::size_t>(bucket) % kBuckets; }

  /// The next that is occupied. There must be one.
  Cost bucket_after(Cost bucket) const {
    for (++bucket;; bucket = (bucket | Cost{kWordBits - 1}) + 1) {
      const std::uint64_t rest = occupied_[place_of(bucket) / kWordBits] >> place_of(bucket) % kWordBits;
      if (rest != 0) return bucket + std::countr_zero(rest);
    }
  }

  [[gnu::noinline]] static void grow(std::vector<Ranked>& items) { items.resize(items.size() * 3 / 2 + 32); }

  void file(const Ranked& item, std::size_t place) {
    if (used_ == pool_.size()) [[unlikely]]
      grow(pool_);
    const bool fresh = free_ == kNoSlot;
    const std::uint32_t slot = fresh ? static_cast<std::uint32_t>(used_) : free_;
    Ranked& held = pool_[slot];
    used_ += static_cast<std::size_t>(fresh);
    free_ = held.next | -static_cast<std::uint32_t>(fresh);
    std::uint64_t& word = occupied_[place / kWordBits];
    // A head counts only while its bit is set, so that clearing the ring is cheap.
    held.next = heads_[place] | static_cast<std::uint32_t>((word >> place % kWordBits & 1U) - 1);
    held.become(item);
    heads_[place] = slot;
    word |= std::uint64_t{1} << place % kWordBits;
    ++filed_;
  }

  void stack(const Ranked& item) {
    if (height_ > kDeepest && stack_[height_ - kDeepest - 1] < item) [[unlikely]]
      return set_aside(item);
    if (height_ == stack_.size()) [[unlikely]]
      grow(stack_);
    insert(item, height_++);
  }
  /// Into the sorted part of the stack below a gap.
  void insert(const Ranked item, std::size_t gap) {
    for (; gap > 0 && stack_[gap - 1] < item; --gap) stack_[gap].become(stack_[gap - 1]);
    stack_[gap].become(item);
  }

  [[gnu::noinline]] void set_aside(const Ranked item) { aside_.push(item); }
  [[gnu::noinline]] Entry pop_aside() {
    const Ranked& best = aside_.pop();
    if (height_ == 0 && has_ring_) lowest_ = best.f() >> shift_;
    return rank_.taken(best);
  }

  template <class IsLive>
  void take_up_next_bucket(IsLive is_live) {
    lowest_ = bucket_after(lowest_);
    const std::size_t place = place_of(lowest_);
    occupied_[place / kWordBits] &= ~(std::uint64_t{1} << place % kWordBits);
    std::size_t height = 0;
    for (std::uint32_t slot = heads_[place]; slot != kNoSlot; --filed_) {
      if (height == stack_.size()) [[unlikely]]
        grow(stack_);
      Ranked& held = pool_[slot];
      stack_[height].become(held);
      height += static_cast<std::size_t>(is_live(held.entry()));
      slot = std::exchange(held.next, std::exchange(free_, slot));
    }
    height_ = height;
    if (height > 1) sort_stack();
  }

  [[gnu::noinline]] void sort_stack() {
    constexpr std::size_t kFew = 24;
    const auto entries = std::span(stack_).first(height_);
    if (height_ <= kFew) {
      for (std::size_t i = 1; i < height_; ++i) insert(stack_[i], i);
    } else if (!std::ranges::is_sorted(entries, kLater)) {  // As it is where only age breaks ties.
      std::ranges::sort(entries, kLater);
    }
  }

  [[gnu::noinline]] void promote(Entry entry, bool over_all) {
    for (Reader reader(*this); reader.has_more(); reader.take()) aside_.push(reader.next());
    empty_ring_and_stack();
    aside_.promote(entry, over_all);
  }
  void empty_ring_and_stack() {
    occupied_ = {};
    free_ = kNoSlot;
    used_ = filed_ = height_ = 0;
  }

  Ranker rank_;
  bool has_ring_;
  unsigned shift_;           ///< f without so many bits is its bucket.
  Cost lowest_ = kNoBucket;  ///< The bucket on the stack. The ring has those after it.

  std::vector<Ranked> stack_;  ///< The best on top.
  std::size_t height_ = 0;

  /// Each bucket is a list of slots in the pool, and so are those that are free.
  std::vector<Ranked> pool_;
  std::size_t used_ = 0;   ///< The slots that have ever held an entry.
  std::size_t filed_ = 0;  ///< Those that do now.
  std::uint32_t free_ = kNoSlot;
  std::array<std::uint64_t, kBuckets / kWordBits> occupied_{};
  std::array<std::uint32_t, kBuckets> heads_{};

  RankedHeap aside_;
};

}  // namespace pathscope
