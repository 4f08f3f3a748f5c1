// The grid section: searches as `scen` and the window run them, against Boost.Graph on the same queries.
#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "core/grid/generators.h"
#include "core/grid/search/path_finder.h"
#include "core/timeline/timeline.h"
#include "tests/bench/bench.h"
#include "tests/bench/grid_baseline.h"
#include "tests/bench/grid_maps.h"

namespace pathscope::bench {
namespace {

/// A turn shorter than this is repeated, so that reading the clock is no part of it.
constexpr double kLeastTurn = 0.005;
/// On a smaller map the window's search is over within a frame, however it is done.
constexpr int kLeastWindowSide = 256;

struct Racer {
  std::string_view name;
  GridSettings settings;
  std::optional<double> aim;
  bool in_window = false;
};

using Solver = std::function<const Finding&(const Query&)>;

Solver solver_of(const Racer& racer, const Grid& grid) {
  if (!racer.in_window) {
    return [finder = std::shared_ptr(make_path_finder(grid, racer.settings)->finish())](
               const Query& query) -> const Finding& { return finder->find(query.start, query.goal); };
  }
  // A new run and timeline, a seek to the end with its sentence and its path, and the freeing of all that.
  return [&grid, &racer, finding = Finding()](const Query& query) mutable -> const Finding& {
    Timeline timeline(must(
        make_run(std::make_shared<const GridProblem>(GridProblem{grid, query.start, query.goal}), racer.settings)));
    constexpr Step kLanesSlice = 512;
    for (timeline.seek({kNoLimit}); !timeline.arrived();) timeline.work(kLanesSlice);
    const Moment& end = *timeline.moment();
    finding = {end.run->outcome(), end.run->steps(), end.run->cost(), cells_of(end.path)};
    if (finding.outcome != Outcome::Found) finding = {};
    return finding;
  };
}

/// The length of a path of legal moves between the query's ends, worked out from the map alone.
std::optional<double> walked(const Grid& grid, const Query& query, const std::vector<Cell>& path) {
  if (path.empty() || path.front() != query.start || path.back() != query.goal) return std::nullopt;
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = path[i - 1];
    const Cell to = path[i];
    const bool adjacent = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) == 1;
    if (!adjacent || !grid.is_free(to) || !grid.is_free({from.x, to.y}) || !grid.is_free({to.x, from.y})) return {};
    length += std::hypot(to.x - from.x, to.y - from.y) * grid.at(to).weight;
  }
  return length;
}

bool agree(std::optional<double> a, std::optional<double> b, double slack) {
  return a && b ? std::abs(*a - *b) <= slack + 1e-6 * *a : !a && !b;
}

void check_answers(Bench& bench, const BenchMap& map, BoostAStar& boost, const Racer& racer, const Solver& solve) {
  std::vector<Cell> path;
  for (const Query& query : map.queries) {
    const auto place = fmt::format("{} from {} to {}", map.name, to_text(query.start), to_text(query.goal));
    const std::optional<double> optimum = boost.solve(query.start, query.goal, path);
    bench.check(agree(optimum, walked(map.grid, query, path), 0), "Boost's path on " + place);
    bench.check(!query.length || agree(optimum, query.length, 0.0051), "Boost's length on " + place);
    const Finding& found = solve(query);
    const bool right =
        agree(optimum, walked(map.grid, query, found.path), 0) && agree(optimum.value_or(0), to_length(found.cost), 0);
    bench.check(right, fmt::format("{} on {}", racer.name, place));
  }
}

/// Seconds a query.
template <class Solve>
double turn_of(const BenchMap& map, const Solve& solve) {
  double seconds = 0;
  double queries = 0;
  for (; seconds < kLeastTurn; queries += static_cast<double>(map.queries.size()))
    seconds += seconds_of([&] { std::ranges::for_each(map.queries, std::cref(solve)); });
  return seconds / queries;
}

/// Each racer's speed as a multiple of Boost's; 0 for one that is not run on this map.
std::vector<double> race(Bench& bench, const BenchMap& map, std::span<const Racer> racers) {
  BoostAStar boost(map.grid, racers.front().settings.moves);
  std::vector<Solver> solvers(racers.size());
  for (std::size_t i = 0; i < racers.size(); ++i) {
    if (racers[i].in_window && map.grid.width() < kLeastWindowSide) continue;
    solvers[i] = solver_of(racers[i], map.grid);
    check_answers(bench, map, boost, racers[i], solvers[i]);
  }
  std::vector<Cell> path;
  double baseline = INFINITY;
  std::vector<double> best(racers.size(), INFINITY);
  for (int round = 0; round < (bench.quick() ? 1 : 3); ++round) {
    baseline =
        std::min(baseline, turn_of(map, [&](const Query& query) { boost.solve(query.start, query.goal, path); }));
    for (std::size_t i = 0; i < racers.size(); ++i) {
      if (solvers[i]) best[i] = std::min(best[i], turn_of(map, solvers[i]));
    }
  }
  fmt::print("{:<20}{:>8}{:>12.1f}", map.name, map.queries.size(), baseline * 1e6);
  for (double& figure : best) {
    figure = baseline / figure;
    fmt::print("{:>16}", figure > 0 ? fmt::format("{:.1f}", figure) : "-");
  }
  fmt::print("\n");
  return best;
}

/// All the racers have the same moves.
void report_race(Bench& bench, const std::vector<BenchMap>& maps, std::initializer_list<Racer> racers) {
  fmt::print("{:<20}{:>8}{:>12}", "Times Boost's speed", "queries", "Boost, µs");
  for (const Racer& racer : racers) fmt::print("{:>16}", racer.name);
  fmt::print("\n");
  std::vector<std::vector<double>> ratios;
  ratios.reserve(maps.size());
  for (const BenchMap& map : maps) ratios.push_back(race(bench, map, racers));
  for (std::size_t i = 0; const Racer& racer : racers) {
    double logs = 0;
    int count = 0;
    for (const std::vector<double>& on_map : ratios) {
      logs += on_map[i] > 0 ? std::log(on_map[i]) : 0;
      count += static_cast<int>(on_map[i] > 0);
    }
    const std::string what = fmt::format("{}, times Boost's speed (geometric mean)", racer.name);
    racer.aim ? Bench::at_least(what, std::exp(logs / count), *racer.aim)
              : fmt::print("{:<58} {:>8.1f}\n", what, std::exp(logs / count));
    ++i;
  }
  fmt::print("\n");
}

/// Without their published lengths, which are for 8 moves and no weights.
std::vector<BenchMap> unpublished(std::vector<BenchMap> maps) {
  for (BenchMap& map : maps) {
    for (Query& query : map.queries) query.length.reset();
  }
  return maps;
}

/// With the weights of generated terrain on their free cells.
std::vector<BenchMap> weighted(std::vector<BenchMap> maps) {
  for (BenchMap& map : maps) {
    const Grid terrain = generate({MapKind::Terrain, map.grid.width(), map.grid.height()}).finish().grid;
    for (Cell cell; cell.y < terrain.height(); ++cell.y) {
      for (cell.x = 0; cell.x < terrain.width(); ++cell.x) {
        if (map.grid.is_free(cell) && terrain.is_free(cell)) map.grid.set(cell, terrain.at(cell));
      }
    }
  }
  return unpublished(std::move(maps));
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
  const std::vector<BenchMap> maps = bench_maps(bench.quick() ? 10 : 100);
  report_race(bench, maps,
              {{"window", {}, 2, true},
               {"larger-g", {}, 4},
               {"least-rise", {.ties = Ties::LeastRise}},
               {"jps", {.algorithm = "jps"}},
               {"waypoint-graph", {.algorithm = "waypoint-graph"}}});
  report_race(bench, unpublished(maps), {{"4 moves", {.moves = Moves::Four}, 3}});
  report_race(bench, weighted(maps), {{"weights", {}, 2}});
  report_indexes(maps);
}

}  // namespace pathscope::bench
