#include "app/ui/grid/map_picture.h"

#include "app/ui/grid/cell_shades.h"
#include "app/ui/grid/graph_picture.h"
#include "app/ui/grid/path_picture.h"
#include "app/ui/grid/trap_picture.h"
#include "app/ui/grid/walker_picture.h"
#include "app/ui/kit/draw.h"
#include "core/grid/moves.h"
#include "core/grid/search/walker_run.h"

namespace pathscope::ui {
namespace {

// The cell sizes, at the base scale, from which there is room for each detail.
constexpr float kRoomForArrows = 18;
constexpr float kRoomForFigures = 24;
constexpr float kRoomForGAndH = 64;

/// A few milliseconds' worth. When all of the largest map changes at once, it is wiped over in about a second.
constexpr int kTilesAFrame = 1536;

void draw_cells(Frame& frame, const MapView& view, const MapScene& scene, const CellShades& shades,
                Overview& overview) {
  const Theme& theme = frame.theme;
  const Grid& grid = scene.problem->grid;
  const Moment& moment = *scene.moment;
  const auto [first, last] = view.visible(grid);
  if (last.x < first.x || last.y < first.y) return;
  const bool inks_way = scene.reachable != nullptr && is_inked(frame, view, scene.reachable->places);
  const std::optional<Colour> path = inks_way ? theme.goal : path_colour(theme, *moment.run);
  const PathPlaces& places = inks_way ? scene.reachable->places : moment.places;
  const PathPlaces no_path;
  if (!overview.update(grid, moment.run->nodes(), path && is_inked(frame, view, places) ? places : no_path,
                       {first, last}, kTilesAFrame / scene.lanes))
    frame.wake_in(0);

  const ImVec2 end = view.corner({grid.width(), grid.height()});
  frame.output.maps.push_back(
      {.patch = overview.patch({first, last}, Overview::level_for(view.cell_size)),
       .clip = {std::max(view.canvas.min.x, view.origin.x), std::max(view.canvas.min.y, view.origin.y),
                std::min(view.canvas.max.x, end.x), std::min(view.canvas.max.y, end.y)},
       .origin = {view.origin.x, view.origin.y},
       .cell_size = view.cell_size,
       .line_width = frame.px(1),
       .inks = {theme.ground, theme.searched, theme.start, blend(theme.searched, theme.accent, 0.25F),
                path.value_or(theme.accent)},
       .wall = theme.wall,
       .heavy = theme.heavy,
       .line = theme.grid_line,
       .shading = shades.shading(theme)});
  outline({view.origin, end + ImVec2{1, 1}}, theme.border, frame.px(1));
}

/// Columns along the top and rows down the left, so that the coordinates in sentences and tables can be found.
void draw_axes(const Frame& frame, const MapView& view, const Grid& grid, Notation notation) {
  const TextStyle style{Font::Small, frame.theme.muted, Align::Right, frame.px(14)};
  const float widest = text_width(frame, std::to_string(std::max(grid.width(), grid.height()) - 1), style);
  int every = 1;
  for (int i = 0; static_cast<float>(every) * view.cell_size < widest + frame.px(8); ++i)
    every = i % 3 == 1 ? every * 5 / 2 : every * 2;
  const auto [first, last] = view.visible(grid);
  for (int x = first.x / every * every; x <= last.x; x += every)
    draw_text_at(frame, {view.centre({x, 0}).x, view.origin.y - frame.px(9)}, std::to_string(x), style);
  for (int y = first.y; y <= last.y; ++y) {
    if (notation.row_number(y) % every != 0) continue;
    const std::string label = std::to_string(notation.row_number(y));
    draw_text_at(frame, {view.origin.x - frame.px(5) - text_width(frame, label, style) / 2, view.centre({0, y}).y},
                 label, style);
  }
}

void draw_parent_arrows(const Frame& frame, const MapView& view, const Grid& grid, const Run& run) {
  const Colour colour = faded(frame.theme.on_mark, 0.55F);
  for_each_visible(view, grid, [&](Cell cell) {
    const Node& node = run.nodes()[index_of(id_of(cell))];
    if (node.mark == Mark::Unseen || node.parent == NodeId::None) return;
    const Cell step = kOffsets[direction_towards(cell, cell_of(node.parent))];
    const ImVec2 towards{static_cast<float>(step.x), static_cast<float>(step.y)};
    arrow_head(view.centre(cell) + towards * (view.cell_size * 0.54F), towards,
               std::min(view.cell_size * 0.15F, frame.px(9)), colour);
  });
}

void draw_figures(const Frame& frame, const MapView& view, const GridProblem& problem, const Run& run,
                  const CellShades& shades) {
  const Theme& theme = frame.theme;
  const bool detailed = view.cell_size >= frame.px(kRoomForGAndH);
  const float size = std::min(view.cell_size * (detailed ? 0.27F : 0.45F), frame.px(30));
  const TextStyle style{
      .font = size > frame.px(19) ? Font::MonoDisplay : Font::Small, .colour = theme.on_mark, .size = size};
  const TextStyle corner{
      .font = Font::Small, .colour = faded(theme.on_mark, 0.75F), .size = std::min(size * 0.75F, frame.px(18))};
  const auto text = [&](double value) {
    return fmt::format("{:.{}f}", value, value >= 1000 || (value >= 100 && !detailed) ? 0 : detailed ? 2 : 1);
  };

  for_each_visible(view, problem.grid, [&](Cell cell) {
    const Mark mark = run.nodes()[index_of(id_of(cell))].mark;
    if (mark == Mark::Unseen || cell == problem.start || cell == problem.goal) return;
    const Row row = run.row_of(id_of(cell));
    const std::optional<double> value = shades.figure(id_of(cell));
    if (!value) return;
    const std::string figure = shades.counts() ? fmt::format("{:.0f}", *value) : text(*value);
    const ImVec2 centre = view.centre(cell);
    // A backing in the cell's colour, darkened by its weight as in the shader, keeps the path from striking it out.
    const Colour backing = blend(shades.colour(theme, id_of(cell)), theme.heavy,
                                 0.04F * static_cast<float>(problem.grid.at(cell).weight - 1));
    const auto put = [&](float down, const std::string& label, TextStyle look) {
      const ImVec2 at = centre + ImVec2{0, view.cell_size * down};
      if (mark != Mark::Current) fill(Rect::around(at, {text_width(frame, label, look), look.size * 0.85F}), backing);
      draw_text_at(frame, at, label, look);
    };
    put(0, figure, style);
    if (detailed && row.h) {
      put(-0.27F, "g " + text(to_length(row.g)), corner);
      put(0.27F, "h " + text(to_length(*row.h)), corner);
    }
  });
}

void draw_weights(const Frame& frame, const MapView& view, const Grid& grid, const Run& run) {
  for_each_visible(view, grid, [&](Cell cell) {
    if (grid.at(cell).weight <= 1) return;
    const bool marked = run.nodes()[index_of(id_of(cell))].mark != Mark::Unseen;
    const float size = std::clamp(view.cell_size * (view.cell_size >= frame.px(kRoomForGAndH) ? 0.17F : 0.27F),
                                  frame.px(11), frame.px(18));
    draw_text_at(frame, view.corner(cell) + ImVec2{size * 0.75F, size * 0.6F}, fmt::format("×{}", grid.at(cell).weight),
                 {.font = Font::Strong, .colour = marked ? frame.theme.on_mark : frame.theme.text, .size = size});
  });
}

/// A cell's rectangle, grown to stay visible when zoomed far out.
Rect marker(const Frame& frame, const MapView& view, NodeId node) {
  const float side = std::max(view.cell_size + 1, frame.px(9));
  return Rect::around(view.centre(cell_of(node)) + ImVec2{0.5F, 0.5F}, {side, side});
}

void draw_search(const Frame& frame, const MapView& view, const MapScene& scene, const CellShades& shades) {
  const Theme& theme = frame.theme;
  const GridProblem& problem = *scene.problem;
  const Moment& moment = *scene.moment;
  const Run& run = *moment.run;
  if (!run.finished()) draw_scans(frame, view, moment);
  if (view.cell_size >= frame.px(kRoomForArrows) && !scene.look.tree)
    draw_parent_arrows(frame, view, problem.grid, run);
  draw_path(frame, view, problem.grid, moment);
  if (view.cell_size >= frame.px(kRoomForFigures)) draw_figures(frame, view, problem, run, shades);
  if (run.finished()) return;

  // X has a solid outline. The dashed one is what comes next, or within a step the neighbour being looked at.
  if (!moment.path.empty()) outline(marker(frame, view, moment.path.back()), theme.accent, frame.px(3), frame.px(3));
  if (moment.position.line == 0) {
    for (const Row& next : run.start_rows(0, frame.hide_next ? 0 : 1))
      dashed_outline(marker(frame, view, next.node), theme.on_mark, frame.px(2));
  } else if (const Event& event = moment.events.back(); event.from != NodeId::None && event.node != NodeId::None) {
    dashed_outline(marker(frame, view, event.node), event.kind == EventKind::Blocked ? theme.trap : theme.on_mark,
                   frame.px(2));
  }
}

}  // namespace

void draw_map(Frame& frame, const MapView& view, const MapScene& scene, Overview& overview) {
  const Theme& theme = frame.theme;
  const GridProblem& problem = *scene.problem;
  const Moment& moment = *scene.moment;
  const Clip clip(view.canvas);
  const Walker* walker = walker_in(*moment.run);
  const CellShades shades(view, problem.grid, *moment.run, scene.diagnosis, scene.look.colouring);
  draw_cells(frame, view, scene, shades, overview);
  if (scene.labelled) draw_axes(frame, view, problem.grid, scene.notation);

  std::string_view too_dense;
  const WaypointDomain* waypoints = waypoints_in(*moment.run);
  if (waypoints != nullptr && !draw_waypoint_graph(frame, view, problem.grid, *waypoints))
    too_dense = "Zoom in to see the graph";
  if (scene.look.tree && !draw_tree(frame, view, problem.grid, *moment.run)) too_dense = "Zoom in to see the tree";
  if (scene.look.traps) draw_optimum(frame, view, scene);
  if (walker != nullptr) draw_trail(frame, view, *walker, moment);
  if (scene.reachable != nullptr) draw_reachable(frame, view, problem, *scene.reachable);
  if (walker == nullptr) draw_search(frame, view, scene, shades);
  if (problem.grid.has_weights() && view.cell_size >= frame.px(kRoomForArrows))
    draw_weights(frame, view, problem.grid, *moment.run);
  const std::optional<ImVec2> trap_foot = scene.look.traps ? draw_traps(frame, view, scene) : std::nullopt;
  if (scene.look.turning_points && !draw_turning_points(frame, view, moment))
    too_dense = "The path is too long to mark its turns";

  const float radius = std::clamp(view.cell_size * 0.38F, frame.px(8), frame.px(24));
  badge(frame, view.centre(problem.goal), radius, "G", theme.goal);
  badge(frame, view.centre(problem.start), radius, problem.start == problem.goal ? "SG" : "S", theme.accent);
  if (walker != nullptr) draw_scan(frame, view, *walker, moment);
  if (scene.inspected)
    outline(marker(frame, view, id_of(*scene.inspected)).inset(-frame.px(3)), theme.text, frame.px(3), frame.px(5));
  if (scene.lit != NodeId::None) outline(marker(frame, view, scene.lit), theme.text, frame.px(2), frame.px(3));
  if (trap_foot && scene.labelled) draw_trap_label(frame, view, scene, *trap_foot);
  shades.draw_legend(frame, view.canvas);
  if (!too_dense.empty()) tag(frame, view.canvas.max, view.canvas, too_dense, theme.stack);
}

}  // namespace pathscope::ui
