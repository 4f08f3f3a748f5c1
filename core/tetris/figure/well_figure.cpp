#include "core/tetris/figure/well_figure.h"

#include "core/base/catalogue.h"
#include "core/tetris/figure/well_marks.h"
#include "core/tetris/figure/well_numbers.h"
#include "core/tetris/well_domain.h"

namespace pathscope {
namespace {

/// How many steps the route that an attack spoiled takes to fade.
constexpr Step kFadeSteps = 16;

/// Null once the piece has gone with its lines.
const Flight* flight_on_show(const Game& game) {
  const bool gone = game.happening() == Happening::Cleared || game.happening() == Happening::BlockedOut ||
                    game.happening() == Happening::Refused;
  const std::optional<Flight>& flight = game.flight();
  return flight && !gone ? &*flight : nullptr;
}

/// The rest of the plan as a dry run, or its last tick once it is over.
std::vector<Tick> ticks_ahead(const Flight& flight) {
  if (flight.last_tick && is_final(flight.last_tick->action)) return {*flight.last_tick};
  return dry_run(flight.space, flight.pose, flight.player);
}

}  // namespace

int WellScene::top_row() const {
  const int top = std::min({-2, stack.well.top(), cells_of(piece, from).front().y, target.front().y});
  if (game == nullptr || !game->flight()) return top;
  const Flight& flight = *game->flight();
  return std::min({top, game->stack().well.top(), cells_of(flight.space.piece(), flight.pose).front().y});
}

Colour colour_of(const Theme& theme, Piece piece) {
  // The palette has the customary hues in the order of Piece.
  return piece == Piece::L ? theme.piece : rgb(palette::kHues[static_cast<std::size_t>(piece)]);
}

std::optional<Tick> turn_to_show(const Game& game) {
  const std::optional<Flight>& flight = game.flight();
  if (!flight) return std::nullopt;
  if (const std::optional<Tick>& last = flight->last_tick) {
    if (game.happening() == Happening::Ticked && !kicks_tried(flight->space, *last).empty()) return last;
    if (is_final(last->action)) return std::nullopt;
  }
  // The next that needs a kick, or else the next of any kind.
  const std::vector<Tick> ahead = dry_run(flight->space, flight->pose, flight->player);
  for (const std::size_t least : {2U, 1U}) {
    for (const Tick& tick : ahead) {
      if (kicks_tried(flight->space, tick).size() >= least) return tick;
    }
  }
  return std::nullopt;
}

void WellFigure::draw(const WellScene& scene) const {
  number_rows(canvas_, view_, scene.lit ? std::optional(scene.lit->y) : std::nullopt);
  number_columns(canvas_, view_, scene.lit ? std::optional(scene.lit->x) : std::nullopt);
  const CanvasClip clip(canvas_, extent());
  if (scene.game != nullptr) {
    game(*scene.game, scene.selected);
  } else {
    stack(scene.stack);
    target(scene.target);
    fill_cells(cells_of(scene.piece, scene.from), colour_of(theme_, scene.piece));
    search(scene);
  }
  for (const Placement& cells : scene.outlined) outline_cells(cells, faded(theme_.goal, 0.5F), 1);
  marks(scene);
  // The waypoints' numbers come last, so that no mark hides one.
  const bool planned = scene.game != nullptr && scene.game->setup().pilot != Pilot::Hand;
  if (const Flight* shown = planned ? flight_on_show(*scene.game) : nullptr) badges(*shown, scene.selected);
  if (scene.game != nullptr && scene.game->ending() == Ending::ToppedOut)
    canvas_.tag(view_.bounds().centre(), view_.bounds(), tr("Topped out"), theme_.trap);
}

void WellFigure::marks(const WellScene& scene) const {
  if (scene.game == nullptr) {
    if (scene.corners) mark_corners(canvas_, view_, scene.stack.well, scene.target);
    if (scene.why_not != nullptr && (scene.search->position == Position{} || scene.search->run->finished()))
      mark_why_not(canvas_, view_, scene.piece, scene.target, *scene.why_not);
    return;
  }
  const Flight* flight = flight_on_show(*scene.game);
  if (flight == nullptr) return;
  if (scene.corners) mark_corners(canvas_, view_, flight->space.well(), flight->target);
  if (const std::optional<Tick> turn = scene.kick ? turn_to_show(*scene.game) : std::nullopt) {
    const std::vector<KickTry> tries = kicks_tried(flight->space, *turn);
    if (scene.kick && *scene.kick < tries.size())
      mark_kick_try(canvas_, view_, flight->space.piece(), tries[*scene.kick]);
  }
}

Area WellFigure::tile(Square square) const {
  const Area area = view_.rect(square);
  return {area.min + Vec2{1, 1}, area.max};
}

Vec2 WellFigure::point_of(Pose pose) const {
  const Vec2 centre = view_.centre(pose);
  return {std::max(centre.x, view_.origin.x), centre.y};
}

std::vector<WaypointBadge> WellFigure::waypoint_badges(std::span<const Waypoint> waypoints,
                                                       std::size_t foremost) const {
  constexpr std::size_t kShortPlan = 9;
  const float radius =
      std::max(well_type_height(canvas_) * (waypoints.size() > kShortPlan ? 0.62F : 0.53F), view_.cell_size * 0.42F);
  const float pitch = 2 * radius + 1;
  const Area room = view_.bounds().inset(radius - canvas_.px(4));
  std::vector<WaypointBadge> placed;
  std::vector<bool> has_badge(waypoints.size());
  const auto place = [&](std::size_t index, float aside) {
    const Vec2 aim = point_of(waypoints[index].aim);
    const Vec2 centre{std::min(std::max(aim.x, room.min.x), room.max.x) + aside * (pitch + canvas_.px(1)),
                      std::min(aim.y, room.max.y)};
    const auto crowds = [&](const WaypointBadge& other) {
      const Vec2 apart = other.area.centre() - centre;
      return std::max(std::abs(apart.x), std::abs(apart.y)) < pitch;
    };
    const bool in_view = centre.x >= room.min.x && centre.x <= room.max.x && aim.y >= view_.origin.y;
    if (has_badge[index] || !in_view || std::ranges::any_of(placed, crowds)) return;
    placed.push_back({index, Area::around(centre, {2 * radius, 2 * radius})});
    has_badge[index] = true;
  };

  if (waypoints.size() > kShortPlan && foremost < waypoints.size()) place(foremost, 0);
  for (std::size_t i = 0; i < waypoints.size(); ++i) place(i, 0);
  for (std::size_t i = 0; i < waypoints.size() && waypoints.size() <= kShortPlan; ++i) {
    const float inwards = waypoints[i].aim.x > kWellWidth / 2 ? -1 : 1;
    for (int away = 1; away < kWellWidth; ++away) {
      place(i, inwards * static_cast<float>(away));
      place(i, -inwards * static_cast<float>(away));
    }
  }
  return placed;
}

void WellFigure::fill_cells(const Placement& cells, Colour colour) const {
  for (const Square cell : cells) canvas_.fill(tile(cell), colour, view_.cell_size * 0.14F);
}

void WellFigure::outline_cells(const Placement& cells, Colour colour, float thickness) const {
  for (const Square cell : cells) canvas_.outline(tile(cell), colour, canvas_.px(thickness), view_.cell_size * 0.14F);
}

void WellFigure::stack(const Stack& stack) const {
  canvas_.fill({view_.origin, view_.bounds().max + Vec2{1, 1}}, theme_.grid_line);
  canvas_.fill({view_.origin + Vec2{1, 1}, view_.corner({kWellWidth, 0})}, theme_.control);
  for (int y = view_.top_row; y <= kBottomRow; ++y) {
    for (int x = 0; x < kWellWidth; ++x) {
      const bool filled = stack.well.is_filled({x, y});
      // Duller than the piece in play.
      const std::optional<Piece> piece = stack.colours.at({x, y});
      const Colour colour = piece ? blend(colour_of(theme_, *piece), theme_.stack, 0.3F) : theme_.stack;
      if (filled || y >= 0) canvas_.fill(tile({x, y}), filled ? colour : theme_.ground);
    }
  }
}

void WellFigure::line(std::span<const LineMove> moves) const {
  for (const LineMove& move : moves) {
    fill_cells(move.cells, faded(colour_of(theme_, move.piece), 0.28F));
    for (const Square cell : move.cells)
      canvas_.dashed_outline(tile(cell), colour_of(theme_, move.piece), canvas_.px(1.5F));
  }
}

void WellFigure::target(const Placement& cells) const {
  fill_cells(cells, faded(theme_.goal, 0.14F));
  outline_cells(cells, theme_.goal);
}

void WellFigure::route(std::span<const Pose> poses, Colour colour) const {
  std::vector<Vec2> points(poses.size());
  std::ranges::transform(poses, points.begin(), [&](Pose pose) { return point_of(pose); });
  canvas_.stroke(points, colour, canvas_.px(3));
}

void WellFigure::obstacle(Square cell) const {
  const Area inside = view_.bounds().inset(-canvas_.px(5));
  Area rect = view_.rect({std::clamp(cell.x, -1, kWellWidth), std::min(cell.y, kBottomRow + 1)});
  rect = {{std::max(rect.min.x, inside.min.x), rect.min.y},
          {std::min(rect.max.x, inside.max.x), std::min(rect.max.y, inside.max.y)}};
  canvas_.fill(rect, theme_.trap, canvas_.px(2));
  if (!Well::contains(cell)) return;
  rect = rect.inset(view_.cell_size * 0.27F);
  canvas_.stroke(std::array{rect.min, rect.max}, theme_.on_accent, canvas_.px(2));
  canvas_.stroke(std::array{Vec2{rect.min.x, rect.max.y}, Vec2{rect.max.x, rect.min.y}}, theme_.on_accent,
                 canvas_.px(2));
}

void WellFigure::intended(Pose pose, std::span<const Waypoint> waypoints, std::size_t first, Colour colour) const {
  for (const auto& [aim, horizontal_first] : waypoints.subspan(first)) {
    const Pose corner = horizontal_first ? Pose{aim.x, pose.y} : Pose{pose.x, aim.y};
    canvas_.dashed_line(point_of(pose), point_of(corner), colour, canvas_.px(2));
    canvas_.dashed_line(point_of(corner), point_of(aim), colour, canvas_.px(2));
    pose = aim;
  }
}

void WellFigure::search(const WellScene& scene) const {
  const Moment& moment = *scene.search;
  const bool keeps_route = scene.in_race && moment.run->outcome() == Outcome::Found;
  if (moment.position == Position{} || (moment.run->finished() && !keeps_route) || moment.path.empty()) return;
  std::vector<Pose> poses(moment.path.size());
  std::ranges::transform(moment.path, poses.begin(), pose_of);
  if (!keeps_route) {
    fill_cells(cells_of(scene.piece, poses.back()), theme_.searched);
    outline_cells(cells_of(scene.piece, poses.back()), theme_.accent);
  }
  route(poses, theme_.accent);
}

void WellFigure::spoiled_plan(const Recheck& recheck, Step age) const {
  if (recheck.verdict == Verdict::Kept || age >= kFadeSteps) return;
  const Colour colour = faded(theme_.trap, 0.85F * static_cast<float>(kFadeSteps - age) / kFadeSteps);
  if (recheck.verdict == Verdict::Retargeted) {
    for (const Square cell : recheck.old_target) canvas_.dashed_outline(tile(cell), colour, canvas_.px(2));
  }
  if (recheck.old_ticks.empty()) return;
  // A little aside, as the two routes often share their first leg.
  WellLayout aside = view_;
  aside.origin = aside.origin - Vec2{canvas_.px(4), canvas_.px(4)};
  const Tick& first = recheck.old_ticks.front();
  WellFigure(canvas_, aside).intended(first.before, recheck.old_waypoints, first.waypoint, colour);
  if (const std::optional<Square> blocker = recheck.old_ticks.back().obstacle; blocker && age == 0) obstacle(*blocker);
}

void WellFigure::failure(const Tick& last, Piece piece, std::span<const Waypoint> waypoints) const {
  outline_cells(cells_of(piece, last.after), theme_.trap);
  if (last.action != Action::Locked) intended(last.after, waypoints, last.waypoint, faded(theme_.trap, 0.8F));
  if (last.obstacle) obstacle(*last.obstacle);
}

void WellFigure::badges(const Flight& flight, std::optional<std::size_t> selected) const {
  const std::vector<Tick> ahead = ticks_ahead(flight);
  const std::size_t failing =
      locks_on(flight.target, flight.space.piece(), ahead) ? kMostWaypoints : ahead.back().waypoint;
  const std::span<const Waypoint> waypoints = flight.player.waypoints();
  const std::vector<WaypointBadge> discs = waypoint_badges(waypoints, selected.value_or(flight.player.waypoint()));
  const auto colour_at = [&](std::size_t i) {
    return i == failing ? theme_.trap : i < flight.player.waypoint() ? theme_.muted : theme_.accent;
  };
  // Every waypoint has a dot, which a disc that stands aside is joined to.
  for (std::size_t i = 0; i < waypoints.size(); ++i)
    canvas_.disc(point_of(waypoints[i].aim), canvas_.px(3.5F), colour_at(i));
  for (const auto& [i, area] : discs) {
    canvas_.stroke(std::array{point_of(waypoints[i].aim), area.centre()}, colour_at(i), 1);
    canvas_.disc(area.centre(), area.width() / 2 + canvas_.px(i == selected ? 3 : 1),
                 i == selected ? theme_.text : theme_.card);
  }
  for (const auto& [i, area] : discs) {
    canvas_.disc(area.centre(), area.width() / 2, colour_at(i));
    const float height = std::max(well_type_height(canvas_), area.width() * (i < 9 ? 0.78F : 0.65F));
    canvas_.text(area.centre(), std::to_string(i + 1), {Face::Bold, height, theme_.on_accent});
  }
}

void WellFigure::flight(const Game& game, const Flight& flight, std::optional<std::size_t> selected) const {
  const Piece piece = flight.space.piece();
  const Colour colour = colour_of(theme_, piece);
  const std::span<const Waypoint> waypoints = flight.player.waypoints();
  // The piece at every waypoint of a long plan would hide the well.
  constexpr std::size_t kMostGhosts = 5;
  for (std::size_t i = flight.player.waypoint(); i < waypoints.size(); ++i) {
    const Placement ghost = cells_of(piece, waypoints[i].aim);
    if (i == selected || (waypoints.size() <= kMostGhosts && ghost != flight.target))
      fill_cells(ghost, faded(colour, i == selected ? 0.5F : 0.25F));
  }
  fill_cells(cells_of(piece, flight.pose), colour);
  if (flight.recheck) spoiled_plan(*flight.recheck, game.steps() - flight.recheck->step);

  const std::vector<Tick> ahead = ticks_ahead(flight);
  std::vector<Pose> poses = flight.trail;
  std::ranges::copy(route_of(ahead), std::back_inserter(poses));
  route(poses, theme_.accent);
  if (!locks_on(flight.target, piece, ahead)) failure(ahead.back(), piece, waypoints);
}

void WellFigure::game(const Game& game, std::optional<std::size_t> selected) const {
  stack(game.stack());
  const Flight* falling = flight_on_show(game);
  if (falling != nullptr && game.setup().pilot == Pilot::Hand) {
    const Piece piece = falling->space.piece();
    if (game.setup().opening) target(falling->target);
    outline_cells(cells_of(piece, falling->space.dropped(falling->pose)), colour_of(theme_, piece));
    fill_cells(cells_of(piece, falling->pose), colour_of(theme_, piece));
  } else if (falling != nullptr) {
    line(falling->expected);
    target(falling->target);
    flight(game, *falling, selected);
  }
  for (int y = view_.top_row; y <= kBottomRow && falling != nullptr && falling->locked; ++y) {
    if ((game.stack().well.full_rows() & row_bit(y)) != 0)
      canvas_.fill({view_.corner({0, y}), view_.corner({kWellWidth, y + 1})}, faded(theme_.ground, 0.55F));
  }
}

}  // namespace pathscope
