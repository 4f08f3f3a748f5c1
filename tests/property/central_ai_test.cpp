#include "core/tetris/central_ai.h"

#include <gmock/gmock.h>

#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

/// Rows of text from the floor up, with a wall at each end.
using Picture = std::vector<std::string>;

/// For each cell of a column, what it adds to the last five features.
void add_column(const Picture& rows, std::size_t x, std::array<double, kFeatureCount>& values,
                std::set<std::size_t>& holed) {
  const auto filled = [&](std::size_t y) { return rows[y][x] == 'X'; };
  std::size_t height = rows.size();
  while (height > 0 && !filled(height - 1)) --height;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (filled(y) != (y == 0 || filled(y - 1))) ++values[3];
    if (filled(y)) continue;
    if (rows[y][x - 1] == 'X' && rows[y][x + 1] == 'X') {
      for (std::size_t below = y + 1; below > 0 && !filled(below - 1); --below) ++values[5];
    }
    if (y >= height) continue;
    ++values[4];
    holed.insert(y);
    for (std::size_t above = y + 1; filled(above); ++above) ++values[6];
  }
}

/// The definitions, a cell at a time, for a stack that stays in the visible rows.
std::array<double, kFeatureCount> naive_features(const Well& well, const Placement& cells) {
  Picture rows;
  int lines = 0;
  int removed = 0;
  for (int y = kBottomRow; y >= 0; --y) {
    std::string row;
    for (int x = -1; x <= kWellWidth; ++x)
      row += well.is_filled({x, y}) || std::ranges::count(cells, Square{x, y}) > 0 ? 'X' : '.';
    if (row.find('.') != std::string::npos) {
      rows.push_back(row);
    } else {
      ++lines;
      removed += static_cast<int>(std::ranges::count(cells, y, &Square::y));
    }
  }
  rows.resize(20, "X..........X");

  std::array<double, kFeatureCount> values{};
  values[0] = kBottomRow - cells.back().y + (cells.back().y - cells.front().y) / 2.0;
  values[1] = lines * removed;
  for (const std::string& row : rows) {
    for (std::size_t x = 1; x < row.size(); ++x) values[2] += row[x] != row[x - 1] ? 1 : 0;
  }
  rows.emplace_back("X..........X");
  std::set<std::size_t> holed;
  for (std::size_t x = 1; x <= kWellWidth; ++x) add_column(rows, x, values, holed);
  values[7] = static_cast<double>(holed.size());
  return values;
}

TEST(CentralAi, RanksEveryNaivePlacementByTheNaiveFeatures) {
  constexpr std::array kBcts{-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04};
  Random random(1);
  int eroding = 0;
  Well played;  // Random wells seldom have a line to clear; the AI's own often do.
  for (int round = 0; round < 600; ++round) {
    const PoseSpace space(round % 2 == 0 ? played : random_well(random), static_cast<Piece>(round % 7), TurnRules::Srs);
    const std::vector<Candidate> ranking = rank_placements(space, {}, weights_of(Policy::Bcts));
    ASSERT_EQ(ranking.size(), naive_placements(space.well(), space.piece(), space.rules(), {}).size());
    ASSERT_TRUE(std::ranges::is_sorted(ranking, std::greater(), &Candidate::merit));
    if (round % 2 == 0) played.lock(ranking.front().cells);
    for (const Candidate& candidate : ranking) {
      if (candidate.cells.front().y < 0) continue;
      const auto expected = naive_features(space.well(), candidate.cells);
      double score = 0;
      for (std::size_t i = 0; i < kFeatureCount; ++i) {
        ASSERT_EQ(candidate.features.value(i), expected[i]) << kNames<Feature>[i] << '\n'
                                                            << write_well({space.well(), candidate.cells});
        score += kBcts[i] * expected[i];
      }
      ASSERT_NEAR(to_points(candidate.merit), score, 1e-6);
      eroding += static_cast<int>(expected[1] > 0);
    }
  }
  EXPECT_GT(eroding, 10);
}

Approach approach_to(const char* picture) {
  const WellFile file = must(read_well(picture));
  const Placement target = must(file.target);
  return Approaches({file.well, must(piece_shaped_like(target)), TurnRules::Srs}, {}).to(target);
}

TEST(Approaches, TellDropsTucksAndSpinsApart) {
  EXPECT_EQ(approach_to("XXX***XXXX\nXXXX*XXXXX\n"), Approach::Drop);
  EXPECT_EQ(approach_to("XXXXX.....\nXXX****...\n"), Approach::Tuck);
  EXPECT_EQ(approach_to("XXXX......\nXXX***XXXX\nXXXX*XXXXX\n"), Approach::Spin);
}

TEST(Approaches, ADropIsExactlyAPlacementWithNothingAbove) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const PoseSpace space(random_well(random), static_cast<Piece>(round % 7), TurnRules::Srs);
    for (const Candidate& candidate : rank_placements(space, {}, {})) {
      bool covered = false;
      for (const Square cell : candidate.cells) {
        for (int y = kTopRow; y < cell.y; ++y) covered = covered || space.well().is_filled({cell.x, y});
      }
      ASSERT_EQ(candidate.approach != Approach::Drop, covered);
      if (space.piece() == Piece::O) {
        ASSERT_NE(candidate.approach, Approach::Spin);
      }
    }
  }
}

TEST(Kicks, AreTriedInOrderUntilTheOneThatHolds) {
  Random random(3);
  int kicked = 0;
  for (int round = 0; round < 20000; ++round) {
    const PoseSpace space(random_well(random), static_cast<Piece>(round % 7), TurnRules::Srs);
    const Pose pose{random.below(10), random.between(5, 19), static_cast<Turn>(random.below(4))};
    if (!space.fits(pose)) continue;
    const Input turn = random.percent(50) ? Input::Cw : Input::Ccw;
    const std::vector<KickTry> tries = space.kick_tries(pose, turn);
    const std::optional<Pose> held = tries.back().obstacle ? std::nullopt : std::optional(tries.back().pose);
    ASSERT_EQ(held, naive_input(space.well(), space.piece(), space.rules(), pose, turn));
    for (const KickTry& failed : std::span(tries).first(tries.size() - 1)) {
      ASSERT_TRUE(space.well().is_filled(must(failed.obstacle)));
      ASSERT_THAT(cells_of(space.piece(), failed.pose), testing::Contains(must(failed.obstacle)));
      ++kicked;
    }
  }
  EXPECT_GT(kicked, 1000);
}

}  // namespace
}  // namespace pathscope::test
