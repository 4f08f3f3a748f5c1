#include <gtest/gtest.h>

#include <map>
#include <set>
#include <tuple>

#include "core/tetris/files/key_text.h"
#include "core/tetris/key_check.h"
#include "core/tetris/placements.h"
#include "core/tetris/player.h"
#include "core/tetris/reach.h"
#include "core/tetris/search/key_narration.h"
#include "core/tetris/search/well_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive.h"

namespace pathscope::test {
namespace {

/// A piece in play, moved cell by cell with no bitboard.
struct Held {
  Pose pose;
  Spin spin = Spin::None;

  auto key() const { return std::tuple(pose.x, pose.y, pose.turn, spin); }
};

Pose after_gravity(const PoseSpace& space, Pose pose) {
  while (space.physics().gravity == Gravity::Instant &&
         space.well().fits(cells_of(space.piece(), {pose.x, pose.y + 1, pose.turn})))
    ++pose.y;
  return pose;
}

/// By the rule's own words: a front corner touches two of the T's arms.
Spin naive_spin(const PoseSpace& space, Pose before, Pose after, Input input) {
  const Placement cells = cells_of(space.piece(), after);
  if (space.piece() != Piece::T || before.turn == after.turn || naive_drop(space.well(), Piece::T, after) != cells)
    return Spin::None;
  int blocked = 0;
  int front = 0;
  for (const auto [dx, dy] : {Square{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
    if (!space.well().is_filled({after.x + dx, after.y + dy})) continue;
    ++blocked;
    front += static_cast<int>(std::ranges::count(cells, Square{after.x + dx, after.y}) +
                                  std::ranges::count(cells, Square{after.x, after.y + dy}) ==
                              2);
  }
  // Only a quarter turn's last kick goes one across and two up or down.
  const bool last_kick = input != Input::Flip && std::abs(after.x - before.x) == 1 && std::abs(after.y - before.y) == 2;
  return blocked < 3 ? Spin::None : front == 2 || last_kick ? Spin::Full : Spin::Mini;
}

std::optional<Held> naive_key(const PoseSpace& space, Held held, WellKey key) {
  std::optional<Held> moved;
  while (const auto to = naive_input(space.well(), space.piece(), space.rules(), held.pose, input_of(key))) {
    moved = held = {after_gravity(space, *to), naive_spin(space, held.pose, *to, input_of(key))};
    if (!is_held(key)) break;
  }
  return moved;
}

using Locked = std::pair<Placement, Spin>;

/// The least cost of locking at each placement with each spin, by relaxing until nothing changes. Counting inputs, only
/// taps are used, and `down` is like any other.
std::map<Locked, KeyCount> naive_costs(const PoseSpace& space, Pose from, bool by_keys) {
  std::map<decltype(Held().key()), KeyCount> costs{{Held{from}.key(), {}}};
  std::map<Locked, KeyCount> locked;
  for (std::vector<Held> waiting{{from}}, next; !waiting.empty(); waiting = std::exchange(next, {})) {
    for (const Held& held : waiting) {
      const KeyCount cost = costs.at(held.key());
      KeyCount& least =
          locked.try_emplace({naive_drop(space.well(), space.piece(), held.pose), held.spin}, cost).first->second;
      least = std::min(least, cost);
      for (int number = 0; number < 9; ++number) {
        const auto key = static_cast<WellKey>(number);
        const std::optional<Held> to = by_keys || !is_held(key) ? naive_key(space, held, key) : std::nullopt;
        const KeyCount dearer = cost + KeyCount{int{by_keys && key == WellKey::Down}, 1};
        if (!to || (costs.contains(to->key()) && costs.at(to->key()) <= dearer)) continue;
        costs[to->key()] = dearer;
        next.push_back(*to);
      }
    }
  }
  return locked;
}

Locked naive_lock(const PoseSpace& space, Pose from, std::span<const WellKey> keys) {
  Held held{from};
  for (const WellKey key : keys) held = naive_key(space, held, key).value_or(held);
  return {naive_drop(space.well(), space.piece(), held.pose), held.spin};
}

/// Every rule set in turn. The T comes up most, as only it spins.
WellProblem random_rules(Random& random, int round) {
  const Physics physics{static_cast<SpawnRow>(random.below(2)), round % 4 == 3 ? Gravity::Instant : Gravity::None};
  const Piece piece = random.percent(40) ? Piece::T : static_cast<Piece>(random.below(7));
  const PoseSpace space(random_well(random), piece, static_cast<TurnRules>(round % 3), physics);
  return {space, after_gravity(space, physics.spawn()), {}};
}

std::string trace_of(const WellProblem& problem) {
  const PoseSpace& space = problem.space;
  return fmt::format("{} {} {} from {}\n{}", name_of(space.piece()), name_of(space.rules()),
                     name_of(space.physics().gravity), to_text(problem.from), write_well({space.well(), {}}));
}

/// Its keys, pressed, and its waypoints, played, both make the plan.
void expect_sound(const WellProblem& problem, const Plan& plan) {
  const PlanFacts facts = facts_of(problem.space, problem.from, plan);
  EXPECT_EQ(naive_lock(problem.space, problem.from, facts.keys), Locked(problem.target, facts.spin));
  EXPECT_TRUE(satisfies(facts.spin, problem.spin));
  const std::vector<Tick> ticks = dry_run(problem.space, problem.from, Player(plan.waypoints));
  EXPECT_TRUE(locks_on(problem.target, problem.space.piece(), ticks));
  EXPECT_EQ(inputs_made(ticks), plan.inputs);
}

std::optional<KeyCount> least_of(const std::map<Locked, KeyCount>& costs, const WellProblem& problem) {
  std::optional<KeyCount> least;
  for (const auto& [locked, cost] : costs) {
    if (locked.first == problem.target && satisfies(locked.second, problem.spin))
      least = std::min(least.value_or(cost), cost);
  }
  return least;
}

TEST(Keys, EveryRuleSetGivesTheNaiveCostsForEverySpin) {
  Random random(17);
  std::array<int, 3> spins{};
  int with_downs = 0;
  for (int round = 0; round < 150; ++round) {
    WellProblem problem = random_rules(random, round);
    SCOPED_TRACE(trace_of(problem));
    const auto keys = naive_costs(problem.space, problem.from, true);
    const auto inputs = naive_costs(problem.space, problem.from, false);
    const std::vector<Placement> reachable = reachable_placements(problem.space, problem.from);
    for (const Pose rest : resting_poses(problem.space)) {
      problem.target = cells_of(problem.space.piece(), rest);
      const bool cornered = problem.space.piece() == Piece::T &&
                            std::ranges::count(corners_of(problem.space.well(), rest), true, &SpinCorner::blocked) > 2;
      for (const SpinDemand demand : {SpinDemand(), {Spin::None}, {Spin::Mini}, {Spin::Full}}) {
        if (demand && !cornered) continue;
        problem.spin = demand;
        SCOPED_TRACE(to_text(rest));
        const std::optional<KeyCount> fewest = least_of(keys, problem);
        ASSERT_EQ(is_solvable(problem), fewest.has_value());
        ASSERT_TRUE(demand || std::ranges::count(reachable, problem.target) == int{fewest.has_value()});
        for (const Prefer prefer : {Prefer::Keys, Prefer::Inputs, Prefer::Waypoints}) {
          if (prefer == Prefer::Waypoints && !fewest) continue;
          const std::optional<Plan> plan = best_plan(problem, prefer).plan;
          ASSERT_EQ(plan.has_value(), fewest.has_value());
          if (!plan) continue;
          expect_sound(problem, *plan);
          ASSERT_TRUE(prefer != Prefer::Keys || count_of(keys_of(problem.space, problem.from, plan->inputs)) == fewest);
          ASSERT_TRUE(prefer != Prefer::Inputs || std::ssize(plan->inputs) == must(least_of(inputs, problem)).keys);
        }
        if (fewest && demand) ++spins[static_cast<std::size_t>(*demand)];
        with_downs += static_cast<int>(fewest && fewest->downs > 0);
      }
    }
  }
  for (const int count : spins) EXPECT_GT(count, 10);
  EXPECT_GT(with_downs, 10);
}

TEST(Keys, TheSearchOnScreenFindsThePlanThatIsPlayed) {
  Random random(18);
  for (int round = 0; round < 24; ++round) {
    WellProblem problem = random_rules(random, round);
    SCOPED_TRACE(trace_of(problem));
    for (const Placement& target : reachable_placements(problem.space, problem.from)) {
      problem.target = target;
      const auto run = make_well_run(problem, {.prefer = Prefer::Keys});
      run->advance(kNoLimit);
      const Plan best = must(best_plan(problem, Prefer::Keys).plan);
      ASSERT_EQ(WellDomain(problem, WellCost::DownsThenKeys).plan_along(run->path()), best);
      const Plan blind = must(plan_by(problem, {WellAlgorithm::Dijkstra, Prefer::Keys}));
      ASSERT_EQ(count_of(keys_of(problem.space, problem.from, blind.inputs)),
                count_of(keys_of(problem.space, problem.from, best.inputs)));
    }
  }
}

TEST(Keys, AnyKeysPlayAsWaypointsAndAreJudgedByWhatIsLeft) {
  Random random(19);
  int faultless = 0;
  for (int round = 0; round < 600; ++round) {
    WellProblem problem = random_rules(random, round);
    std::vector<WellKey> keys(static_cast<std::size_t>(random.below(8)));
    for (WellKey& key : keys) key = static_cast<WellKey>(random.below(9));
    SCOPED_TRACE(trace_of(problem) + to_text(keys));
    ASSERT_EQ(must(parse_keys(to_text(keys))), keys);

    const auto [cells, spin] = naive_lock(problem.space, problem.from, keys);
    problem.target = cells;
    problem.spin = spin;
    const KeyCheck check = check_keys(problem, keys);
    ASSERT_TRUE(check.lands);
    expect_sound(problem, check.plan);
    ASSERT_EQ(check.first_wrong.has_value(), count_of(keys) > count_of(must(check.best)));
    ASSERT_FALSE(check.lost_at);
    faultless += static_cast<int>(!check.first_wrong && keys.size() > 1);

    problem.target = reachable_placements(problem.space, problem.from).back();
    problem.spin.reset();
    const KeyCheck other = check_keys(problem, keys);
    ASSERT_EQ(other.lands, problem.target == cells);
    ASSERT_TRUE(other.lands || (other.lost_at && other.first_wrong <= other.lost_at));
    ASSERT_FALSE(describe(problem, other).empty());
  }
  EXPECT_GT(faultless, 10);
}

bool naively_reaches(const PoseSpace& space, const WellProblem& problem) {
  return least_of(naive_costs(space, after_gravity(space, problem.from), false), problem).has_value();
}

TEST(WhyNot, SaysOnlyWhatANaiveSearchBearsOut) {
  Random random(20);
  std::map<std::string, int> seen;
  for (int round = 0; round < 90; ++round) {
    WellProblem problem = random_rules(random, round);
    const PoseSpace& space = problem.space;
    std::vector<Pose> rests = resting_poses(space);
    random.shuffle(rests);
    for (int asked = 0; const Pose rest : rests) {
      problem.target = cells_of(space.piece(), rest);
      if (is_solvable(problem) || ++asked > 2) continue;
      SCOPED_TRACE(trace_of(problem) + to_text(rest));
      const WhyNot why = why_not(problem);
      ASSERT_FALSE(cause_of(problem, why).empty());
      ++seen[std::string(name_of(why.kind))];
      for (const TurnRules rules : {TurnRules::Srs, TurnRules::Classic, TurnRules::SrsPlus})
        ASSERT_EQ(std::ranges::count(why.other_rules, rules) > 0, naively_reaches(space.with(rules), problem));
      if (why.removable) {
        Well opened = space.well();
        opened.set(*why.removable, false);
        ASSERT_TRUE(naively_reaches(space.with(opened), problem));
        ++seen["removable"];
      }
      for (const auto [x, y] : why.cavity) {
        for (const Square beside : {Square{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
          ASSERT_TRUE(space.well().is_filled(beside) || std::ranges::count(why.cavity, beside) == 1);
      }
      ASSERT_EQ(why.near_miss.has_value(), why.kind == Hindrance::Blocked);
      if (!why.near_miss) continue;
      const NearMiss& miss = *why.near_miss;
      const KickTry& last = miss.tries.back();
      ASSERT_TRUE(reachable_poses(space, problem.from).contains(miss.from));
      ASSERT_EQ(naive_input(space.well(), space.piece(), space.rules(), miss.from, miss.input),
                last.obstacle ? std::nullopt : std::optional(last.pose));
      ASSERT_TRUE(!miss.wanted_try || *miss.wanted_try >= miss.tries.size());
      ++seen[miss.wanted_try ? "earlier kick" : "obstacle"];
    }
  }
  for (const char* what : {"sealed", "blocked", "removable", "earlier kick", "obstacle"})
    EXPECT_GT(seen[what], 2) << what;
}

}  // namespace
}  // namespace pathscope::test
