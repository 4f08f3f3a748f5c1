// The timeline section: what a seek costs beside the run, and how a whole run's time and memory grow with the map.
#include <fmt/format.h>

#include "app/model/grid/grid_model.h"
#include "app/model/workspace.h"
#include "tests/bench/bench.h"
#include "tests/bench/child.h"
#include "tests/bench/grid_maps.h"

namespace pathscope::bench {
namespace {

/// As the window does it: the run and its checkpoints. Making the map counts in the memory, but not in the time.
ChildCost cost_of_full_run(int side, std::string_view algorithm) {
  const auto map = [&] { return flood_problem(side, 10, algorithm); };
  const ChildCost idle = in_child([] { return !Workspace().closed(); });
  const ChildCost making = in_child([&] { return map() != nullptr; });
  const ChildCost cost = in_child([&] {
    GridModel model;
    must(model.load({map(), {.algorithm = std::string(algorithm)}}));
    model.move({Transport::Kind::End});
    // The smaller run would go on to look for its traps, which is no part of the comparison.
    while (!model.search().finished() || !model.search().timeline().idle()) model.work();
    _exit(model.search().timeline().scout().steps() > Step{side} * side * 8 / 10 ? 0 : 1);
    return false;
  });
  return {cost.seconds - making.seconds, cost.mebibytes - idle.mebibytes, cost.succeeded};
}

void report_growth(Bench& bench) {
  const int large = bench.quick() ? 512 : kMaxSide;
  const int small = large * 1000 / 3162;
  const int rounds = bench.quick() ? 1 : 3;
  fmt::print("A flood of {0} by {0} against {1} by {1}, a tenth of the cells\n", large, small);
  ChildCost growth;
  double peak = 0;
  for (const char* algorithm : {"astar", "dijkstra", "greedy", "bfs", "dfs", "bidirectional-astar"}) {
    const auto add_run = [&](ChildCost& mean, int side, int runs) {
      const ChildCost cost = cost_of_full_run(side, algorithm);
      bench.check(cost.succeeded, algorithm);
      mean = {mean.seconds + cost.seconds / runs, std::max(mean.mebibytes, cost.mebibytes)};
    };
    // They take turns, so that a busy spell is not one side's alone.
    constexpr int kSmallRuns = 4;
    ChildCost tenth;
    ChildCost whole;
    for (int round = 0; round < rounds; ++round) {
      for (int run = 0; run < kSmallRuns; ++run) add_run(tenth, small, rounds * kSmallRuns);
      add_run(whole, large, rounds);
    }
    const ChildCost ratio{whole.seconds / tenth.seconds, whole.mebibytes / tenth.mebibytes};
    fmt::print("{:<22} {:5.2f} s ({:.1f}x) {:4.0f} MiB ({:.1f}x)\n", algorithm, whole.seconds, ratio.seconds,
               whole.mebibytes, ratio.mebibytes);
    growth = {std::max(growth.seconds, ratio.seconds), std::max(growth.mebibytes, ratio.mebibytes)};
    peak = std::max(peak, whole.mebibytes);
  }
  Bench::at_most("The largest run, MiB", peak, 1024);
  Bench::at_most("Time for ten times the cells", growth.seconds, 12);
  Bench::at_most("Memory for ten times the cells", growth.mebibytes, 12);
}

void report_seeks(Bench& bench) {
  const SharedProblem problem = sealed_problem(bench.quick() ? 300 : 1000, 0);
  const auto fresh = [&] { return must(make_run(problem, {.algorithm = "dijkstra"})); };
  const double whole = best_seconds(3, [&] { fresh()->advance(kNoLimit); }).front();
  Timeline timeline(fresh());
  timeline.seek({kNoLimit});
  timeline.arrive();

  Random random(1);
  double longest_seek = 0;
  for (int count = 0; count < 200; ++count) {
    const Step step = random.below(static_cast<int>(timeline.scout().steps()));
    longest_seek = std::max(longest_seek, seconds_of([&] {
                              timeline.seek({step});
                              timeline.arrive();
                            }));
    bench.check(timeline.moment()->run->steps() == step, "the step that a seek arrives at");
  }
  timeline.seek({kNoLimit});
  timeline.arrive();
  double longest_back = 0;
  for (int count = 0; count < 20'000; ++count) {
    longest_back = std::max(longest_back, seconds_of([&] {
                              timeline.step_by(-1);
                              timeline.arrive();
                            }));
  }
  bench.check(timeline.moment()->run->steps() == timeline.scout().steps() - 20'000, "the step after going back");
  fmt::print("\nA flood of {} expansions takes {:.0f} ms\n", timeline.scout().steps(), whole * 1e3);
  Bench::at_most("The longest of 200 seeks, as a share of that", longest_seek / whole, 0.2);
  Bench::at_most("The longest of 20,000 steps back, in milliseconds", longest_back * 1e3, 33);
}

}  // namespace

void timeline_section(Bench& bench) {
  report_growth(bench);
  report_seeks(bench);
}

}  // namespace pathscope::bench
