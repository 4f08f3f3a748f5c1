#include "app/ui/well/well_picture.h"

#include "core/tetris/figure/board_figure.h"
#include "core/tetris/figure/well_marks.h"
#include "core/tetris/figure/well_numbers.h"

namespace pathscope::ui {
namespace {

WellLayout layout_of(const WellView& view) { return {in_figure(view.origin), view.cell_size, view.top_row}; }

/// What the pointer is over, here or in a panel.
void draw_focus(Canvas& canvas, const WellLayout& view, const WellModel& model, const WellFocus& focus) {
  const Theme& theme = canvas.theme();
  const WellFigure well(canvas, view);
  const Piece piece = model.subject().piece;
  const CanvasClip clip(canvas, well.extent());
  // Above the cells, or under them if they are at the top.
  const auto tag = [&](const Placement& cells, std::string_view label, Colour colour) {
    const float clear = view.cell_size / 2 + canvas.px(17);
    const Vec2 above = view.rect(cells.front()).centre() - Vec2{0, clear};
    const bool room = above.y - canvas.px(13) >= view.origin.y;
    if (canvas.text_width(label, {Face::Bold, canvas.px(18)}) + canvas.px(18) <= view.bounds().width())
      canvas.tag(room ? above : view.rect(cells.back()).centre() + Vec2{0, clear}, view.bounds(), label, colour);
  };
  if (focus.ai_choice && !focus.preview) {
    well.outline_cells(*focus.ai_choice, theme.accent);
    tag(*focus.ai_choice, tr("AI's choice"), theme.accent);
  }
  if (focus.preview) {
    const Candidate* candidate = model.choices().find(*focus.preview);
    const Colour colour = candidate != nullptr ? theme.goal : theme.trap;
    well.fill_cells(*focus.preview, faded(colour, 0.5F));
    if (candidate == nullptr || candidate->approach != Approach::Drop ||
        model.choices().spins.best_at(candidate->cells) != Spin::None)
      tag(*focus.preview, candidate != nullptr ? title_of(*candidate, model.choices()) : tr("Unreachable"), colour);
  }
  if (focus.link.lit() != NodeId::None) well.outline_cells(cells_of(piece, pose_of(focus.link.lit())), theme.text);
  if (focus.aim) well.outline_cells(cells_of(piece, *focus.aim), theme.text);
  if (focus.kick) mark_kick_try(canvas, view, piece, *focus.kick);
}

}  // namespace

WellScene scene_of(const WellModel& model, std::size_t lane) {
  const WellDocument& subject = model.subject();
  WellScene scene{subject.stack(), subject.piece, subject.from, subject.target, &model.lanes()[lane].moment(),
                  model.game()};
  if (subject.filter && subject.filter != Filter::Drop && !model.displaced()) scene.outlined = model.analysis().offered;
  scene.in_race = model.lanes().racing();
  const WellAnalysis& analysis = model.analysis();
  const Flight* flight = model.flight();
  scene.corners =
      analysis.corners && (flight == nullptr || !flight->recheck || flight->recheck->verdict != Verdict::Retargeted);
  scene.why_not = analysis.why_not ? &*analysis.why_not : nullptr;
  scene.kick = subject.kick;
  return scene;
}

int top_row_shown(const WellModel& model) { return scene_of(model).top_row(); }

WellView numbered_view(const Frame& frame, Rect rect, int top_row) {
  const WellLayout layout = numbered_well(well_canvas(frame), in_figure(rect), top_row);
  return {in_window(layout.origin), layout.cell_size, layout.top_row};
}

std::optional<std::size_t> badge_under_pointer(const Frame& frame, const WellView& view, const WellModel& model,
                                               const WellFocus& focus) {
  const Flight* flight = model.flight();
  if (flight == nullptr) return std::nullopt;
  Canvas canvas = well_canvas(frame);
  const std::size_t foremost = focus.waypoint.value_or(flight->player.waypoint());
  std::optional<std::size_t> nearest;
  float least = std::numeric_limits<float>::max();
  for (const auto& [index, area] :
       WellFigure(canvas, layout_of(view)).waypoint_badges(flight->player.waypoints(), foremost)) {
    const float distance = length(in_window(area.centre()) - ImGui::GetMousePos());
    const float reach = std::max(area.width() / 2 + 1, frame.finger ? frame.control() / 2 : 0);
    if (distance > reach || distance >= least) continue;
    nearest = index;
    least = distance;
  }
  return nearest;
}

void draw_well(const Frame& frame, const WellView& view, const WellModel& model, const WellFocus& focus,
               std::size_t lane) {
  WellScene scene = scene_of(model, lane);
  scene.selected = focus.waypoint;
  scene.lit = focus.square;
  if (focus.kick) scene.kick.reset();
  if (focus.link.lit() != NodeId::None && model.displaced()) {
    // A pose of the search belongs to the well that was searched, which the game has changed since.
    scene.game = nullptr;
  } else if (focus.preview && model.displaced()) {
    // A placement belongs to the stack that the piece falls in, before it locks and clears any line.
    const WellDocument& problem = model.pictured();
    scene = {problem.stack(), problem.piece, problem.from, problem.target, scene.search};
  }
  Canvas canvas = well_canvas(frame);
  WellFigure(canvas, layout_of(view)).draw(scene);
  draw_focus(canvas, layout_of(view), model, focus);
  draw_figure(frame, canvas.figure());
}

void draw_piece(const Frame& frame, Rect rect, Piece piece) {
  Canvas canvas = well_canvas(frame);
  pathscope::draw_piece(canvas, in_figure(rect), piece);
  draw_figure(frame, canvas.figure());
}

}  // namespace pathscope::ui
