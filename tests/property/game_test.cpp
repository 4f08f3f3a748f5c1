#include <gmock/gmock.h>

#include <bit>

#include "core/tetris/search/game_narration.h"
#include "core/tetris/search/game_timeline.h"
#include "core/tetris/trade_off.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

std::int64_t cells_in(const Well& well) {
  std::int64_t cells = 0;
  for (int x = 0; x < kWellWidth; ++x) cells += std::popcount(well.column(x));
  return cells;
}

TEST(Game, PlaysAHundredThousandPiecesWithoutToppingOut) {
  Game game({.settings = {.pieces = 100'000}});
  while (!game.over()) game.step();
  EXPECT_EQ(game.ending(), Ending::Finished);
  EXPECT_EQ(game.tally().misdrops, 0);
  EXPECT_EQ(cells_in(game.stack().well), 4 * 100'000 - 10 * game.tally().lines);
}

/// Checks a verdict against the naive solver: a target is given up only when it cannot be reached.
void check_verdict(const Flight& flight) {
  const Recheck recheck = must(flight.recheck);
  ASSERT_EQ(flight.target != recheck.old_target, recheck.verdict == Verdict::Retargeted);
  if (recheck.verdict != Verdict::Retargeted || recheck.lost == Lost::GravityLoop) return;
  for (const NaivePlacement& placement :
       naive_placements(flight.space.well(), flight.space.piece(), flight.space.rules(), flight.pose))
    ASSERT_NE(placement.cells, recheck.old_target);
}

void check_attack(const Well& before, const Flight& was, const Well& after, const Flight& now) {
  for (int x = 0; x < kWellWidth; ++x) ASSERT_EQ(after.column(x) / 2, before.column(x));
  const bool overlapped = !after.fits(cells_of(was.space.piece(), was.pose));
  ASSERT_EQ(now.pose, (Pose{was.pose.x, was.pose.y - (overlapped ? 1 : 0), was.pose.turn}));
  ASSERT_EQ(must(now.recheck).old_target[0], (Square{was.target[0].x, was.target[0].y - 1}));
}

/// Checks what a step did by the wells and poses on either side of it, not by the game's own counts.
void check_step(const Well& before, const Flight& was, const Game& game) {
  const Well& after = game.stack().well;
  const Flight now = must(game.flight());
  if (game.happening() == Happening::Attacked) check_attack(before, was, after, now);
  if (now.recheck && now.recheck->step == game.steps()) check_verdict(now);
  if (!now.locked) {
    ASSERT_TRUE(after.fits(cells_of(now.space.piece(), now.pose)));
  } else if (!was.locked) {
    Well expected = before;
    for (const Square cell : was.target) expected.set(cell, true);
    ASSERT_EQ(after, expected);
    ASSERT_EQ(naive_drop(before, was.space.piece(), was.pose), was.target);
  }
}

Game played_and_checked(const GameSetup& setup) {
  Game game(setup);
  while (!game.over() && !testing::Test::HasFatalFailure()) {
    const Well before = game.stack().well;
    const Flight was = must(game.flight());
    game.step();
    if (game.flight()) check_step(before, was, game);
  }
  const Tally& tally = game.tally();
  EXPECT_NE(game.ending(), Ending::GaveUp);
  EXPECT_EQ(tally.misdrops, 0);
  EXPECT_EQ(cells_in(game.stack().well),
            cells_in(setup.stack.well) + 4 * tally.pieces + 9 * tally.attacks - 10 * tally.lines);
  EXPECT_EQ(tally.verdicts[0] + tally.verdicts[1] + tally.verdicts[2], tally.attacks);
  return game;
}

TEST(Game, UnderAttackNoPieceMisdropsAndCellsAreConserved) {
  for (const int every : {3, 11, 60}) {
    std::array<std::int64_t, 3> verdicts{};
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
      SCOPED_TRACE(fmt::format("every {}, seed {}", every, seed));
      const Control control = seed % 4 == 0 ? Control::Search : Control::Waypoints;
      const Game game =
          played_and_checked({.settings = {.seed = seed, .pieces = 200, .attack_every = every, .control = control}});
      ASSERT_FALSE(HasFailure());
      for (std::size_t i = 0; i < verdicts.size(); ++i) verdicts[i] += game.tally().verdicts[i];
    }
    EXPECT_THAT(verdicts, testing::Each(testing::Gt(0))) << every;
  }
}

GameSetup random_game(Random& random) {
  GameSetup setup{.stack = {random_well(random)},
                  .rules = static_cast<TurnRules>(random.below(3)),
                  .prefer = static_cast<Prefer>(random.below(3)),
                  .settings = {.queue = {static_cast<Dealing>(random.below(2))},
                               .seed = random.next(),
                               .pieces = 25,
                               .attack_every = random.percent(50) ? 0 : random.between(1, 20),
                               .gravity_every = random.below(4),
                               .control = static_cast<Control>(random.below(2))}};
  setup.physics = {static_cast<SpawnRow>(random.below(2)), random.percent(20) ? Gravity::Instant : Gravity::None};
  setup.settings.preview = random.percent(70) ? 0 : random.between(1, 3);
  setup.settings.hold = random.percent(25);
  setup.settings.beam = random.between(1, 4);
  // Poor weights make ragged wells, and so tucks and spins.
  if (random.percent(50)) setup.settings.weights = {{-100, 0, random.between(-20, 20), 0, random.between(-50, 50)}};
  return setup;
}

TEST(Game, AnyMixOfGravityAttacksAndRulesEndsCleanly) {
  Random random(1);
  std::int64_t spoiled = 0;
  for (int round = 0; round < 600; ++round) {
    SCOPED_TRACE(round);
    spoiled += played_and_checked(random_game(random)).tally().spoiled;
    ASSERT_FALSE(HasFailure());
  }
  EXPECT_GT(spoiled, 100);
}

void expect_same(const Game& game, const Game& expected) {
  EXPECT_EQ(game.steps(), expected.steps());
  EXPECT_EQ(game.stack(), expected.stack());
  EXPECT_EQ(game.tally(), expected.tally());
  EXPECT_EQ(describe(game), describe(expected));
}

Game played_to(const GameSetup& setup, const std::vector<Step>& attacks, Step step) {
  Game game(setup);
  while (!game.over() && game.steps() < step) {
    for (const Step attack : attacks) {
      if (attack == game.steps()) game.order_attack();
    }
    game.step();
  }
  return game;
}

TEST(GameTimeline, AnyWalkShowsWhatPlayingStraightThroughGives) {
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    const GameSetup setup{.settings = {.seed = random.next(), .pieces = 50, .attack_every = 40 * random.below(2)}};
    GameTimeline timeline(setup);
    std::vector<Step> attacks;
    for (int move = 0; move < 25; ++move) {
      const Step step = random.below(400);
      if (random.percent(30)) {
        std::erase_if(attacks, [&](Step attack) { return attack > step; });
        if (random.percent(70)) attacks.push_back(step);
        timeline.set_script({attacks});
      }
      timeline.seek(step + random.below(3));
      const Step wanted = timeline.target();
      while (!timeline.arrived()) timeline.work(random.between(1, 90));
      expect_same(timeline.shown(), played_to(setup, attacks, wanted));
    }
  }
}

TEST(GameTimeline, FindsEachPiecesSpawn) {
  GameTimeline timeline({.settings = {.pieces = 60}});
  timeline.work(kNoLimit);
  for (int piece = 60; piece > 0; --piece) {
    timeline.seek(timeline.spawn_of(piece));
    EXPECT_EQ(timeline.shown().happening(), Happening::Spawned);
    EXPECT_EQ(timeline.shown().tally().spawned, piece);
  }
}

TEST(TradeOff, SearchingBeforeEveryMoveCostsMoreAtEveryRate) {
  TradeOff measure({.pieces = 150}, TurnRules::Srs, Prefer::Inputs);
  while (!measure.finished()) measure.work(100);
  EXPECT_EQ(measure.progress(), 1);
  ASSERT_EQ(measure.rows().size(), 8U);
  EXPECT_EQ(measure.rows()[0].waypoints.searches, 150);
  for (const TradeOffRow& row : measure.rows()) {
    EXPECT_EQ(row.waypoints.pieces, 150);
    EXPECT_EQ(row.search.pieces, 150);
    EXPECT_GT(row.search.expanded, row.waypoints.expanded);
  }
}

}  // namespace
}  // namespace pathscope::test
