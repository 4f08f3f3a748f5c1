#include "core/search/frontier.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "core/base/random.h"
#include "core/search/node_store.h"

namespace pathscope::test {
namespace {

TEST(NodeStores, HoldTheLargestCostAndTicket) {
  const Entry entry{NodeId{1}, std::numeric_limits<Ticket>::max()};
  const auto expect_holds = [&](auto store) {
    store.put_in_start(entry, kCostLimit - 1, NodeId{0});
    EXPECT_EQ(store.mark(entry.node), Mark::Start);
    EXPECT_EQ(store.g(entry.node), kCostLimit - 1);
    EXPECT_TRUE(store.is_live(entry));
    EXPECT_TRUE(store.is_new_or_dearer(NodeId{0}, kCostLimit - 1));
  };
  expect_holds(PagedNodes(2));
  expect_holds(StampedNodes(2));
}

TEST(StackFrontier, SweepingDropsOnlyStaleEntriesAndKeepsTheOrder) {
  constexpr Ticket kPushes = 200'000;
  const auto is_live = [](Entry entry) { return entry.ticket % 3 == 0; };
  StackFrontier stack;
  for (Ticket ticket = 0; ticket < kPushes; ++ticket) {
    stack.push({NodeId{}, ticket}, 0, 0);
    stack.sweep(is_live);
  }
  Ticket held = 0;
  Ticket expected = kPushes / 3 * 3;
  stack.list([&](Entry entry) {
    ++held;
    if (is_live(entry) && entry.ticket == expected && expected > 0) expected -= 3;
    return true;
  });
  EXPECT_EQ(expected, 0U);
  EXPECT_LT(held, kPushes / 2);
}

TEST(HeapFrontier, AgreesWithASortedSetAfterEveryPushAndPop) {
  Random random(1);
  HeapFrontier heap(Score::G, Ties::Oldest);
  std::set<std::pair<Cost, Ticket>> sorted;
  for (Ticket ticket = 0; ticket < 5'000; ++ticket) {
    if (ticket % 700 == 0) {
      heap.clear();
      sorted.clear();
    }
    if (sorted.empty() || random.below(2) == 0) {
      const Cost g = random.below(20);
      heap.push({NodeId{ticket}, ticket}, g, 0);
      sorted.emplace(g, ticket);
    } else {
      ASSERT_EQ(heap.pop().ticket, sorted.extract(sorted.begin()).value().second);
    }
    std::vector<Ticket> listed;
    heap.list([&](Entry entry) {
      listed.push_back(entry.ticket);
      return true;
    });
    ASSERT_TRUE(std::ranges::equal(listed, sorted | std::views::values)) << ticket;
    ASSERT_EQ(heap.soon(), sorted.empty() ? NodeId::None : NodeId{sorted.begin()->second});
  }
}

}  // namespace
}  // namespace pathscope::test
