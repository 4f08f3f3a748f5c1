#include "app/model/lane.h"

#include <gtest/gtest.h>

#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

TEST(Lane, AVeryLongRunIsExaminedOnlyWhenAsked) {
  // The walls keep G out of reach, so the tree search goes to and fro until its budget is spent.
  Lane lane(fresh_run(problem_of("S.#G"), "bfs moves=4 seen=tree budget=4000001"));
  const auto finish = [&] {
    while (lane.work()) {
    }
  };
  finish();
  EXPECT_TRUE(lane.withholds_traps());
  EXPECT_EQ(lane.diagnosis(), nullptr);

  lane.find_traps();
  finish();
  EXPECT_FALSE(lane.withholds_traps());
  ASSERT_NE(lane.diagnosis(), nullptr);
  EXPECT_EQ(lane.diagnosis()->traps.at(0).kind, TrapKind::Loop);
}

}  // namespace
}  // namespace pathscope::test
