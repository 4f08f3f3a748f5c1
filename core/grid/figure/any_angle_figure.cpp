#include "core/grid/figure/any_angle_figure.h"

#include "core/base/catalogue.h"
#include "core/grid/any_angle.h"
#include "core/grid/figure/path_figure.h"

namespace pathscope {

void draw_sight_lines(Canvas& canvas, const MapLayout& view, const Grid& grid, const Moment& moment) {
  const Theme& theme = canvas.theme();
  for (const Event& event : moment.events) {
    if (event.kind != EventKind::Shortcut && event.kind != EventKind::NoShortcut) continue;
    const Vec2 from = view.centre(cell_of(event.from));
    const Vec2 to = view.centre(cell_of(event.node));
    // Part way through a step, the neighbour being looked at stands out.
    const float thickness = canvas.px(moment.position.line > 0 && event.node == moment.events.back().node ? 4 : 2);
    const std::optional<Cell> wall = event.kind == EventKind::NoShortcut
                                         ? wall_on_line(grid, cell_of(event.from), cell_of(event.node))
                                         : std::nullopt;
    canvas.segment(from, to, wall ? theme.trap : theme.goal, thickness);
    if (wall) canvas.outline(view.rect(*wall), theme.trap, thickness);
  }
}

bool compares_paths(const MapScene& scene) {
  return scene.labelled && scene.look.traps && scene.diagnosis != nullptr &&
         scene.diagnosis->smoothed.nodes.size() > 1 && scene.moment->run->outcome() == Outcome::Found;
}

bool draws_compared_paths(const MapScene& scene) {
  return compares_paths(scene) && scene.diagnosis->optimum.size() <= Moment::kLongPath;
}

void draw_compared_paths(Canvas& canvas, const MapLayout& view, const MapScene& scene) {
  const Diagnosis& diagnosis = *scene.diagnosis;
  // Each is wider than the one on top of it, so that all show where they run together.
  const float thickness = path_thickness(canvas, view);
  canvas.stroke(points_of(view, diagnosis.optimum), canvas.theme().stack, thickness + canvas.px(7));
  canvas.stroke(points_of(view, diagnosis.smoothed.nodes), canvas.theme().goal, thickness + canvas.px(4));
}

void draw_compared_lengths(Canvas& canvas, const MapLayout& view, const MapScene& scene, LabelPlaces& places) {
  const Theme& theme = canvas.theme();
  const Run& run = *scene.moment->run;
  const auto figure = run.narrator().words().figure;
  const std::array<std::pair<std::string, Colour>, 3> rows{
      {{tr("A* {cost}", {{"cost", figure(scene.diagnosis->optimal_cost)}}), theme.stack},
       {tr("A* smoothed {cost}", {{"cost", figure(scene.diagnosis->smoothed.cost)}}), theme.goal},
       {tr("Theta* {cost}", {{"cost", figure(run.cost())}}), theme.accent}}};
  const Type style{.height = view.readable(canvas.px(17)), .align = Align::Left};
  const float swatch = canvas.px(26);
  const float margin = canvas.px(6);
  float widest = 0;
  for (const auto& row : rows) widest = std::max(widest, canvas.text_width(row.first, style));
  const std::optional<Area> place =
      places.take({swatch + widest + 3 * margin, 3 * style.height + 2 * margin}, view.canvas.max);
  if (!place) return;
  canvas.fill(*place, theme.card, canvas.px(4));
  canvas.outline(*place, theme.border, 1, canvas.px(4));
  Area rest = place->inset(margin);
  for (const auto& [label, colour] : rows) {
    Area row = rest.cut_top(style.height);
    canvas.fill(row.cut_left(swatch).inset(canvas.px(4), style.height / 2 - canvas.px(2)), colour);
    canvas.text_in(row, label, style);
  }
}

}  // namespace pathscope
