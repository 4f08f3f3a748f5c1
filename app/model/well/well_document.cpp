#include "app/model/well/well_document.h"

#include <algorithm>

#include "core/base/catalogue.h"

namespace pathscope {

double spread(const Placement& cells, double x, double y) {
  double dx = 0;
  double dy = 0;
  for (const Square cell : cells) {
    dx += cell.x + 0.5 - x;
    dy += cell.y + 0.5 - y;
  }
  return dx * dx + dy * dy;
}

Placement nearest(std::span<const Placement> placements, double x, double y) {
  return std::ranges::min(placements, {}, [&](const Placement& cells) { return spread(cells, x, y); });
}

Result<WellDocument> settled(WellDocument document) {
  const PoseSpace space = document.space();
  if (!space.fits(document.from)) document.from = document.physics.spawn();
  while (!space.fits(document.from)) {
    if (--document.from.y < kTopRow)
      return refuse("The stack leaves no room for the {piece} to start.", {{"piece", name_of(document.piece)}});
  }
  if (piece_shaped_like(document.target) != document.piece || !document.well.fits(document.target)) {
    const Square old = document.target[2];
    document.target = nearest(reachable_placements(space, document.from), old.x + 0.5, old.y + 0.5);
    document.spin.reset();
  }
  return document;
}

WellDocument with_well(WellDocument document, const WellFile& file) {
  document.well = file.well;
  document.colours = file.colours;
  document.from = document.physics.spawn();
  document.target.fill({Pose{}.x, kBottomRow});  // No piece's shape, so it settles under the piece.
  document.target = file.target.value_or(document.target);
  document.piece = piece_shaped_like(document.target).value_or(document.piece);
  document.leave_target();
  document.attacks.clear();
  document.autoplay.reset();
  return document;
}

WellDocument with_search_of(WellDocument document, const Flight& flight) {
  const WellProblem& problem = flight.searched;
  document.well = problem.space.well();
  document.colours = flight.searched_colours;
  document.piece = problem.space.piece();
  document.from = problem.from;
  document.target = problem.target;
  document.search = {.prefer = document.search.prefer};
  document.rivals.clear();
  document.leave_target();
  document.spin = problem.spin;
  document.attacks.clear();
  if (document.autoplay) document.autoplay->shown = false;
  return document;
}

WellDocument with_stack_of(WellDocument document, const Flight& flight) {
  const WellSearch search = document.search;
  document = with_search_of(std::move(document), flight);
  document.search = search;
  // Each attack since the latest search has lifted the target by a row.
  for (int y = flight.searched.target.front().y; y > flight.target.front().y; --y) document.colours.lift();
  if (flight.space.well() != document.well) document.from = flight.trail.empty() ? flight.pose : flight.trail.front();
  document.well = flight.space.well();
  document.target = flight.target;
  return document;
}

}  // namespace pathscope
