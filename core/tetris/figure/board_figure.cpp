#include "core/tetris/figure/board_figure.h"

#include <algorithm>
#include <cmath>

#include "core/base/catalogue.h"
#include "core/tetris/figure/well_figure.h"
#include "core/tetris/figure/well_numbers.h"

namespace pathscope {
namespace {

struct BoardPlaces {
  Area title;
  WellLayout well;
  Area strip;  ///< For the held piece and the next ones.
};

/// The rival has no strip, since its pieces are the person's.
BoardPlaces board_places(const Canvas& canvas, Area area, const Game& game, bool with_strip) {
  const float strip = with_strip ? std::max(canvas.px(44), std::min(area.width() * 0.18F, area.height() * 0.13F)) : 0;
  const Area title = area.cut_top(well_type_height(canvas) + canvas.px(8));
  area.cut_right(strip + canvas.px(8));
  const WellLayout well = numbered_well(canvas, area, WellScene{.game = &game}.top_row());
  const Area bounds = well.bounds();
  return {{{bounds.min.x, title.min.y}, {bounds.max.x + strip + canvas.px(6), title.max.y}},
          well,
          {{bounds.max.x + canvas.px(6), bounds.min.y}, {bounds.max.x + canvas.px(6) + strip, bounds.max.y}}};
}

Area persons_part(const Canvas& canvas, Area area, const Match& match) {
  if (!match.rival()) return area;
  return area.cut_left((area.width() + std::max(canvas.px(44), std::min(area.width() * 0.1F, area.height() * 0.13F))) /
                       2);
}

void draw_strip(Canvas& canvas, Area strip, const Game& game) {
  const Type label{Face::Regular, well_type_height(canvas), canvas.theme().muted};
  const float box =
      std::min(strip.width() * 0.72F, (strip.height() - 2 * label.height - canvas.px(16)) / (kMostPreview + 1));
  const auto pieces = [&](std::string_view title, std::span<const Piece> listed, int places) {
    canvas.text_in(strip.cut_top(label.height, canvas.px(2)), title, label);
    Area area = strip.cut_top(box * static_cast<float>(places), canvas.px(8));
    canvas.fill(area, canvas.theme().control, canvas.px(4));
    for (const Piece piece : listed) draw_piece(canvas, area.cut_top(box).inset(canvas.px(4)), piece);
  };
  const std::optional<Piece> held = game.held();
  pieces(tr_in("the piece set aside", "Hold"), held ? std::span(&*held, 1) : std::span<const Piece>(), 1);
  pieces(tr_in("the pieces to come", "Next"), game.queue().preview(kMostPreview), kMostPreview);
}

WellLayout draw_board(Canvas& canvas, Area area, const Game& game, const std::string& title) {
  const bool with_strip = game.setup().pilot == Pilot::Hand && !game.setup().opening;
  const BoardPlaces places = board_places(canvas, area, game, with_strip);
  canvas.text_in(places.title, title, {Face::Bold, well_type_height(canvas), 0, Align::Left});
  const std::optional<Flight>& flight = game.flight();
  const bool demands_spin = flight && flight->demand.value_or(Spin::None) != Spin::None;
  WellFigure(canvas, places.well).draw({.game = &game, .corners = demands_spin});
  if (flight && flight->recheck && !game.over()) {
    constexpr auto kVerdicts = names(tr_noop("Kept"), tr_noop("Replanned"), tr_noop("Retargeted"));
    const Verdict verdict = flight->recheck->verdict;
    const Area bounds = places.well.bounds();
    const std::string& label = tr(kVerdicts[static_cast<std::size_t>(verdict)]);
    if (canvas.text_width(label, {Face::Bold, canvas.px(18)}) + canvas.px(18) <= bounds.width())
      canvas.tag({bounds.centre().x, bounds.min.y}, bounds, label,
                 verdict == Verdict::Kept ? canvas.theme().goal : canvas.theme().trap);
  }
  if (with_strip) draw_strip(canvas, places.strip, game);
  return places.well;
}

}  // namespace

void draw_piece(Canvas& canvas, Area area, Piece piece) {
  const float size = std::floor(std::min(area.width() / 4, area.height() / 2));
  const Placement& shape = shape_of(piece, Turn::Spawn);
  const auto [left, right] = std::ranges::minmax(shape, {}, &Square::x);
  const Vec2 middle{static_cast<float>(left.x + right.x + 1) / 2,
                    static_cast<float>(shape.front().y + shape.back().y + 1) / 2};
  WellFigure(canvas, {rounded(area.centre() - middle * size), size, 0})
      .fill_cells(shape, colour_of(canvas.theme(), piece));
}

float match_cell_size(const Canvas& canvas, Area area, const Match& match) {
  return board_places(canvas, persons_part(canvas, area, match), match, !match.setup().opening).well.cell_size;
}

WellLayout draw_match(Canvas& canvas, Area area, const Match& match) {
  const Area own = persons_part(canvas, area, match);
  if (const std::optional<Game>& rival = match.rival())
    draw_board(canvas, {{own.max.x, area.min.y}, area.max}, *rival,
               tr_n("AI: {count} line", "AI: {count} lines", rival->tally().lines));
  return draw_board(canvas, own, match,
                    match.setup().opening ? tr("Try {number}", {{"number", match.tally().spawned}})
                                          : tr_n("You: {count} line", "You: {count} lines", match.tally().lines));
}

}  // namespace pathscope
