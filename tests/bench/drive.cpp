// The drive section: what repairing saves or costs beside planning afresh, and the memory of a long drive's timeline.
#include <fmt/format.h>

#include "core/grid/generators.h"
#include "core/timeline/timeline.h"
#include "tests/bench/bench.h"
#include "tests/bench/grid_maps.h"

namespace pathscope::bench {
namespace {

constexpr int kRange = 3;

struct Driven {
  Outcome outcome = Outcome::Running;
  Step expansions = 0;
  std::size_t plans = 0;
  double seconds = 0;
  double checkpoint_mebibytes = 0;
};

/// With its timeline, as the window runs it.
Driven drive_across(const SharedProblem& problem, std::string_view planner) {
  Timeline timeline(must(make_run(problem, {.algorithm = std::string(planner), .sense = kRange})));
  std::size_t bytes = 0;
  const double seconds = seconds_of([&] {
    for (; !timeline.idle(); timeline.work(512)) bytes = std::max(bytes, timeline.checkpoint_bytes());
  });
  const Run& run = timeline.scout();
  return {run.outcome(), run.expansions(), run.plans()->size(), seconds, static_cast<double>(bytes) / (1U << 20U)};
}

}  // namespace

void drive_section(Bench& bench) {
  const int side = bench.quick() ? 64 : 512;
  std::vector<std::pair<std::string, GridProblem>> maps{{"open", {{side, side}, {0, side / 4}, {side - 1, side - 1}}}};
  for (const MapKind kind : {MapKind::Noise, MapKind::Rooms, MapKind::Caves, MapKind::Terrain, MapKind::Maze})
    maps.emplace_back(name_of(kind), must(make_problem(generate({kind, side, side}).finish())));

  fmt::print("{:<24}{:>8}{:>14}{:>14}{:>12}{:>8}\n", fmt::format("{}², seeing {} cells", side, kRange), "plans",
             "A* afresh", "D* Lite", "expansions", "time");
  double most = 0;
  for (const auto& [name, map] : maps) {
    const auto problem = std::make_shared<const GridProblem>(map);
    const Driven afresh = drive_across(problem, kAStarDrive);
    const Driven repairing = drive_across(problem, "dstar-lite");
    bench.check(afresh.outcome == Outcome::Found && repairing.outcome == Outcome::Found, name);
    fmt::print("{:<24}{:>8}{:>14}{:>14}{:>11.3g}×{:>7.3g}×\n", name, afresh.plans, afresh.expansions,
               repairing.expansions, fraction(repairing.expansions, afresh.expansions),
               repairing.seconds / afresh.seconds);
    most = std::max({most, afresh.checkpoint_mebibytes, repairing.checkpoint_mebibytes});
  }
  Bench::at_most("The most that a timeline's checkpoints take, MiB", most, Timeline::kDefaultBytes >> 20U);
}

}  // namespace pathscope::bench
