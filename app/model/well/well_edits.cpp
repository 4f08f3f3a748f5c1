#include "app/model/well/well_edits.h"

#include <algorithm>

#include "app/model/pane_model.h"
#include "core/grid/cell.h"

namespace pathscope {
namespace {

void paint(WellDocument& document, const well_command::Paint& stroke) {
  const Placement piece = cells_of(document.piece, document.from);
  for (std::size_t i = 0; i < stroke.points.size(); ++i) {
    const Square before = stroke.points[i > 0 ? i - 1 : 0];
    const Cell from{before.x, before.y};
    const Cell to{stroke.points[i].x, stroke.points[i].y};
    for (int along = 0; along <= line_length(from, to); ++along) {
      const Cell cell = line_cell(from, to, along);
      const Square square{cell.x, cell.y};
      if (std::ranges::count(piece, square) + std::ranges::count(document.target, square) == 0)
        document.well.set(square, stroke.filled);
    }
  }
}

void turn(WellDocument& document, int quarters) {
  const PoseSpace space = document.space();
  for (const Square nudge : {Square{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {-2, 0}, {2, 0}, {0, -2}}) {
    const Pose pose{document.from.x + nudge.x, document.from.y + nudge.y, turned(document.from.turn, quarters)};
    if (!space.fits(pose)) continue;
    document.from = pose;
    return;
  }
}

Placement browsed(const std::vector<Placement>& placements, const Placement& target, int by) {
  const auto found = std::ranges::find(placements, target);
  if (found == placements.end()) return by > 0 ? placements.front() : placements.back();
  const std::ptrdiff_t count = std::ssize(placements);
  return *(placements.begin() + ((found - placements.begin() + by) % count + count) % count);
}

}  // namespace

WellDocument edited(WellDocument document, const WellAnalysis& analysis, const WellCommand& command) {
  using namespace well_command;
  std::visit(
      Overloaded{
          [&](const Paint& stroke) { paint(document, stroke); },
          [&](const MovePiece& move) { document.from = document.space().fits(move.pose) ? move.pose : document.from; },
          [](EndDrag) {},
          [&](TurnPiece by) { turn(document, by.quarters); },
          [&](Clear) {
            document.well = {};
            document.target.fill(document.target[2]);  // No piece's shape, so it settles on the floor nearby.
          },
          [&](SetPiece set) { document.piece = set.piece; },
          [&](SetRules set) { document.rules = set.rules; },
          [&](SetSearch set) { document.search = set.search; },
          [&](const SetTarget& set) { document.target = set.cells; },
          [&](Browse browse) { document.target = browsed(analysis.reachable, document.target, browse.by); },
      },
      command);
  return document;
}

}  // namespace pathscope
