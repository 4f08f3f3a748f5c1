// The steps section: the longest that a slice of a search takes on the largest map. The window cannot interrupt one.
#include <fmt/format.h>

#include "core/grid/any_angle.h"
#include "core/grid/search/grid_algorithms.h"
#include "tests/bench/bench.h"
#include "tests/bench/grid_maps.h"

namespace pathscope::bench {
namespace {

/// In plain expansions, as Lane has it.
constexpr Step kSlice = 512;
/// Enough for a flood of the whole map. A walker or a tree search would go on for hours.
constexpr double kMostSeconds = 5;

double longest_slice(Bench& bench, const SharedProblem& problem, const GridAlgorithm& algorithm) {
  DeferredFree deferred;
  const std::unique_ptr<Run> run = must(make_run(problem, {.algorithm = std::string(algorithm.name)}));
  double longest = seconds_of([&] { run->step(); });
  for (const double began = cpu_seconds(); !run->finished() && cpu_seconds() - began < kMostSeconds;) {
    longest = std::max(longest, seconds_of([&] { run->advance(run->steps_worth(kSlice)); }));
    while (!deferred.empty()) longest = std::max(longest, seconds_of([&] { deferred.work(); }));
  }
  // Attempt a step copies the search.
  longest = std::max(longest, seconds_of([&] { run->clone(); }));
  bench.check(run->outcome() != Outcome::Found, fmt::format("{} went through a wall", algorithm.name));
  return longest;
}

}  // namespace

void steps_section(Bench& bench) {
  const int side = bench.quick() ? 256 : kMaxSide;
  fmt::print("{:<34}{:>12}{:>12}\n", fmt::format("Longest slice on {}², ms", side), "open", "1% walls");
  double longest = 0;
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    fmt::print("{:<34}", algorithm.name);
    const int served = algorithm.any_angle ? std::min(side, kLargestAnyAngleSide) : side;
    for (const int wall_percent : {0, 1}) {
      const double milliseconds =
          longest_slice(bench, flood_problem(served, wall_percent, algorithm.name), algorithm) * 1e3;
      longest = std::max(longest, milliseconds);
      fmt::print("{:>12.1f}", milliseconds);
    }
    fmt::print("\n");
  }
  fmt::print("\n");
  Bench::at_most("The longest slice, in milliseconds", longest, 10);
}

}  // namespace pathscope::bench
