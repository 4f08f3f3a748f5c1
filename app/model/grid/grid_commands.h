#pragma once

#include <variant>
#include <vector>

#include "app/model/grid/grid_document.h"
#include "core/grid/generators.h"
#include "core/grid/paint.h"
#include "core/timeline/timeline.h"

namespace pathscope {

namespace grid_command {

/// Paints along the lines between the points, which may lie off the map. S and G are spared. Part of a drag.
struct Paint {
  std::vector<Cell> points;
  Terrain terrain;
  int brush = 1;
};
struct Draw {
  Stroke stroke;
};

enum class Endpoint : std::uint8_t { Start, Goal };
/// Part of a drag. The endpoint stays where it is while the cell is not free.
struct MoveEndpoint {
  Endpoint which = Endpoint::Start;
  Cell cell;
};

/// Answers for the endpoint that is being asked for. Nothing keeps the stand-ins.
struct PlaceEndpoint {
  std::optional<Cell> cell;
};

struct EndDrag {};
struct Clear {};
struct Resize {
  int width = 1;
  int height = 1;
};
struct Generate {
  MapRecipe recipe;
};
/// In a race, of the selected racer.
struct Configure {
  GridSettings settings;
};

/// The first starts a race.
struct AddRacer {};
struct RemoveRacer {
  std::size_t index = 0;
};
struct SelectRacer {
  std::size_t index = 0;
};
/// Keeps the selected racer.
struct EndRace {};

struct Show {
  GridLook look;
};
/// For every racer and every map from now on. It is no edit: undo leaves it be, and the runs keep their place.
struct SetCoordinates {
  Coordinates coordinates = Coordinates::Xy;
};
/// Nothing closes the history.
struct Inspect {
  std::optional<Cell> cell;
};
/// In a run too long to have been examined unasked.
struct FindTraps {};
struct GoTo {
  Position position;
};

/// Of the open .scen file.
struct ChooseRow {
  std::size_t index = 0;
};
struct CheckRows {};
struct CloseScenario {};

using Any = std::variant<Paint, Draw, MoveEndpoint, PlaceEndpoint, EndDrag, Clear, Resize, Generate, Configure,
                         AddRacer, RemoveRacer, SelectRacer, EndRace, Show, SetCoordinates, Inspect, FindTraps, GoTo,
                         ChooseRow, CheckRows, CloseScenario>;

}  // namespace grid_command

using GridCommand = grid_command::Any;

}  // namespace pathscope
