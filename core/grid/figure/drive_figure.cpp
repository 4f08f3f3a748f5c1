#include "core/grid/figure/drive_figure.h"

#include "core/grid/figure/path_figure.h"

namespace pathscope {
namespace {

/// Zoomed out, one cell is looked at for every few pixels, so that a frame costs the same on any map.
constexpr float kPixelsOfFog = 3;
constexpr float kRoomForGoneWalls = 8;
constexpr float kFogOpacity = 0.62F;

bool is_veiled(const Drive& drive, Cell cell) {
  return !drive.belief().has_seen(cell) || drive.belief().grid().at(cell) != drive.world().grid.at(cell);
}

std::string short_figure(Cost cost) {
  if (cost >= kInfiniteCost) return "∞";
  return fmt::format("{:.{}f}", to_length(cost), to_length(cost) >= 100 ? 0 : 1);
}

}  // namespace

Colour fog_colour(const Theme& theme) { return blend(theme.ground, theme.stack, 0.4F); }

Colour under_fog(const Theme& theme, Colour colour, const Drive& drive, Cell cell) {
  return is_veiled(drive, cell) ? blend(colour, fog_colour(theme), kFogOpacity) : colour;
}

void draw_fog(Canvas& canvas, const MapLayout& view, const Drive& drive) {
  const Belief& belief = drive.belief();
  if (!belief.has_fog()) return;
  const Theme& theme = canvas.theme();
  const Grid& world = drive.world().grid;
  const auto [first, last] = view.visible(world);
  const int stride = static_cast<int>(std::ceil(canvas.px(kPixelsOfFog) / view.cell_size));
  // The blocks stay put while the map is dragged.
  for (int y = first.y / stride * stride; y <= last.y; y += stride) {
    for (int x = first.x / stride * stride; x <= last.x; x += stride) {
      const int from = x;
      while (x <= last.x && is_veiled(drive, {x, y})) x += stride;
      if (x == from) continue;
      // Whole pixels, since a seam would show between two that are half clear.
      const Cell end{std::min(x, world.width()), std::min(y + stride, world.height())};
      canvas.fill({rounded(view.corner({from, y})), rounded(view.corner(end))}, faded(fog_colour(theme), kFogOpacity));
    }
  }
  if (view.cell_size < canvas.px(kRoomForGoneWalls) || drive.changes_made() == 0) return;
  for_each_visible(view, world, [&](Cell cell) {
    if (belief.grid().at(cell) == kWall && world.at(cell) != kWall)
      canvas.dashed_outline(view.rect(cell).inset(canvas.px(2)), theme.wall, canvas.px(2));
  });
}

void draw_drive_routes(Canvas& canvas, const MapLayout& view, const Drive& drive, const Moment& moment) {
  const Theme& theme = canvas.theme();
  const float thickness = path_thickness(canvas, view);
  const Colour in_doubt = blend(theme.ground, theme.goal, 0.7F);
  canvas.stroke(points_of(view, drawn_part(drive.dropped())), blend(theme.ground, theme.trap, 0.6F), thickness * 0.5F);
  draw_path(canvas, view, drive.world().grid, moment);
  canvas.stroke(points_of(view, drawn_part(drive.ahead())), drive.is_planning() ? in_doubt : theme.goal,
                thickness * (drive.is_planning() ? 0.5F : 0.8F));
}

void draw_g_and_rhs(Canvas& canvas, const MapLayout& view, const Drive& drive, const CellShades& shades) {
  const Theme& theme = canvas.theme();
  const auto& planner = std::get<Drive::Repairing>(drive.planner());
  const GridProblem& world = drive.world();
  const bool detailed = view.cell_size >= std::max(canvas.px(kRoomForGAndH), 4.6F * view.least_text);
  const float size = view.readable(std::min(view.cell_size * (detailed ? 0.27F : 0.45F), canvas.px(26)));
  for_each_visible(view, world.grid, [&](Cell cell) {
    const auto& figures = planner.figures(id_of(cell));
    if (figures.least() == kInfiniteCost || cell == world.start || cell == world.goal || cell == drive.position())
      return;
    // A backing keeps a line from striking a figure out. Under fog or on a wall it also gives it a ground to be read
    // on.
    const bool marked = planner.nodes()[index_of(id_of(cell))].mark != Mark::Unseen;
    const Type type{Face::Regular, size, marked ? theme.on_mark : theme.muted};
    const Colour ground = marked ? shades.colour(theme, id_of(cell)) : theme.ground;
    const Colour backing = under_fog(theme, ground, drive, cell);
    const auto put = [&](float down, const std::string& label) {
      const Vec2 at = view.centre(cell) + Vec2{0, view.cell_size * down};
      canvas.fill(Area::around(at, {canvas.text_width(label, type), size * 0.85F}), backing);
      canvas.text(at, label, type);
    };
    if (!detailed || figures.g == figures.rhs) return put(0, short_figure(figures.rhs));
    // Like g, h and f, rhs is a symbol, and is not translated.
    put(-0.16F, fmt::format("g {}", short_figure(figures.g)));
    put(0.16F, fmt::format("rhs {}", short_figure(figures.rhs)));
  });
}

void draw_agent(Canvas& canvas, const MapLayout& view, const Drive& drive, const Moment& moment) {
  const Theme& theme = canvas.theme();
  if (drive.belief().has_fog() && drive.outcome() == Outcome::Running) {
    const CellBox range = drive.belief().in_range(drive.position());
    canvas.outline({view.corner(range.least), view.corner(range.most + Cell{1, 1})}, theme.accent, canvas.px(1));
  }
  for (const Event& event : moment.events) {
    if (event.kind == EventKind::Sensed && view.cell_size >= canvas.px(kRoomForGoneWalls))
      canvas.outline(view.rect(cell_of(event.node)), theme.trap, canvas.px(2), canvas.px(2));
  }
  const Vec2 centre = view.centre(drive.position());
  const Colour colour = drive.outcome() == Outcome::Unreachable ? theme.trap : theme.accent;
  // On S or G it is a ring, so that the letter can be read. Those are drawn next.
  const bool on_an_end = drive.position() == drive.world().start || drive.position() == drive.world().goal;
  const float radius = endpoint_radius(canvas, view) + (on_an_end ? canvas.px(4) : -canvas.px(1));
  canvas.disc(centre, radius, colour);
  canvas.disc(centre, on_an_end ? radius - canvas.px(2) : radius * 0.45F, theme.on_accent);
}

}  // namespace pathscope
