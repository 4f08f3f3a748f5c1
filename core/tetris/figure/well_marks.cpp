#include "core/tetris/figure/well_marks.h"

#include <algorithm>
#include <array>

#include "core/base/catalogue.h"
#include "core/tetris/figure/well_figure.h"
#include "core/tetris/placements.h"

namespace pathscope {
namespace {

void dash_cells(Canvas& canvas, const WellLayout& view, const Placement& cells, Colour colour) {
  for (const Square cell : cells) {
    if (Well::contains(cell)) canvas.dashed_outline(view.rect(cell).inset(canvas.px(2)), colour, canvas.px(2));
  }
}

void mark_near_miss(Canvas& canvas, const WellLayout& view, Piece piece, const NearMiss& miss) {
  const Theme& theme = canvas.theme();
  const WellFigure well(canvas, view);
  well.fill_cells(cells_of(piece, miss.from), faded(colour_of(theme, piece), 0.6F));
  const KickTry& last = miss.tries.back();
  dash_cells(canvas, view, cells_of(piece, last.obstacle ? miss.tries.front().pose : last.pose), theme.trap);
  if (const std::optional<Square> cell = miss.tries.front().obstacle; cell && !miss.wanted_try) well.obstacle(*cell);
}

}  // namespace

void mark_corners(Canvas& canvas, const WellLayout& view, const Well& well, const Placement& target) {
  const Theme& theme = canvas.theme();
  const Area bounds = view.bounds();
  for (const Pose pose : poses_covering(Piece::T, target)) {
    for (const SpinCorner& corner : corners_of(well, pose)) {
      // One in a wall or the floor is drawn on the well's edge.
      const Vec2 middle = view.rect(corner.square).centre();
      const Vec2 centre{std::clamp(middle.x, bounds.min.x, bounds.max.x),
                        std::min(middle.y, bounds.max.y - canvas.px(3))};
      const float radius = view.cell_size * (corner.front ? 0.4F : 0.29F);
      canvas.diamond(centre, radius + canvas.px(1), theme.ground);
      canvas.diamond(centre, radius, theme.text);
      if (!corner.blocked) canvas.diamond(centre, radius - canvas.px(2), theme.ground);
    }
  }
}

void mark_kick_try(Canvas& canvas, const WellLayout& view, Piece piece, const KickTry& kick) {
  const WellFigure well(canvas, view);
  const Colour colour = kick.obstacle ? canvas.theme().trap : canvas.theme().text;
  well.fill_cells(cells_of(piece, kick.pose), faded(colour, 0.2F));
  well.outline_cells(cells_of(piece, kick.pose), colour);
  if (kick.obstacle) well.obstacle(*kick.obstacle);
}

void mark_why_not(Canvas& canvas, const WellLayout& view, Piece piece, const Placement& target, const WhyNot& why) {
  const Theme& theme = canvas.theme();
  for (const Square cell : why.cavity) canvas.fill(view.rect(cell).inset(1), faded(theme.trap, 0.3F));
  for (const Square cell : target) {
    const Square below{cell.x, cell.y + 1};
    if (why.kind == Hindrance::Floating && std::ranges::count(target, below) == 0)
      canvas.arrow_head(view.rect(below).centre() + Vec2{0, view.cell_size / 5}, {0, 1}, view.cell_size / 2,
                        theme.trap);
  }
  if (why.near_miss) mark_near_miss(canvas, view, piece, *why.near_miss);
  if (why.removable) {
    const Area cell = view.rect(*why.removable);
    canvas.outline(cell.inset(-canvas.px(3)), theme.ground, canvas.px(5), view.cell_size);
    canvas.outline(cell.inset(-canvas.px(2)), theme.accent, canvas.px(3), view.cell_size);
  }
  if (why.kind == Hindrance::Blocked) return;
  // The label stands clear of the cavity and of the ring.
  int top = std::min(target.front().y, why.removable.value_or(target.front()).y);
  for (const Square cell : why.cavity) top = std::min(top, cell.y);
  canvas.tag(view.rect({target.front().x, top}).centre() - Vec2{0, view.cell_size / 2 + canvas.px(19)}, view.bounds(),
             why.kind == Hindrance::Floating ? tr("Floating") : tr("Sealed"), theme.trap);
}

}  // namespace pathscope
