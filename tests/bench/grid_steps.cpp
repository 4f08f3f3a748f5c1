// The steps section: the longest that any one step takes on the largest map. The window cannot interrupt a step.
#include <fmt/core.h>

#include "core/base/random.h"
#include "core/timeline/grid_algorithms.h"
#include "tests/bench/bench.h"

namespace pathscope::bench {
namespace {

/// Reading the clock takes longer than a step, so steps are timed this many at a time.
constexpr Step kBatch = 128;
constexpr Step kMostSteps = 20'000'000;

/// G is walled in, so that every search covers all the ground.
SharedProblem sealed_problem(int side, int wall_percent) {
  GridProblem problem{Grid(side, side), {side / 2, side / 2}, {side - 3, side - 3}};
  Random random(1);
  for (int i = 0; i < side * side / 100 * wall_percent; ++i) problem.grid.set({random.below(side), random.below(side)}, kWall);
  for (const Cell step : kOffsets) {
    problem.grid.set(problem.start + step, kFree);
    problem.grid.set(problem.goal + step, kWall);
  }
  for (const Cell end : {problem.start, problem.goal}) problem.grid.set(end, kFree);
  return std::make_shared<const GridProblem>(std::move(problem));
}

double longest_step(Bench& bench, const SharedProblem& problem, const GridAlgorithm& algorithm) {
  const std::unique_ptr<Run> run = must(make_run(problem, {.algorithm = std::string(algorithm.name)}));
  double longest = seconds_of([&] { run->step(); });
  while (!run->finished() && run->steps() < kMostSteps)
    longest = std::max(longest, seconds_of([&] { run->advance(kBatch); }));
  bench.check(run->outcome() != Outcome::Found, fmt::format("{} went through a wall", algorithm.name));
  return longest;
}

}  // namespace

void steps_section(Bench& bench) {
  const int side = bench.quick() ? 256 : kMaxSide;
  const std::array problems{sealed_problem(side, 0), sealed_problem(side, 1)};
  fmt::print("{:<34}{:>12}{:>12}\n", fmt::format("Longest {} steps on {}², ms", kBatch, side), "open", "1% walls");
  double longest = 0;
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    fmt::print("{:<34}", algorithm.name);
    for (const SharedProblem& problem : problems) {
      const double milliseconds = longest_step(bench, problem, algorithm) * 1e3;
      longest = std::max(longest, milliseconds);
      fmt::print("{:>12.1f}", milliseconds);
    }
    fmt::print("\n");
  }
  fmt::print("\n");
  Bench::at_most("The longest step, in milliseconds", longest, 10);
}

}  // namespace pathscope::bench
