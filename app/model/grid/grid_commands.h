#pragma once

#include <variant>
#include <vector>

#include "app/model/grid/grid_document.h"
#include "app/model/grid/map_preview.h"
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

/// Places the S or G that a map's file lacked. With no cell, both stay where they were put for the time being.
struct PlaceEndpoint {
  std::optional<Cell> cell;
};

struct EndDrag {};
struct Clear {};
/// Takes away all that was painted during a drive.
struct ForgetChanges {};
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

struct Show {
  GridLook look;
};
/// For every racer and every map from now on. It is no edit: undo leaves it be, and the runs keep their place.
struct SetCoordinates {
  Coordinates coordinates = Coordinates::Xy;
};
/// Shows a cell's history. With no cell, closes it.
struct Inspect {
  std::optional<Cell> cell;
};
struct GoTo {
  Position position;
};

/// Of the open .scen file.
struct ChooseRow {
  std::size_t index = 0;
};
struct CheckRows {};
struct CloseScenario {};
/// Changes how the map in the preview is read.
struct EditPreview {
  preview_command::Any edit;
};
/// Shows the preview of the map that was last opened, to read it another way.
struct PreviewAgain {};

using Any = std::variant<Paint, Draw, MoveEndpoint, PlaceEndpoint, EndDrag, Clear, Resize, Generate, Configure, Show,
                         SetCoordinates, Inspect, GoTo, ChooseRow, CheckRows, CloseScenario, EditPreview, PreviewAgain,
                         ForgetChanges>;

}  // namespace grid_command

using GridCommand = grid_command::Any;

}  // namespace pathscope
