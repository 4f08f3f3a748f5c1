#include "core/search/frontier.h"

#include <gtest/gtest.h>

namespace pathscope::test {
namespace {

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

}  // namespace
}  // namespace pathscope::test
