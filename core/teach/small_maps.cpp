#include "core/teach/small_maps.h"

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

std::optional<Showing> showing_on(const GridProblem& problem, const GridSettings& settings) {
  const auto shared = std::make_shared<const GridProblem>(problem);
  const Result<std::unique_ptr<Run>> best =
      make_run(shared, {.algorithm = "astar", .moves = settings.moves, .corners = settings.corners});
  if (!best) return std::nullopt;
  (*best)->advance(kNoLimit);
  if ((*best)->outcome() != Outcome::Found) return std::nullopt;
  const Result<std::unique_ptr<Run>> run = make_run(shared, settings);
  if (!run) return std::nullopt;
  (*run)->advance(kNoLimit);
  return Showing{(*run)->outcome(), (*run)->cost(), (*best)->cost()};
}

}  // namespace pathscope
