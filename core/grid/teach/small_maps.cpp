#include "core/grid/teach/small_maps.h"

namespace pathscope {

GridProblem random_map(Random& random, int width, int height, int wall_percent, bool weights) {
  GridProblem problem{Grid(width, height), {}, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (weights && random.percent(30)) problem.grid.set({x, y}, {static_cast<std::uint8_t>(random.between(2, 5))});
      if (random.percent(wall_percent)) problem.grid.set({x, y}, kWall);
    }
  }
  while (problem.start == problem.goal) {
    for (Cell* endpoint : {&problem.start, &problem.goal}) *endpoint = {random.below(width), random.below(height)};
  }
  problem.grid.set(problem.start, kFree);
  problem.grid.set(problem.goal, kFree);
  return problem;
}

Task<std::optional<Attempt>> attempt_on(GridProblem problem, GridSettings settings) {
  const auto shared = std::make_shared<const GridProblem>(std::move(problem));
  const GridSettings plain{.algorithm = "astar", .moves = settings.moves, .corners = settings.corners};
  const Result<std::unique_ptr<Run>> best = make_run(shared, plain);
  if (!best) co_return std::nullopt;
  for ((*best)->advance(Pace::kSlice); !(*best)->finished(); (*best)->advance(Pace::kSlice)) co_yield 0;
  if ((*best)->outcome() != Outcome::Found) co_return std::nullopt;
  const Result<std::unique_ptr<Run>> run = make_run(shared, settings);
  if (!run) co_return std::nullopt;
  for ((*run)->advance(Pace::kSlice); !(*run)->finished(); (*run)->advance(Pace::kSlice)) co_yield 0.5;
  co_return Attempt{(*run)->outcome(), (*run)->cost(), (*best)->cost()};
}

}  // namespace pathscope
