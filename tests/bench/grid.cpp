// The grid section: astar, jps and waypoint-graph as `scen` runs them, against Boost.Graph on the same queries.
#include <fmt/core.h>

#include <cmath>

#include "core/grid/search/path_finder.h"
#include "tests/bench/bench.h"
#include "tests/bench/grid_baseline.h"
#include "tests/bench/grid_maps.h"

namespace pathscope::bench {
namespace {

constexpr auto kRacers = names("astar", "jps", "waypoint-graph");
/// A turn shorter than this is repeated, so that reading the clock is no part of it.
constexpr double kLeastTurn = 0.005;

/// The length of a path of legal moves between the query's ends, worked out from the map alone.
std::optional<double> walked(const Grid& grid, const Query& query, const std::vector<Cell>& path) {
  if (path.empty() || path.front() != query.start || path.back() != query.goal) return std::nullopt;
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = path[i - 1];
    const Cell to = path[i];
    const bool adjacent = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) == 1;
    if (!adjacent || !grid.is_free(to) || !grid.is_free({from.x, to.y}) || !grid.is_free({to.x, from.y})) return {};
    length += std::hypot(to.x - from.x, to.y - from.y);
  }
  return length;
}

bool agree(std::optional<double> a, std::optional<double> b, double slack) {
  return a && b ? std::abs(*a - *b) <= slack + 1e-6 * *a : !a && !b;
}

void check_answers(Bench& bench, const BenchMap& map, BoostAStar& boost,
                   const std::vector<std::unique_ptr<PathFinder>>& finders) {
  std::vector<Cell> path;
  for (const Query& query : map.queries) {
    const auto place = fmt::format("{} from {} to {}", map.name, to_text(query.start), to_text(query.goal));
    const std::optional<double> optimum = boost.solve(query.start, query.goal, path);
    bench.check(agree(optimum, walked(map.grid, query, path), 0), "Boost's path on " + place);
    bench.check(!query.length || agree(optimum, query.length, 0.0051), "Boost's length on " + place);
    for (std::size_t i = 0; i < finders.size(); ++i) {
      const Finding& found = finders[i]->find(query.start, query.goal);
      const bool right = agree(optimum, walked(map.grid, query, found.path), 0) &&
                         agree(optimum.value_or(0), to_length(found.cost), 0);
      bench.check(right, fmt::format("{} on {}", kRacers[i], place));
    }
  }
}

/// Seconds a query.
template <class Solve>
double turn_of(const BenchMap& map, Solve solve) {
  double seconds = 0;
  double queries = 0;
  for (; seconds < kLeastTurn; queries += static_cast<double>(map.queries.size()))
    seconds += seconds_of([&] { std::ranges::for_each(map.queries, solve); });
  return seconds / queries;
}

/// Each racer's speed as a multiple of Boost's.
std::vector<double> race(Bench& bench, const BenchMap& map) {
  BoostAStar boost(map.grid);
  std::vector<std::unique_ptr<PathFinder>> finders;
  finders.reserve(kRacers.size());
  for (const std::string_view name : kRacers)
    finders.push_back(make_path_finder(map.grid, for_many_searches({.algorithm = std::string(name)}))->finish());
  check_answers(bench, map, boost, finders);

  std::vector<Cell> path;
  double baseline = INFINITY;
  std::vector<double> best(finders.size(), INFINITY);
  for (int round = 0; round < (bench.quick() ? 1 : 3); ++round) {
    baseline =
        std::min(baseline, turn_of(map, [&](const Query& query) { boost.solve(query.start, query.goal, path); }));
    for (std::size_t i = 0; i < finders.size(); ++i)
      best[i] = std::min(best[i], turn_of(map, [&](const Query& query) { finders[i]->find(query.start, query.goal); }));
  }
  fmt::print("{:<20}{:>8}{:>12.1f}", map.name, map.queries.size(), baseline * 1e6);
  for (double& figure : best) fmt::print("{:>16.1f}", figure = baseline / figure);
  fmt::print("\n");
  return best;
}

void report_indexes(const std::vector<BenchMap>& maps) {
  fmt::print("\n{:<20}{:>14}{:>8}{:>16}{:>8}{:>11}{:>9}\n", "Built once", "jps: ms", "KiB", "graph: ms", "KiB",
             "waypoints", "edges");
  for (const BenchMap& map : maps) {
    std::shared_ptr<const JumpMap> jumps;
    std::shared_ptr<const WaypointGraph> graph;
    const std::vector<double> seconds = best_seconds(
        3, [&] { jumps = JumpMap::build(map.grid, {}).finish(); },
        [&] { graph = WaypointGraph::build(map.grid, Moves::Eight).finish(); });
    fmt::print("{:<20}{:>14.2f}{:>8}{:>16.2f}{:>8}{:>11}{:>9}\n", map.name, seconds[0] * 1e3, jumps->bytes() / 1024,
               seconds[1] * 1e3, graph->bytes() / 1024, graph->waypoint_count(), graph->edge_count());
  }
}

}  // namespace

void grid_section(Bench& bench) {
  const std::vector<BenchMap> maps = bench_maps(bench.quick() ? 10 : 200);
  fmt::print("{:<20}{:>8}{:>12}", "Times Boost's speed", "queries", "Boost, µs");
  for (const std::string_view name : kRacers) fmt::print("{:>16}", name);
  fmt::print("\n");
  std::vector<double> means(kRacers.size(), 1);
  for (const BenchMap& map : maps) {
    const std::vector<double> ratios = race(bench, map);
    for (std::size_t i = 0; i < means.size(); ++i)
      means[i] *= std::pow(ratios[i], 1 / static_cast<double>(maps.size()));
  }
  report_indexes(maps);
  fmt::print("\n");
  Bench::at_least("astar, times Boost's speed (geometric mean)", means[0], 6);
  Bench::at_least("jps, times Boost's speed", means[1], 50);
  fmt::print("{:<58} {:>8.1f}\n", "waypoint-graph, times Boost's speed", means[2]);
}

}  // namespace pathscope::bench
