#pragma once

#include "core/explain/traps.h"
#include "core/grid/figure/cell_shades.h"
#include "core/grid/figure/map_layout.h"
#include "core/grid/figure/overview.h"
#include "core/grid/search/reachable.h"
#include "core/picture/canvas.h"
#include "core/timeline/timeline.h"

namespace pathscope {

// The cell sizes, at the base scale, from which there is room for each detail.
inline constexpr float kRoomForArrows = 18;
inline constexpr float kRoomForFigures = 24;
inline constexpr float kRoomForGAndH = 64;

/// What one picture of a map shows. It owns nothing that it points to.
struct MapScene {
  const GridProblem* problem = nullptr;
  const Moment* moment = nullptr;        ///< Null for the map alone.
  const Diagnosis* diagnosis = nullptr;  ///< Null until it is known.
  const Trap* trap = nullptr;            ///< The one to name, if any.
  const Reachable* reachable = nullptr;  ///< Null unless the run is over and there is no path.
  Notation notation;
  GridLook look;
  bool labelled = true;    ///< With axes and the trap's name, which a lane of a race has no room for.
  bool hide_next = false;  ///< It must not give away which node comes next.
  bool zoomable = true;
  NodeId lit = NodeId::None;
  std::optional<Cell> inspected;
  /// The map before it was painted on, if it has been. Zoomed out, what differs from this is made to stand out.
  const Grid* unpainted = nullptr;
  int lanes = 1;  ///< How many pictures share the time of one of the window's frames.
};

/// Of the discs of S and G, which are larger than their cells when zoomed out.
float endpoint_radius(const Canvas& canvas, const MapLayout& view);
/// Whether the disc of S or G would cover any of an area.
bool meets_an_end(const Canvas& canvas, const MapLayout& view, const GridProblem& problem, Area area);
/// Whether the cells are large enough to have their figures written in them.
bool shows_figures(const Canvas& canvas, const MapLayout& view);

/// A run on its map, in two layers: the cells, and all that is drawn over them.
class MapFigure {
 public:
  /// The canvas, and all that the scene points to, must outlive it.
  MapFigure(Canvas& canvas, const MapLayout& view, const MapScene& scene);

  /// Brings the overview up to date by about so many tiles, and returns whether that was all of them.
  bool read_cells(Overview& overview, int most_tiles) const;
  /// Nothing if the map is out of view. `density` is how many pixels a unit of the figure will have.
  std::optional<CellView> cells(const Overview& overview, float density) const;
  /// The axes, figures, arrows, paths and traps, and S and G.
  void draw_over_cells() const;

 private:
  bool inks_way() const;
  std::optional<Colour> path_ink() const;

  Canvas& canvas_;
  MapLayout view_;
  MapScene scene_;  ///< In a drive, with the real map as it now is.
  CellShades shades_;
};

}  // namespace pathscope
