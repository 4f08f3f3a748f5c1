#pragma once

#include "app/ui/grid/grid_toolbar.h"
#include "app/ui/run/queue_table.h"
#include "core/grid/figure/overview.h"

namespace pathscope::ui {

class GridPane {
 public:
  /// `toolbar` is what the shell has left of the pane's top row.
  void draw(Frame& frame, Rect toolbar, Rect body, const GridModel& model);
  /// Only the picture, for present mode.
  Link& present(Frame& frame, Rect rect, const GridModel& model);
  /// A key that the shell has no use for, while this pane is the active one.
  void press(Frame& frame, KeyPress key, const GridModel& model);
  static std::span<const KeyHelp> keys();

  const MapView& view(std::size_t lane = 0) const { return views_[lane]; }
  const Link& link() const { return link_; }

 private:
  void draw_lanes(Frame& frame, Rect body, const GridModel& model);
  void draw_lane(Frame& frame, Rect canvas, const GridModel& model, std::size_t lane);

  GridToolbar toolbar_;
  Camera camera_;
  std::array<MapEditor, kMostRacers> editors_;
  std::array<MapView, kMostRacers> views_;
  std::vector<Overview> overviews_;
  Link link_;
};

}  // namespace pathscope::ui
