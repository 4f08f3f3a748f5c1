#include "tests/bench/grid_maps.h"

#include <set>

#include "core/base/random.h"
#include "core/formats/text_file.h"
#include "core/grid/files/map_file.h"
#include "core/grid/files/scenario_file.h"
#include "core/grid/generators.h"
#include "tests/bench/bench.h"

namespace pathscope::bench {
namespace {

BenchMap published(const std::filesystem::path& scenario, std::size_t most_queries) {
  const std::vector<ScenarioRow> rows = must(read_file(scenario).and_then(read_scenario));
  const std::filesystem::path path = must(find_map(scenario, rows.at(0)));
  BenchMap map{path.stem().string(), must(read_file(path).and_then(read_map)).grid, {}};
  const std::size_t count = std::min(most_queries, rows.size());
  for (std::size_t i = 0; i < count; ++i) {
    const ScenarioRow& row = rows[(2 * i + 1) * rows.size() / (2 * count)];
    must(make_problem({map.grid, row.start, row.goal}));
    map.queries.push_back({row.start, row.goal, row.length});
  }
  return map;
}

BenchMap generated(MapKind kind, int side, std::size_t queries) {
  BenchMap map{fmt::format("{} {}", name_of(kind), side), generate({kind, side, side}).finish().grid, {}};
  Random random(1);
  const auto any_cell = [&] { return Cell{random.below(side), random.below(side)}; };
  while (map.queries.size() < queries) {
    const Query query{any_cell(), any_cell(), {}};
    if (map.grid.is_free(query.start) && map.grid.is_free(query.goal)) map.queries.push_back(query);
  }
  return map;
}

}  // namespace

SharedProblem sealed_problem(int side, int wall_percent) {
  GridProblem problem{Grid(side, side), {side / 2, side / 2}, {side - 3, side - 3}};
  Random random(1);
  for (int i = 0; i < side * side / 100 * wall_percent; ++i)
    problem.grid.set({random.below(side), random.below(side)}, kWall);
  for (const Cell step : kOffsets) {
    problem.grid.set(problem.start + step, kFree);
    problem.grid.set(problem.goal + step, kWall);
  }
  for (const Cell end : {problem.start, problem.goal}) problem.grid.set(end, kFree);
  return std::make_shared<const GridProblem>(std::move(problem));
}

SharedProblem flood_problem(int side, int wall_percent, std::string_view algorithm) {
  SharedProblem sealed = sealed_problem(side, wall_percent);
  if (!algorithm.starts_with("bidirectional")) return sealed;
  GridProblem problem = *sealed;
  problem.start = {side / 4, side / 2};
  problem.goal = {side - side / 4, side / 2};
  for (int y = 0; y < side; ++y) problem.grid.set({side / 2, y}, kWall);
  for (const Cell end : {problem.start, problem.goal}) {
    problem.grid.set(end, kFree);
    for (const Cell step : kOffsets) problem.grid.set(end + step, kFree);
  }
  return std::make_shared<const GridProblem>(std::move(problem));
}

std::vector<BenchMap> bench_maps(std::size_t most_queries) {
  std::vector<BenchMap> maps;
  if (const auto folder = Bench::data("movingai")) {
    for (const std::filesystem::path& path :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(*folder), {})) {
      if (path.extension() == ".scen") maps.push_back(published(path, most_queries));
    }
  }
  if (!maps.empty()) return maps;
  fmt::print("No .scen files in $PATHSCOPE_DATA/movingai, so the maps are generated; the targets are not for these.\n");
  for (const MapKind kind : {MapKind::Maze, MapKind::Rooms, MapKind::Caves, MapKind::Noise})
    maps.push_back(generated(kind, 511, most_queries));
  return maps;
}

}  // namespace pathscope::bench
