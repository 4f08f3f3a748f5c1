#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <vector>

#include "core/search/frontier.h"

namespace pathscope {

/// A*'s Start in constant time, for a domain in which a move raises f by nothing or by one of `kRises`, which ascend.
///
/// X's f never falls, so the nodes that rose by the same amount arrive in order of f, and a plain queue keeps them
/// sorted. Those that did not rise have the lowest f there is, and go on a stack. The best of Start is the top of the
/// stack, or else the best of the queues' heads. That is the order of a HeapFrontier with Ties::LeastRise.
template <const auto& kRises>
class RiseFrontier {
 public:
  RiseFrontier() { lay_out(kLeastRoom); }

  void push(Entry entry, Cost g, Cost h) {
    const Cost f = g + h;
    if (entry.ticket == 0) level_ = f;
    assert(f < kCostLimit && (f == level_ || std::ranges::binary_search(kRises, f - level_)));
    const std::uint32_t lane = kLaneOf[static_cast<std::size_t>(f - level_) >> kShift];
    Item* const item = &items_[end_[lane]];
    item[0] = {f << kLaneBits | lane, entry};
    item[1].key = kNoKey;
    if (++end_[lane] == last_[lane]) [[unlikely]]
      make_room();
  }

  Entry pop() {
    if (end_[kStack] > 0) return items_[--end_[kStack]].entry;
    const Cost key = least_key(first_);
    level_ = key >> kLaneBits;
    return items_[first_[lane_in(key)]++].entry;
  }

  static Cost f(Cost g, Cost h) { return g + h; }
  /// Moves the entry to the top of the stack, which is where those with X's f belong.
  void prefer(Entry entry) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const auto end = items_.begin() + end_[lane];
      const auto item = std::find_if(items_.begin() + first_[lane], end,
                                     [&](const Item& other) { return other.entry.ticket == entry.ticket; });
      if (item == end) continue;
      level_ = item->key >> kLaneBits;
      std::copy(item + 1, end + 1, item);
      --end_[lane];
      return push(entry, level_, 0);
    }
  }

  template <class Visit>
  void list(Visit visit) const {
    for (std::size_t i = end_[kStack]; i > 0; --i) {
      if (!visit(items_[i - 1].entry)) return;
    }
    Places heads = first_;
    for (Cost key = least_key(heads); key != kNoKey && visit(items_[heads[lane_in(key)]++].entry);)
      key = least_key(heads);
  }
  std::size_t copy_bytes() const { return items_.size() * sizeof(Item); }

  void clear() {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      first_[lane] = end_[lane] = lane == kStack ? 0 : last_[lane - 1] + 1;
      items_[end_[lane]].key = kNoKey;
    }
  }

 private:
  static constexpr std::size_t kStack = 0;
  static constexpr std::size_t kLanes = kRises.size() + 1;
  static constexpr int kLaneBits = std::bit_width(kLanes - 1);
  static_assert(std::ranges::is_sorted(kRises) && kRises[0] > 0 && kLaneBits <= 8, "A key is f with a lane below it");
  static constexpr std::uint32_t kLeastRoom = 16;
  /// Follows the last item of each queue, so that an empty one needs no test.
  static constexpr Cost kNoKey = std::numeric_limits<Cost>::max();

  /// Dropping this many bits leaves the rises distinct, and small enough to index a table.
  static constexpr int kShift = [] {
    Cost gap = kRises[0];
    for (std::size_t i = 1; i < kRises.size(); ++i) gap = std::min(gap, kRises[i] - kRises[i - 1]);
    return std::bit_width(static_cast<std::uint64_t>(gap)) - 1;
  }();
  static constexpr auto kLaneOf = [] {
    std::array<std::uint8_t, (kRises.back() >> kShift) + 1> lanes{};
    for (std::uint8_t lane = 0; const Cost rise : kRises) lanes[static_cast<std::size_t>(rise >> kShift)] = ++lane;
    return lanes;
  }();

  struct Item {
    Cost key = kNoKey;  ///< f in the high bits, and the lane in the low kLaneBits.
    Entry entry;
  };
  using Places = std::array<std::uint32_t, kLanes>;

  static std::size_t lane_in(Cost key) { return static_cast<std::size_t>(key) % (1U << kLaneBits); }
  Cost least_key(const Places& heads) const {
    Cost least = kNoKey;
#pragma GCC unroll 8
    for (std::size_t lane = 1; lane < kLanes; ++lane) least = std::min(least, items_[heads[lane]].key);
    return least;
  }

  /// Moves each lane's items to the front of a stretch that has `spare` more places than it needs.
  void lay_out(std::uint32_t spare) {
    std::vector<Item> items;
    items.reserve(items_.size() + kLanes * (spare + 1));
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const auto first = static_cast<std::uint32_t>(items.size());
      items.insert(items.end(), items_.begin() + first_[lane], items_.begin() + end_[lane]);
      first_[lane] = first;
      end_[lane] = static_cast<std::uint32_t>(items.size());
      last_[lane] = end_[lane] + spare;
      items.resize(last_[lane] + 1);
    }
    items_ = std::move(items);
  }

  /// Slides a full lane back over the items that have left it, or grows all the lanes if that would free too little.
  [[gnu::noinline]] void make_room() {
    bool roomy = true;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const std::uint32_t front = lane == kStack ? 0 : last_[lane - 1] + 1;
      if (end_[lane] != last_[lane]) continue;
      if (first_[lane] - front < end_[lane] - first_[lane]) {
        roomy = false;
        continue;
      }
      std::copy(items_.begin() + first_[lane], items_.begin() + end_[lane] + 1, items_.begin() + front);
      end_[lane] -= first_[lane] - front;
      first_[lane] = front;
    }
    if (!roomy) lay_out(static_cast<std::uint32_t>(items_.size() / 3));
  }

  std::vector<Item> items_;  ///< The lanes, one after another: the stack, and a queue for each rise.
  // For each lane, as places in items_: its first item, one past its last, and the end of its room.
  Places first_{};
  Places end_{};
  Places last_{};
  Cost level_ = 0;  ///< X's f.
};

}  // namespace pathscope
