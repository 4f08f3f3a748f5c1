#include "app/model/playback.h"

#include <gtest/gtest.h>

#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

TEST(Playback, AVeryLongRunIsExaminedOnlyWhenAsked) {
  // The walls keep G out of reach, so the tree search goes to and fro until its budget is spent.
  Playback playback(fresh_run(problem_of("S.#G"), "bfs moves=4 seen=tree budget=4000001"), 1);
  const auto finish = [&] {
    while (playback.work()) {
    }
  };
  finish();
  EXPECT_TRUE(playback.withholds_traps());
  EXPECT_EQ(playback.diagnosis(), nullptr);

  playback.find_traps();
  finish();
  EXPECT_FALSE(playback.withholds_traps());
  ASSERT_NE(playback.diagnosis(), nullptr);
  EXPECT_EQ(playback.diagnosis()->traps.at(0).kind, TrapKind::Loop);
}

}  // namespace
}  // namespace pathscope::test
