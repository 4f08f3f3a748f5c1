#pragma once

#include <variant>

#include "app/model/grid/grid_document.h"
#include "app/model/pane_model.h"
#include "app/model/well/well_document.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// A place on a pane's timeline: in the search, and then so many steps into the well's game.
struct Place {
  Position search;
  Step game = 0;

  bool operator==(const Place&) const = default;
};

struct GridState {
  GridDocument document;
  Place place;
  GridLook look;
};

struct WellState {
  WellDocument document;
  Place place;
};

using PaneState = std::variant<GridState, WellState>;
constexpr Pane pane_of(const PaneState& state) {
  return std::holds_alternative<GridState>(state) ? Pane::Grid : Pane::Well;
}

struct Stop {
  std::string caption;
  PaneState state;
};

/// The words of a scene. With stops it is a lesson.
struct Lesson {
  static constexpr std::size_t kMostStops = 200;

  std::string title;
  std::string notes;
  std::vector<Stop> stops;
};

/// Everything in a .pathscope file.
struct Scene {
  Lesson lesson;
  std::optional<std::size_t> stop;  ///< The one on show.
  Pane active = Pane::Grid;
  GridState grid;
  WellState well;

  /// Puts a stop in its pane.
  void go_to(std::size_t index);
};

/// What the window opens with.
Scene first_scene();

}  // namespace pathscope
