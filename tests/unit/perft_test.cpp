#include "core/tetris/perft.h"

#include <gmock/gmock.h>

#include "core/formats/text_file.h"
#include "core/search/types.h"
#include "core/tetris/piece_queue.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

using testing::ElementsAre;

Perft started(const Well& well, std::string_view pieces) {
  return must(Perft::start(well, must(parse_pieces(pieces)), TurnRules::Srs));
}

std::vector<std::uint64_t> counts(const Well& well, std::string_view pieces) {
  Perft perft = started(well, pieces);
  perft.work(kNoLimit);
  return perft.counts();
}

// The expected counts are cobra-movegen's.
TEST(Perft, EmptyWell) {
  EXPECT_THAT(counts({}, "IOLJS"), ElementsAre(17, 153, 5266, 188374, 3497187));
  EXPECT_THAT(counts({}, "TIOLJ"), ElementsAre(34, 600, 5578, 201082, 7451934));
  EXPECT_THAT(counts({}, "IIIII"), ElementsAre(17, 289, 5069, 92025, 1725571));
}

TEST(Perft, BenchmarkWells) {
  if (!data_path("wells")) GTEST_SKIP() << "PATHSCOPE_DATA is not set";
  const auto well = [](const char* name) {
    return must(read_file(must(data_path("wells")) / name).and_then(read_well)).well;
  };
  EXPECT_THAT(counts(well("tspin.well"), "TIOLJ"), ElementsAre(37, 655, 6364, 246226, 9784220));
  EXPECT_THAT(counts(well("dt.well"), "TTLJS"), ElementsAre(39, 1483, 55046, 2038031, 39751043));
  EXPECT_THAT(counts(well("4t.well"), "TSZLI"), ElementsAre(43, 884, 16107, 625945, 11756626));
  EXPECT_THAT(counts(well("terrible.well"), "JLTI"), ElementsAre(79, 4257, 210871, 5306955));
}

TEST(Perft, SlicesGiveTheSameCountsAndSteadyProgress) {
  Perft perft = started({}, "TIOL");
  EXPECT_EQ(perft.progress(), 0);
  for (double before = 0; !perft.finished(); before = perft.progress()) {
    perft.work(7);
    ASSERT_GT(perft.progress(), before - 1e-12);
  }
  EXPECT_EQ(perft.progress(), 1);
  EXPECT_THAT(perft.counts(), ElementsAre(34, 600, 5578, 201082));
}

TEST(Perft, WellsCountedAbreastAgreeWithANaiveSearchOfEach) {
  Random random(20);
  for (int round = 0; round < 42; ++round) {
    const Well well = random_well(random);
    const auto rules = static_cast<TurnRules>(round % 3);
    const Piece first = kPieces[static_cast<std::size_t>(random.below(7))];
    const Piece second = kPieces[static_cast<std::size_t>(round % 7)];
    std::uint64_t expected = 0;
    for (const NaivePlacement& placement : naive_placements(well, first, rules, {})) {
      Well after = well;
      after.lock(placement.cells);
      expected += naive_placements(after, second, rules, {}).size();
    }
    Perft perft = must(Perft::start(well, {first, second}, rules));
    perft.work(kNoLimit);
    ASSERT_EQ(perft.counts().back(), expected) << round;
  }
}

TEST(Perft, APieceThatCannotSpawnHasNoPlacements) {
  Well well;
  well.set({4, 0}, true);
  EXPECT_THAT(counts(well, "TT"), ElementsAre(0, 0));
}

}  // namespace
}  // namespace pathscope::test
