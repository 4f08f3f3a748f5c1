#include "app/ui/well/well_picture.h"

namespace pathscope::ui {
namespace {

WellLayout layout_of(const WellView& view) { return {in_figure(view.origin), view.cell_size, view.top_row}; }

/// What the pointer is over, here or in a panel.
void draw_focus(Canvas& canvas, const WellLayout& view, const WellModel& model, const WellFocus& focus) {
  const Theme& theme = canvas.theme();
  const WellFigure well(canvas, view);
  const Piece piece = model.subject().piece;
  const CanvasClip clip(canvas, well.extent());
  if (focus.preview) {
    const Candidate* candidate = model.analysis().find(*focus.preview);
    const Colour colour = candidate != nullptr ? theme.goal : theme.trap;
    well.fill_cells(*focus.preview, faded(colour, 0.5F));
    if (candidate == nullptr || candidate->approach != Approach::Drop)
      canvas.tag(view.rect(focus.preview->front()).centre() - Vec2{0, view.cell_size + canvas.px(8)}, view.bounds(),
                 candidate != nullptr ? name_of(candidate->approach) : "unreachable", colour);
  }
  if (focus.link.lit() != NodeId::None) well.outline_cells(cells_of(piece, pose_of(focus.link.lit())), theme.text);
  if (focus.aim) well.outline_cells(cells_of(piece, *focus.aim), theme.text);
  if (focus.kick) {
    well.outline_cells(cells_of(piece, focus.kick->pose), focus.kick->obstacle ? theme.trap : theme.text);
    if (focus.kick->obstacle) well.obstacle(*focus.kick->obstacle);
  }
}

}  // namespace

WellScene scene_of(const WellModel& model, std::size_t lane) {
  const WellDocument& subject = model.subject();
  WellScene scene{subject.stack(), subject.piece, subject.from, subject.target, &model.lanes()[lane].moment(),
                  model.game()};
  if (subject.filter && subject.filter != Approach::Drop && !model.displaced())
    scene.outlined = model.analysis().offered;
  return scene;
}

int top_row_shown(const WellModel& model) { return scene_of(model).top_row(); }

Rect waypoint_badge(const Frame& frame, const WellView& view, std::span<const Waypoint> waypoints, std::size_t index) {
  Canvas canvas = canvas_for(frame);
  return in_window(WellFigure(canvas, layout_of(view)).waypoint_badge(waypoints, index));
}

void draw_well(const Frame& frame, const WellView& view, const WellModel& model, const WellFocus& focus,
               std::size_t lane) {
  WellScene scene = scene_of(model, lane);
  scene.selected = focus.waypoint;
  // Placements and poses of the search belong to the well that was searched, which the game may have changed since.
  if ((focus.preview || focus.link.lit() != NodeId::None) && model.displaced()) scene.game = nullptr;
  Canvas canvas = canvas_for(frame);
  WellFigure(canvas, layout_of(view)).draw(scene);
  // No piece flies in a race, so a lane that has finished shows the route that it found.
  if (model.lanes().racing() && scene.search->run->outcome() == Outcome::Found) {
    std::vector<Vec2> route;
    route.reserve(scene.search->path.size());
    for (const NodeId node : scene.search->path) route.push_back(layout_of(view).centre(pose_of(node)));
    canvas.stroke(route, frame.theme.accent, canvas.px(3));
  }
  draw_focus(canvas, layout_of(view), model, focus);
  draw_figure(frame, canvas.figure());
}

void draw_piece(const Frame& frame, Rect rect, Piece piece) {
  const float size = std::floor(std::min(rect.width() / 4, rect.height() / 2));
  const Placement& shape = shape_of(piece, Turn::Spawn);
  const auto [left, right] = std::ranges::minmax(shape, {}, &Square::x);
  const ImVec2 middle{static_cast<float>(left.x + right.x + 1) / 2,
                      static_cast<float>(shape.front().y + shape.back().y + 1) / 2};
  Canvas canvas = canvas_for(frame);
  WellFigure(canvas, {in_figure(rounded(rect.centre() - middle * size)), size, 0})
      .fill_cells(shape, colour_of(frame.theme, piece));
  draw_figure(frame, canvas.figure());
}

}  // namespace pathscope::ui
