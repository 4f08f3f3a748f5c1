#include "app/model/well/well_edits.h"

#include <algorithm>

#include "app/model/basics.h"
#include "core/grid/cell.h"
#include "core/tetris/files/setup.h"

namespace pathscope {
namespace {

void paint(WellDocument& document, const well_command::Paint& stroke) {
  for (std::size_t i = 0; i < stroke.points.size(); ++i) {
    const Square before = stroke.points[i > 0 ? i - 1 : 0];
    const Cell from{before.x, before.y};
    const Cell to{stroke.points[i].x, stroke.points[i].y};
    for (int along = 0; along <= line_length(from, to); ++along) {
      const Cell cell = line_cell(from, to, along);
      const Square square{cell.x, cell.y};
      document.well.set(square, stroke.filled);
      if (!stroke.filled) document.colours.set(square, std::nullopt);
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
  if (placements.empty()) return target;
  const auto found = std::ranges::find(placements, target);
  if (found == placements.end()) return by > 0 ? placements.front() : placements.back();
  const std::ptrdiff_t count = std::ssize(placements);
  return *(placements.begin() + ((found - placements.begin() + by) % count + count) % count);
}

void turn_page(WellDocument& document, int by) {
  if (!document.fumen) return;
  const std::vector<WellPage>& pages = document.fumen->pages;
  const std::size_t page = document.page + static_cast<std::size_t>(by);
  if (page >= pages.size()) return;
  document = with_well(document, pages[page].file);
  document.page = page;
}

void plan_page(WellDocument& document, std::size_t page) {
  if (!document.fumen || page >= document.fumen->pages.size()) return;
  document = with_well(document, document.fumen->pages[page].file);
  document.page = page;
  document.search = {.prefer = Prefer::Keys};
  const std::optional<WellProblem> problem =
      problem_of(document.fumen->pages[page], {document.rules, document.physics});
  if (problem) document.spin = problem->spin;
}

/// Drops what was made for the document as it was: waypoints for another target, attacks at steps of another game.
void drop_stale(WellDocument& document, const WellDocument& before) {
  // The weights choose every target of a game, but a single piece has its target already.
  GameSettings but_weights = document.game;
  but_weights.weights = before.game.weights;
  const bool other_rules = document.rules != before.rules || document.physics != before.physics ||
                           document.search.prefer != before.search.prefer || but_weights != before.game;
  const bool other_target = document.piece != before.piece || document.target != before.target;
  if (other_target || document.search.algorithm != before.search.algorithm) {
    document.own.reset();
    document.keys.reset();
  }
  if (other_rules || other_target || document.well != before.well || document.from != before.from ||
      document.spin != before.spin || document.search != before.search || document.own != before.own ||
      document.keys != before.keys) {
    document.attacks.clear();
    document.kick.reset();
  }
  // A drill's piece may not start where it did under other rules.
  if (document.well != before.well || (other_rules && document.autoplay && document.autoplay->drill))
    document.autoplay.reset();
  if ((other_rules || document.game != before.game) && document.autoplay) document.autoplay->script = {};
}

template <class... Kinds>
bool is_any_of(const WellCommand& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace

bool edits_problem(const WellCommand& command) {
  using namespace well_command;
  if (const auto* set = std::get_if<SetSearch>(&command))
    return set->search != WellSearch{.prefer = set->search.prefer};
  return is_any_of<Paint, MovePiece, TurnPiece, Clear, SetPiece, SetTarget, Browse, SetSpin, SetWaypoints, SetKeys>(
      command);
}

WellDocument with_autoplay(WellDocument document, const Stack& stack, bool afresh) {
  if (afresh || !document.autoplay) document.autoplay = Autoplay{stack};
  document.autoplay->shown = true;
  document.look_ahead.reset();
  return document;
}

WellDocument edited(const WellDocument& before, const WellAnalysis& analysis, const WellCommand& command) {
  using namespace well_command;
  WellDocument document = before;
  std::visit(
      Overloaded{
          [&](const Paint& stroke) { paint(document, stroke); },
          [&](const MovePiece& move) { document.from = document.space().fits(move.pose) ? move.pose : document.from; },
          [&](TurnPiece by) { turn(document, by.quarters); },
          [&](Clear) {
            document.well = {};
            document.colours = {};
            document.fumen.reset();
            document.page = 0;
            document.target.fill(document.target[2]);  // No piece's shape, so it settles on the floor nearby.
          },
          [&](SetPiece set) { document.piece = set.piece; },
          [&](SetRules set) { document.rules = set.rules; },
          [&](SetSearch set) { document.search = set.search; },
          [&](const SetTarget& set) { document.target = set.cells; },
          [&](Browse browse) { document.target = browsed(analysis.offered, document.target, browse.by); },
          [&](SetFilter set) { document.filter = set.kind; },
          [&](SetPhysics set) { document.set_physics(set.physics); },
          [&](SetSpin set) { document.spin = set.spin; },
          [&](const SetWaypoints& set) {
            document.own = set.waypoints;
            document.keys.reset();
          },
          [&](const SetKeys& set) {
            document.keys = set.keys;
            document.own.reset();
          },
          [&](PinKick pin) { document.kick = pin.kick; },
          [&](PlanPage plan) { plan_page(document, plan.page); },
          [&](TurnPage page) { turn_page(document, page.by); },
          [&](const SetGame& set) { document.game = set.settings; },
          [&](LeaveAutoplay) {
            if (document.autoplay) document.autoplay->shown = false;
          },
          [](const auto& /*not_an_edit*/) {},
      },
      command);
  drop_stale(document, before);
  document.look_ahead.reset();
  // A spin is asked of one target. While spins are browsed, each is shown with its best.
  if (is_any_of<SetTarget, Browse, SetPiece>(command) &&
      (document.target != before.target || document.piece != before.piece)) {
    const Spin best = document.filter == Filter::Spin && document.piece == before.piece
                          ? analysis.spins.best_at(document.target)
                          : Spin::None;
    document.spin = best == Spin::None ? SpinDemand() : best;
  }
  // A plan that locks beside the target is kept when that place is made the target.
  if (is_any_of<SetTarget>(command) && analysis.plan && locks_on(document.target, document.piece, analysis.ticks)) {
    document.own = before.own;
    document.keys = before.keys;
  }
  return document;
}

}  // namespace pathscope
