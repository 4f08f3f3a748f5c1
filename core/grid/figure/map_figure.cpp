#include "core/grid/figure/map_figure.h"

#include "core/base/catalogue.h"
#include "core/grid/drive/drive_run.h"
#include "core/grid/figure/any_angle_figure.h"
#include "core/grid/figure/cell_shades.h"
#include "core/grid/figure/drive_figure.h"
#include "core/grid/figure/graph_figure.h"
#include "core/grid/figure/label_places.h"
#include "core/grid/figure/path_figure.h"
#include "core/grid/figure/trap_figure.h"
#include "core/grid/figure/walker_figure.h"
#include "core/grid/moves.h"
#include "core/grid/search/walker_run.h"

namespace pathscope {
namespace {

/// Columns along the top and rows down the left, so that the coordinates in sentences and tables can be found.
void draw_axes(Canvas& canvas, const MapLayout& view, const GridProblem& problem, Notation notation) {
  const Grid& grid = problem.grid;
  const Type style{Face::Regular, view.readable(canvas.px(14)), canvas.theme().muted};
  const float widest = canvas.text_width(std::to_string(std::max(grid.width(), grid.height()) - 1), style);
  int every = 1;
  for (int i = 0; static_cast<float>(every) * view.cell_size < widest + canvas.px(8); ++i)
    every = i % 3 == 1 ? every * 5 / 2 : every * 2;
  const auto [first, last] = view.visible(grid);
  // Half a number would be misread, and the discs of S and G reach over the axes when zoomed out.
  const auto put = [&](Vec2 at, const std::string& label) {
    const Area area = Area::around(at, {canvas.text_width(label, style), style.height * 0.7F});
    if (view.canvas.contains(area.min) && view.canvas.contains(area.max) && !meets_an_end(canvas, view, problem, area))
      canvas.text(at, label, style);
  };
  for (int x = first.x / every * every; x <= last.x; x += every)
    put({view.centre({x, 0}).x, view.origin.y - canvas.px(9)}, std::to_string(x));
  for (int y = first.y; y <= last.y; ++y) {
    if (notation.row_number(y) % every != 0) continue;
    const std::string label = std::to_string(notation.row_number(y));
    put({view.origin.x - canvas.px(5) - canvas.text_width(label, style) / 2, view.centre({0, y}).y}, label);
  }
}

void draw_parent_arrows(Canvas& canvas, const MapLayout& view, const Grid& grid, const Run& run) {
  const Colour colour = faded(canvas.theme().on_mark, 0.55F);
  const bool any_angle = run.baseline() != nullptr && run.baseline()->traits().any_angle;
  for_each_visible(view, grid, [&](Cell cell) {
    const Node& node = run.nodes()[index_of(id_of(cell))];
    if (node.mark == Mark::Unseen || node.parent == NodeId::None) return;
    const Cell step = any_angle ? cell_of(node.parent) - cell : kOffsets[direction_towards(cell, cell_of(node.parent))];
    const Vec2 towards = Vec2{static_cast<float>(step.x), static_cast<float>(step.y)} *
                         (1.0F / static_cast<float>(line_length({}, step)));
    canvas.arrow_head(view.centre(cell) + towards * (view.cell_size * 0.54F), towards,
                      std::min(view.cell_size * 0.15F, canvas.px(9)), colour);
  });
}

void draw_figures(Canvas& canvas, const MapLayout& view, const GridProblem& problem, const Run& run,
                  const CellShades& shades) {
  const Theme& theme = canvas.theme();
  const Drive* drive = drive_in(run);
  // A cell's weight stands in the corner beside its g.
  const float least_lines = problem.grid.has_weights() ? 6.4F : 4.6F;
  const bool detailed = view.cell_size >= std::max(canvas.px(kRoomForGAndH), least_lines * view.least_text);
  const float size = view.readable(std::min(view.cell_size * (detailed ? 0.27F : 0.45F), canvas.px(30)));
  const Type style{size > std::max(canvas.px(19), 1.1F * view.least_text) ? Face::Mono : Face::Regular, size,
                   theme.on_mark};
  const Type corner{Face::Regular, view.readable(std::min(size * 0.75F, canvas.px(18))), faded(theme.on_mark, 0.75F)};
  const auto text = [&](double value) {
    return fmt::format("{:.{}f}", value, value >= 1000 || (value >= 100 && !detailed) ? 0 : detailed ? 2 : 1);
  };

  for_each_visible(view, problem.grid, [&](Cell cell) {
    const Mark mark = run.nodes()[index_of(id_of(cell))].mark;
    if (mark == Mark::Unseen || cell == problem.start || cell == problem.goal) return;
    if (drive != nullptr && cell == drive->position()) return;
    const Row row = run.row_of(id_of(cell));
    const std::optional<double> value = shades.figure(id_of(cell));
    if (!value) return;
    const std::string figure = shades.counts() ? fmt::format("{:.0f}", *value) : text(*value);
    const Vec2 centre = view.centre(cell);
    // A backing in the cell's colour, darkened by its weight as in the shader, keeps the path from striking it out.
    Colour backing = blend(shades.colour(theme, id_of(cell)), theme.heavy,
                           0.04F * static_cast<float>(std::max(0, problem.grid.at(cell).weight - 1)));
    if (drive != nullptr) backing = under_fog(theme, backing, *drive, cell);
    const auto put = [&](float down, const std::string& label, Type look) {
      const Vec2 at = centre + Vec2{0, view.cell_size * down};
      if (mark != Mark::Current)
        canvas.fill(Area::around(at, {canvas.text_width(label, look), look.height * 0.85F}), backing);
      canvas.text(at, label, look);
    };
    put(0, figure, style);
    if (detailed && row.h && row.g < kInfiniteCost) {
      put(-0.27F, "g " + text(to_length(row.g)), corner);
      put(0.27F, "h " + text(to_length(*row.h)), corner);
    }
  });
}

void draw_weights(Canvas& canvas, const MapLayout& view, const GridProblem& problem, const Moment* moment) {
  const Grid& grid = problem.grid;
  for_each_visible(view, grid, [&](Cell cell) {
    if (grid.at(cell).weight <= 1) return;
    const bool marked = moment != nullptr && moment->run->nodes()[index_of(id_of(cell))].mark != Mark::Unseen;
    const float size = view.readable(std::clamp(
        view.cell_size * (view.cell_size >= canvas.px(kRoomForGAndH) ? 0.17F : 0.27F), canvas.px(11), canvas.px(18)));
    // In a small cell it would run into the cell's figure.
    const bool crowded = marked && shows_figures(canvas, view);
    if (view.cell_size < size * (crowded ? 2.9F : 1.4F)) return;
    const Vec2 at = view.corner(cell) + Vec2{size * 0.75F, size * 0.6F};
    if (meets_an_end(canvas, view, problem, Area::around(at, {size, size * 0.6F}))) return;
    canvas.text(at, fmt::format("×{}", grid.at(cell).weight),
                {Face::Bold, size, marked ? canvas.theme().on_mark : canvas.theme().text});
  });
}

/// A cell's rectangle, grown to stay visible when zoomed far out.
Area marker(const Canvas& canvas, const MapLayout& view, NodeId node) {
  const float side = std::max(view.cell_size + 1, canvas.px(9));
  return Area::around(view.centre(cell_of(node)) + Vec2{0.5F, 0.5F}, {side, side});
}

/// A line in the text's colour, lined with the page's so that it shows on a wall too.
void draw_ring(Canvas& canvas, Area area, float thickness) {
  canvas.outline(area.inset(-canvas.px(1)), canvas.theme().card, thickness + canvas.px(3), thickness + canvas.px(2));
  canvas.outline(area, canvas.theme().text, thickness, thickness + canvas.px(1));
}

/// The node being expanded, if there is one. A drive's path ends at its agent instead.
NodeId x_of(const Moment& moment) {
  if (moment.run->plans() == nullptr) return moment.path.empty() ? NodeId::None : moment.path.back();
  return !moment.events.empty() && moment.events.front().kind == EventKind::Taken ? moment.events.front().node
                                                                                  : NodeId::None;
}

MapScene with_real_map(MapScene scene) {
  const Drive* drive = scene.moment != nullptr ? drive_in(*scene.moment->run) : nullptr;
  if (drive == nullptr) return scene;
  if (scene.unpainted == nullptr && !drive->changes().empty()) scene.unpainted = &scene.problem->grid;
  scene.problem = &drive->world();
  return scene;
}

void draw_search(Canvas& canvas, const MapLayout& view, const MapScene& scene, const CellShades& shades) {
  const Theme& theme = canvas.theme();
  const GridProblem& problem = *scene.problem;
  const Moment& moment = *scene.moment;
  const Run& run = *moment.run;
  if (!run.finished()) draw_scans(canvas, view, moment);
  if (view.cell_size >= canvas.px(kRoomForArrows) && !scene.look.tree)
    draw_parent_arrows(canvas, view, problem.grid, run);
  if (draws_compared_paths(scene)) draw_compared_paths(canvas, view, scene);
  const Drive* drive = drive_in(run);
  drive != nullptr ? draw_drive_routes(canvas, view, *drive, moment) : draw_path(canvas, view, problem.grid, moment);
  if (!run.finished()) draw_sight_lines(canvas, view, problem.grid, moment);
  // Figures would cut three paths to pieces.
  if (shows_figures(canvas, view) && !compares_paths(scene)) {
    const bool repairs = dstar_lite_in(run) != nullptr && scene.look.colouring == Colouring::Queue;
    repairs ? draw_g_and_rhs(canvas, view, *drive, shades) : draw_figures(canvas, view, problem, run, shades);
  }
  if (run.finished() || (drive != nullptr && !drive->is_planning())) return;

  // X has a solid outline. The dashed one is what comes next, or within a step the neighbour being looked at.
  if (const NodeId x = x_of(moment); x != NodeId::None)
    canvas.outline(marker(canvas, view, x), theme.accent, canvas.px(3), canvas.px(3));
  if (moment.position.line == 0) {
    for (const Row& next : run.start_rows(0, scene.hide_next ? 0 : 1))
      canvas.dashed_outline(marker(canvas, view, next.node), theme.on_mark, canvas.px(2));
  } else if (const Event& event = moment.events.back(); event.from != NodeId::None && event.node != NodeId::None) {
    canvas.dashed_outline(marker(canvas, view, event.node),
                          event.kind == EventKind::Blocked ? theme.trap : theme.on_mark, canvas.px(2));
  }
}

/// Everything of the run that lies under the weights. Returns the name of what was too dense to draw, if anything was.
std::string_view draw_run(Canvas& canvas, const MapLayout& view, const MapScene& scene, const CellShades& shades) {
  const Grid& grid = scene.problem->grid;
  const Run& run = *scene.moment->run;
  const Walker* walker = walker_in(run);
  const WaypointDomain* waypoints = waypoints_in(run);
  if (const Drive* drive = drive_in(run)) draw_fog(canvas, view, *drive);
  std::string_view too_dense;
  if (waypoints != nullptr && !draw_waypoint_graph(canvas, view, grid, *waypoints))
    too_dense = scene.zoomable ? tr("Zoom in to see the graph") : tr("The graph is too dense to draw");
  if (scene.look.tree && !draw_tree(canvas, view, grid, run))
    too_dense = scene.zoomable ? tr("Zoom in to see the tree") : tr("The tree is too dense to draw");
  if (scene.look.traps) draw_optimum(canvas, view, scene);
  if (walker != nullptr) draw_trail(canvas, view, *walker, *scene.moment);
  if (scene.reachable != nullptr) draw_reachable(canvas, view, *scene.problem, *scene.reachable);
  if (walker == nullptr) draw_search(canvas, view, scene, shades);
  return too_dense;
}

}  // namespace

bool shows_figures(const Canvas& canvas, const MapLayout& view) {
  // Four characters of the least size must clear an outline on either side.
  return view.cell_size >= std::max(canvas.px(kRoomForFigures), 1.6F * view.least_text + canvas.px(7));
}

float endpoint_radius(const Canvas& canvas, const MapLayout& view) {
  return std::max(std::clamp(view.cell_size * 0.38F, canvas.px(8), canvas.px(24)), view.least_text / kBadgeLetter);
}

bool meets_an_end(const Canvas& canvas, const MapLayout& view, const GridProblem& problem, Area area) {
  return std::ranges::any_of(std::array{problem.start, problem.goal}, [&](Cell end) {
    const Vec2 centre = view.centre(end);
    const Vec2 nearest{std::clamp(centre.x, area.min.x, area.max.x), std::clamp(centre.y, area.min.y, area.max.y)};
    return length(nearest - centre) < endpoint_radius(canvas, view);
  });
}

MapFigure::MapFigure(Canvas& canvas, const MapLayout& view, const MapScene& scene)
    : canvas_(canvas),
      view_(view),
      scene_(with_real_map(scene)),
      shades_(view, scene_.problem->grid, scene.moment != nullptr ? scene.moment->run.get() : nullptr, scene.diagnosis,
              scene.look.colouring) {}

bool MapFigure::inks_way() const {
  return scene_.reachable != nullptr && is_inked(canvas_, view_, scene_.reachable->places);
}

std::optional<Colour> MapFigure::path_ink() const {
  if (inks_way()) return canvas_.theme().goal;
  if (scene_.moment == nullptr || !is_inked(canvas_, view_, scene_.moment->places)) return std::nullopt;
  return path_colour(canvas_.theme(), *scene_.moment->run);
}

bool MapFigure::read_cells(Overview& overview, int most_tiles) const {
  const Grid& grid = scene_.problem->grid;
  const CellBox seen = view_.visible(grid);
  if (seen.most.x < seen.least.x || seen.most.y < seen.least.y) return true;
  overview.show_edits_since(scene_.unpainted);
  if (scene_.moment == nullptr) return overview.update(grid, {}, {}, seen, most_tiles);
  const PathPlaces no_path;
  const PathPlaces& path = inks_way() ? scene_.reachable->places : path_ink() ? scene_.moment->places : no_path;
  return overview.update(grid, scene_.moment->run->nodes(), path, seen, most_tiles);
}

std::optional<CellView> MapFigure::cells(const Overview& overview, float density) const {
  const Theme& theme = canvas_.theme();
  const Grid& grid = scene_.problem->grid;
  const CellBox seen = view_.visible(grid);
  if (seen.most.x < seen.least.x || seen.most.y < seen.least.y) return std::nullopt;
  const Vec2 end = view_.corner({grid.width(), grid.height()});
  return CellView{.patch = overview.patch(seen, Overview::level_for(view_.cell_size * density)),
                  .clip = {std::max(view_.canvas.min.x, view_.origin.x), std::max(view_.canvas.min.y, view_.origin.y),
                           std::min(view_.canvas.max.x, end.x), std::min(view_.canvas.max.y, end.y)},
                  .origin = {view_.origin.x, view_.origin.y},
                  .cell_size = view_.cell_size,
                  .line_width = canvas_.px(1),
                  .inks = {theme.ground, theme.searched, theme.start, blend(theme.searched, theme.accent, 0.25F),
                           path_ink().value_or(theme.accent)},
                  .wall = theme.wall,
                  .heavy = theme.heavy,
                  .line = theme.grid_line,
                  .shading = shades_.shading(theme)};
}

void MapFigure::draw_over_cells() const {
  const Theme& theme = canvas_.theme();
  const GridProblem& problem = *scene_.problem;
  const Grid& grid = problem.grid;
  const Moment* moment = scene_.moment;
  const CanvasClip clip(canvas_, view_.canvas);
  canvas_.outline({view_.origin, view_.corner({grid.width(), grid.height()}) + Vec2{1, 1}}, theme.border,
                  canvas_.px(1));
  if (scene_.labelled) draw_axes(canvas_, view_, problem, scene_.notation);

  std::string_view too_dense = moment != nullptr ? draw_run(canvas_, view_, scene_, shades_) : "";
  const std::optional<Vec2> trap_foot = scene_.look.traps ? draw_traps(canvas_, view_, scene_) : std::nullopt;
  if (grid.has_weights() && view_.cell_size >= canvas_.px(kRoomForArrows))
    draw_weights(canvas_, view_, problem, moment);
  if (moment != nullptr && scene_.look.turning_points && !draw_turning_points(canvas_, view_, *moment))
    too_dense = tr("The path is too long to mark its turns");

  if (const Walker* walker = moment != nullptr ? walker_in(*moment->run) : nullptr)
    draw_scan(canvas_, view_, *walker, *moment);
  if (const Drive* drive = moment != nullptr ? drive_in(*moment->run) : nullptr)
    draw_agent(canvas_, view_, *drive, *moment);
  const float radius = endpoint_radius(canvas_, view_);
  if (problem.start == problem.goal) {
    canvas_.badge(view_.centre(problem.start), radius * 1.2F, "SG", theme.accent);
  } else {
    canvas_.badge(view_.centre(problem.goal), radius, "G", theme.goal);
    canvas_.badge(view_.centre(problem.start), radius, "S", theme.accent);
  }
  if (scene_.inspected)
    draw_ring(canvas_, marker(canvas_, view_, id_of(*scene_.inspected)).inset(-canvas_.px(3)), canvas_.px(3));
  if (scene_.lit != NodeId::None) draw_ring(canvas_, marker(canvas_, view_, scene_.lit), canvas_.px(2));

  LabelPlaces places(canvas_, view_, scene_);
  if (const std::optional<Vec2> size = shades_.key_size(canvas_, view_)) {
    const Vec2 corner{view_.canvas.min.x + size->x / 2, view_.canvas.max.y};
    if (const std::optional<Area> place = places.take(*size, corner)) shades_.draw_key(canvas_, view_, *place);
  }
  if (compares_paths(scene_)) draw_compared_lengths(canvas_, view_, scene_, places);
  if (trap_foot && scene_.labelled) draw_trap_label(canvas_, view_, scene_, *trap_foot, places);
  if (!too_dense.empty()) places.tag(too_dense, view_.canvas.max, theme.stack);
}

}  // namespace pathscope
