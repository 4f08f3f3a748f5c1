#include "app/ui/well/well_picture.h"

namespace pathscope::ui {
namespace {

/// How many steps the route that an attack spoiled takes to fade.
constexpr Step kFadeSteps = 16;

Rect tile(const WellView& view, Square square) {
  const Rect rect = view.rect(square);
  return {rect.min + ImVec2{1, 1}, rect.max};
}

/// Draws in one view of the well.
class Painter {
 public:
  Painter(const Frame& frame, const WellView& view) : frame_(frame), theme_(frame.theme), view_(view) {}

  void fill_cells(const Placement& cells, Colour colour) const {
    for (const Square cell : cells) fill(tile(view_, cell), colour, view_.cell_size * 0.14F);
  }

  void outline_cells(const Placement& cells, Colour colour, float thickness = 2) const {
    for (const Square cell : cells) outline(tile(view_, cell), colour, frame_.px(thickness), view_.cell_size * 0.14F);
  }

  void stack(const Stack& stack) const {
    fill({view_.origin, view_.bounds().max + ImVec2{1, 1}}, theme_.grid_line);
    fill({view_.origin + ImVec2{1, 1}, view_.corner({kWellWidth, 0})}, theme_.control);
    for (int y = view_.top_row; y <= kBottomRow; ++y) {
      for (int x = 0; x < kWellWidth; ++x) {
        const bool filled = stack.well.is_filled({x, y});
        // Duller than the piece in play.
        const std::optional<Piece> piece = stack.colours.at({x, y});
        const Colour colour = piece ? blend(colour_of(theme_, *piece), theme_.stack, 0.3F) : theme_.stack;
        if (filled || y >= 0) fill(tile(view_, {x, y}), filled ? colour : theme_.ground);
      }
    }
  }

  void target(const Placement& cells) const {
    fill_cells(cells, faded(theme_.goal, 0.14F));
    outline_cells(cells, theme_.goal);
  }

  void route(std::span<const Pose> poses, Colour colour) const {
    std::vector<ImVec2> points(poses.size());
    std::ranges::transform(poses, points.begin(), [&](Pose pose) { return view_.centre(pose); });
    stroke(points, colour, frame_.px(3));
  }

  /// A cross on a filled cell, or a bar on the wall or floor beside one that lies outside.
  void obstacle(Square cell) const {
    const Rect inside = view_.bounds().inset(-frame_.px(5));
    Rect rect = view_.rect({std::clamp(cell.x, -1, kWellWidth), std::min(cell.y, kBottomRow + 1)});
    rect = {{std::max(rect.min.x, inside.min.x), rect.min.y},
            {std::min(rect.max.x, inside.max.x), std::min(rect.max.y, inside.max.y)}};
    fill(rect, theme_.trap, frame_.px(2));
    if (!Well::contains(cell)) return;
    rect = rect.inset(view_.cell_size * 0.27F);
    stroke(std::array{rect.min, rect.max}, theme_.on_accent, frame_.px(2));
    stroke(std::array{ImVec2{rect.min.x, rect.max.y}, ImVec2{rect.max.x, rect.min.y}}, theme_.on_accent, frame_.px(2));
  }

  /// The legs that waypoints from `first` on would make from a pose if nothing stood in the way, dashed.
  void intended(Pose pose, std::span<const Waypoint> waypoints, std::size_t first, Colour colour) const {
    for (const auto& [aim, horizontal_first] : waypoints.subspan(first)) {
      const Pose corner = horizontal_first ? Pose{aim.x, pose.y} : Pose{pose.x, aim.y};
      dashed_line(view_.centre(pose), view_.centre(corner), colour, frame_.px(2));
      dashed_line(view_.centre(corner), view_.centre(aim), colour, frame_.px(2));
      pose = aim;
    }
  }

  void search(const Moment& moment, Piece piece) const {
    if (moment.position == Position{} || moment.run->finished() || moment.path.empty()) return;
    std::vector<Pose> poses(moment.path.size());
    std::ranges::transform(moment.path, poses.begin(), pose_of);
    fill_cells(cells_of(piece, poses.back()), theme_.searched);
    outline_cells(cells_of(piece, poses.back()), theme_.accent);
    route(poses, theme_.accent);
  }

  void spoiled_plan(const Recheck& recheck, Step age) const {
    if (recheck.verdict == Verdict::Kept || age >= kFadeSteps) return;
    const Colour colour = faded(theme_.trap, 0.85F * static_cast<float>(kFadeSteps - age) / kFadeSteps);
    if (recheck.verdict == Verdict::Retargeted) {
      for (const Square cell : recheck.old_target) dashed_outline(tile(view_, cell), colour, frame_.px(2));
    }
    if (recheck.old_ticks.empty()) return;
    // A little aside, as the two routes often share their first leg.
    WellView aside = view_;
    aside.origin = aside.origin - ImVec2{frame_.px(4), frame_.px(4)};
    const Tick& first = recheck.old_ticks.front();
    Painter(frame_, aside).intended(first.before, recheck.old_waypoints, first.waypoint, colour);
    if (const std::optional<Square> blocker = recheck.old_ticks.back().obstacle; blocker && age == 0)
      obstacle(*blocker);
  }

  void failure(const Tick& last, Piece piece, std::span<const Waypoint> waypoints) const {
    outline_cells(cells_of(piece, last.after), theme_.trap);
    if (last.action != Action::Locked) intended(last.after, waypoints, last.waypoint, faded(theme_.trap, 0.8F));
    if (last.obstacle) obstacle(*last.obstacle);
  }

  void flight(const Game& game, const Flight& flight, std::optional<std::size_t> selected) const {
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

    const bool finished = flight.last_tick && is_final(flight.last_tick->action);
    const std::vector<Tick> ahead =
        finished ? std::vector{*flight.last_tick} : dry_run(flight.space, flight.pose, flight.player);
    std::vector<Pose> poses = flight.trail;
    std::ranges::copy(route_of(ahead), std::back_inserter(poses));
    route(poses, theme_.accent);
    const bool fails = !locks_on(flight.target, piece, ahead);
    if (fails) failure(ahead.back(), piece, waypoints);
    for (std::size_t i = 0; i < waypoints.size(); ++i) {
      const Rect disc = waypoint_badge(frame_, view_, waypoints, i);
      if (i == selected)
        ImGui::GetWindowDrawList()->AddCircleFilled(disc.centre(), disc.width() / 2 + frame_.px(3.5F), theme_.text);
      const Colour plain = i < flight.player.waypoint() ? theme_.muted : theme_.accent;
      badge(frame_, disc.centre(), disc.width() / 2, std::to_string(i + 1),
            fails && i == ahead.back().waypoint ? theme_.trap : plain);
    }
  }

  void game(const Game& game, std::optional<std::size_t> selected) const {
    stack(game.stack());
    const std::optional<Flight>& falling = game.flight();
    const bool gone = game.happening() == Happening::Cleared || game.happening() == Happening::BlockedOut;
    if (falling && !gone) {
      target(falling->target);
      flight(game, *falling, selected);
    }
    for (int y = view_.top_row; y <= kBottomRow && falling && falling->locked; ++y) {
      if ((game.stack().well.full_rows() & row_bit(y)) != 0)
        fill({view_.corner({0, y}), view_.corner({kWellWidth, y + 1})}, faded(theme_.ground, 0.55F));
    }
    if (game.ending() == Ending::ToppedOut)
      tag(frame_, view_.bounds().centre(), view_.bounds(), "Topped out", theme_.trap);
  }

  void subject(const WellDocument& document) const {
    stack(document.stack());
    target(document.target);
    fill_cells(cells_of(document.piece, document.from), colour_of(theme_, document.piece));
  }

  void preview(const Placement& cells, const Candidate* candidate) const {
    const Colour colour = candidate != nullptr ? theme_.goal : theme_.trap;
    fill_cells(cells, faded(colour, 0.5F));
    if (candidate != nullptr && candidate->approach == Approach::Drop) return;
    tag(frame_, view_.rect(cells.front()).centre() - ImVec2{0, view_.cell_size + frame_.px(8)}, view_.bounds(),
        candidate != nullptr ? name_of(candidate->approach) : "unreachable", colour);
  }

 private:
  const Frame& frame_;
  const Theme& theme_;
  WellView view_;
};

}  // namespace

int top_row_shown(const WellModel& model) {
  const WellDocument& subject = model.subject();
  int top =
      std::min({-2, subject.well.top(), cells_of(subject.piece, subject.from).front().y, subject.target.front().y});
  if (const Flight* flight = model.flight())
    top = std::min({top, model.game()->stack().well.top(), cells_of(flight->space.piece(), flight->pose).front().y});
  return top;
}

Rect waypoint_badge(const Frame& frame, const WellView& view, std::span<const Waypoint> waypoints, std::size_t index) {
  const Pose aim = waypoints[index].aim;
  const auto earlier = std::ranges::count_if(
      waypoints.first(index), [&](const Waypoint& other) { return other.aim.x == aim.x && other.aim.y == aim.y; });
  const float radius = std::max(frame.px(7), view.cell_size * 0.44F);
  const float aside = static_cast<float>(earlier) * radius * (aim.x > kWellWidth / 2 ? -1.7F : 1.7F);
  return Rect::around(view.centre(aim) + ImVec2{aside, 0}, {2 * radius, 2 * radius});
}

void draw_well(const Frame& frame, const WellView& view, const WellModel& model, const WellFocus& focus) {
  const Painter painter(frame, view);
  const WellDocument& subject = model.subject();
  const Clip clip(view.bounds().inset(-frame.px(14), -frame.px(6)));
  // Placements and poses of the search belong to the well that was searched, which the game may have changed since.
  const bool from_search = focus.preview || focus.link.lit() != NodeId::None;
  const Game* game = model.game();
  if (game != nullptr && !(from_search && model.displaced())) {
    painter.game(*game, focus.waypoint);
  } else {
    painter.subject(subject);
    painter.search(model.search().moment(), subject.piece);
  }

  if (subject.filter && subject.filter != Approach::Drop && !model.displaced()) {
    for (const Placement& cells : model.analysis().offered)
      painter.outline_cells(cells, faded(frame.theme.goal, 0.5F), 1);
  }
  if (focus.preview) painter.preview(*focus.preview, model.analysis().find(*focus.preview));
  if (focus.link.lit() != NodeId::None)
    painter.outline_cells(cells_of(subject.piece, pose_of(focus.link.lit())), frame.theme.text);
  if (focus.aim) painter.outline_cells(cells_of(subject.piece, *focus.aim), frame.theme.text);
  if (focus.kick) {
    painter.outline_cells(cells_of(subject.piece, focus.kick->pose),
                          focus.kick->obstacle ? frame.theme.trap : frame.theme.text);
    if (focus.kick->obstacle) painter.obstacle(*focus.kick->obstacle);
  }
}

void draw_piece(const Frame& frame, Rect rect, Piece piece) {
  const float size = std::floor(std::min(rect.width() / 4, rect.height() / 2));
  const Placement& shape = shape_of(piece, Turn::Spawn);
  const auto [left, right] = std::ranges::minmax(shape, {}, &Square::x);
  const ImVec2 middle{static_cast<float>(left.x + right.x + 1) / 2,
                      static_cast<float>(shape.front().y + shape.back().y + 1) / 2};
  Painter(frame, {rounded(rect.centre() - middle * size), size, 0}).fill_cells(shape, colour_of(frame.theme, piece));
}

}  // namespace pathscope::ui
