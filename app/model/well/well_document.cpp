#include "app/model/well/well_document.h"

#include <algorithm>
#include <cmath>

#include "core/tetris/placements.h"

namespace pathscope {
namespace {

/// Orders placements as their middles' distances from a point do.
double spread(const Placement& cells, double x, double y) {
  double dx = 0;
  double dy = 0;
  for (const Square cell : cells) {
    dx += cell.x + 0.5 - x;
    dy += cell.y + 0.5 - y;
  }
  return dx * dx + dy * dy;
}

Placement nearest(const std::vector<Placement>& placements, double x, double y) {
  return std::ranges::min(placements, {}, [&](const Placement& cells) { return spread(cells, x, y); });
}

}  // namespace

Result<WellDocument> settled(WellDocument document) {
  const PoseSpace space = document.space();
  if (!space.fits(document.from)) document.from = {};
  while (!space.fits(document.from)) {
    if (--document.from.y < kTopRow)
      return fail("the stack leaves no room for the {} to start", name_of(document.piece));
  }
  if (piece_shaped_like(document.target) != document.piece || !document.well.fits(document.target)) {
    const Square old = document.target[2];
    document.target = nearest(reachable_placements(space, document.from), old.x + 0.5, old.y + 0.5);
  }
  return document;
}

WellAnalysis::WellAnalysis(const WellDocument& document) {
  const WellProblem problem = document.problem();
  reachable = reachable_placements(problem.space, document.from);
  std::ranges::stable_sort(reachable, {},
                           [](const Placement& cells) { return cells[0].x + cells[1].x + cells[2].x + cells[3].x; });
  for (const Pose pose : resting_poses(problem.space, problem.space.fitting())) {
    const Placement cells = cells_of(document.piece, pose);
    if (std::ranges::count(reachable, cells) == 0) unreachable.push_back(cells);
  }
  best = best_plan(problem, document.search.prefer).plan;
  plan = document.search.algorithm == WellAlgorithm::AStar ? best : plan_by(problem, document.search);
}

std::vector<Placement> WellAnalysis::pointed_at(double x, double y) const {
  const Square square{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
  std::vector<Placement> covering;
  for (const std::vector<Placement>* group : {&reachable, &unreachable}) {
    const std::ptrdiff_t earlier = std::ssize(covering);
    std::ranges::copy_if(*group, std::back_inserter(covering),
                         [&](const Placement& cells) { return std::ranges::count(cells, square) > 0; });
    std::ranges::stable_sort(covering.begin() + earlier, covering.end(), {},
                             [&](const Placement& cells) { return spread(cells, x, y); });
  }
  if (covering.empty()) covering.push_back(nearest(reachable, x, y));
  return covering;
}

}  // namespace pathscope
