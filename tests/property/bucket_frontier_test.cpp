#include "core/search/bucket_frontier.h"

#include <gtest/gtest.h>

#include "core/grid/grid_domain.h"
#include "core/search/best_first.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

template <class F>
std::vector<Ticket> tickets_in(const F& frontier) {
  std::vector<Ticket> tickets;
  frontier.list([&](Entry entry) {
    tickets.push_back(entry.ticket);
    return true;
  });
  return tickets;
}

TEST(BucketFrontier, TakesAndListsAsAHeapDoesWhateverFDoes) {
  Random random(20);
  for (int round = 0; round < 120; ++round) {
    const auto ties = static_cast<Ties>(round % 6);
    const int rise = std::array{0, 3, 900, 50'000}[static_cast<std::size_t>(round / 6 % 4)];
    BucketFrontier buckets(Score::GPlusH, ties, rise);
    HeapFrontier heap(Score::GPlusH, ties);
    std::vector<Cost> f_by_ticket;
    Cost level = 1'000'000;
    for (int turn = 0; turn < 600; ++turn) {
      const int act = random.below(100);
      if (act < 58 || heap.soon() == NodeId::None) {
        // Mostly as A* pushes, but also below X's f and far above it.
        const Cost change = act < 20   ? 0
                            : act < 54 ? random.below(4) * (rise / 3) + random.below(2)
                                       : random.between(-2000, 200'000);
        const Entry entry{static_cast<NodeId>(random.below(9)), static_cast<Ticket>(f_by_ticket.size())};
        const Cost g = random.below(6);
        f_by_ticket.push_back(level + change);
        buckets.push(entry, g, level + change - g);
        heap.push(entry, g, level + change - g);
      } else if (act < 97) {
        const Ticket taken = heap.pop().ticket;
        ASSERT_EQ(buckets.pop().ticket, taken) << round;
        level = f_by_ticket[taken];
      } else if (act == 97 && round % 5 == 0) {
        const std::vector<Ticket> waiting = tickets_in(heap);
        const Entry chosen{NodeId::None,
                           waiting[static_cast<std::size_t>(random.below(static_cast<int>(waiting.size())))]};
        heap.prefer(chosen);
        buckets.prefer(chosen);
      } else {
        ASSERT_EQ(tickets_in(buckets), tickets_in(heap)) << round;
      }
    }
  }
}

TEST(Filtering, ARunThatNobodyWatchesTakesTheSameSteps) {
  Random random(21);
  for (int round = 0; round < 240; ++round) {
    const GridProblem problem = random_problem(random, 40, round % 2 == 0);
    const std::string settings =
        fmt::format("{} {} ties={} seen={} goal-test={} weight={} budget=3000",
                    std::array{"astar", "dijkstra", "greedy", "bfs", "dfs"}[static_cast<std::size_t>(round % 5)],
                    random_movement(random), name_of(static_cast<Ties>(random.below(5))),
                    name_of(static_cast<Seen>(random.below(4))), name_of(static_cast<GoalTest>(random.below(2))),
                    1 + random.below(4) / 3);
    const auto watched = fresh_run(problem, settings);
    const auto quick = watched->clone();
    while (!watched->finished()) {
      watched->watch(97, [](const Event& /*event*/) {});
      quick->advance(97);
      ASSERT_EQ(quick->searched_rows(0, 97), watched->searched_rows(0, 97)) << settings;
      ASSERT_EQ(quick->start_rows(0, 40), watched->start_rows(0, 40)) << settings;
    }
    ASSERT_EQ(quick->path(), watched->path()) << settings;
  }
}

/// A heap that keeps every entry.
class Untrimmed : public HeapFrontier {
 public:
  using HeapFrontier::HeapFrontier;
  void trim(std::size_t count) = delete;
};

TEST(TreeSearch, DropsOnlyWhatItsBudgetCannotReach) {
  const auto problem = std::make_shared<const GridProblem>(GridProblem{{40, 40}, {2, 2}, {39, 39}});
  const SearchRules rules{.seen = Seen::Tree, .budget = 30'000};
  BestFirst trimmed(GridDomain(problem, {}), HeapFrontier(Score::G, Ties::Newest), rules);
  BestFirst whole(GridDomain(problem, {}), Untrimmed(Score::G, Ties::Newest), rules);
  EXPECT_EQ(run_to_end(trimmed), run_to_end(whole));
  EXPECT_EQ(trimmed.start_count(), whole.start_count());
  EXPECT_TRUE(trimmed.list_searched(0, 30'000) == whole.list_searched(0, 30'000));
  EXPECT_TRUE(trimmed.list_start(0, 100'000) == whole.list_start(0, 100'000));
  EXPECT_EQ(trimmed.path(), whole.path());
  EXPECT_LT(trimmed.copy_bytes(), whole.copy_bytes() * 3 / 4);
}

}  // namespace
}  // namespace pathscope::test
