#pragma once

#include "core/picture/canvas.h"
#include "core/tetris/figure/well_layout.h"
#include "core/tetris/game.h"
#include "core/tetris/why_not.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// What one picture of a well shows. It owns nothing that it points to.
struct WellScene {
  // The problem that is searched.
  Stack stack;
  Piece piece = Piece::L;
  Pose from;
  Placement target;

  const Moment* search = nullptr;
  const Game* game = nullptr;           ///< Drawn in place of the problem and its search, if there is one.
  std::optional<std::size_t> selected;  ///< One of the waypoints.
  std::span<const Placement> outlined;  ///< Other placements to point out.
  std::optional<Square> lit;            ///< The cell whose row and column have their numbers picked out.
  bool in_race = false;                 ///< No piece flies, so a search that has ended keeps its route.
  bool corners = false;                 ///< Mark those that count towards a T-spin.
  const WhyNot* why_not = nullptr;      ///< Drawn before the search begins and once it has failed.
  std::optional<std::size_t> kick;      ///< A try to draw, of the flight's `turn_to_show`.

  /// Two hidden rows are shown, or more if the stack or the piece reaches higher.
  int top_row() const;
};

Colour colour_of(const Theme& theme, Piece piece);

/// The turn that the piece has just made, or else the one to come whose kicks are worth showing.
std::optional<Tick> turn_to_show(const Game& game);

/// A waypoint's numbered disc.
struct WaypointBadge {
  std::size_t index = 0;
  Area area;
};

/// Draws a well, and what is in it.
class WellFigure {
 public:
  WellFigure(Canvas& canvas, const WellLayout& view) : canvas_(canvas), theme_(canvas.theme()), view_(view) {}

  /// The stack and the target, with the search's latest pose or else the plan and the piece playing it. The numbers of
  /// the rows and columns lie outside the well, in the margins that `numbered_well` leaves.
  void draw(const WellScene& scene) const;
  /// What a picture is clipped to.
  Area extent() const { return view_.bounds().inset(-canvas_.px(14), -canvas_.px(6)); }

  void stack(const Stack& stack) const;
  /// Pieces that are yet to be placed, faint and dashed. Their cells are as `before_clears` gives them.
  void line(std::span<const LineMove> moves) const;
  void fill_cells(const Placement& cells, Colour colour) const;
  void outline_cells(const Placement& cells, Colour colour, float thickness = 2) const;
  /// A cross on a filled cell, or a bar on the wall or floor beside one that lies outside.
  void obstacle(Square cell) const;
  /// No two overlap. In a short plan, those that share an aim point stand side by side. In a long one, a waypoint with
  /// no room for its disc goes without, unless it is `foremost`.
  std::vector<WaypointBadge> waypoint_badges(std::span<const Waypoint> waypoints, std::size_t foremost) const;

 private:
  Area tile(Square square) const;
  /// Where a route passes through a pose. One that lies outside the well, as an I's can, is drawn on the wall.
  Vec2 point_of(Pose pose) const;
  void target(const Placement& cells) const;
  void route(std::span<const Pose> poses, Colour colour) const;
  /// The legs that waypoints from `first` on would make from a pose if nothing stood in the way, dashed.
  void intended(Pose pose, std::span<const Waypoint> waypoints, std::size_t first, Colour colour) const;
  void search(const WellScene& scene) const;
  void marks(const WellScene& scene) const;
  void spoiled_plan(const Recheck& recheck, Step age) const;
  void failure(const Tick& last, Piece piece, std::span<const Waypoint> waypoints) const;
  void badges(const Flight& flight, std::optional<std::size_t> selected) const;
  void flight(const Game& game, const Flight& flight, std::optional<std::size_t> selected) const;
  void game(const Game& game, std::optional<std::size_t> selected) const;

  Canvas& canvas_;
  const Theme& theme_;
  WellLayout view_;
};

}  // namespace pathscope
