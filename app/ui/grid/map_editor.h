#pragma once

#include "app/model/grid/grid_model.h"
#include "app/ui/grid/camera.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

enum class GridTool : std::uint8_t { Pen, Line, Rectangle, Block, Fill, Inspect, Pan };

inline constexpr std::array kBrushSizes{1, 2, 3, 5, 9, 17, 33, kLargestBrush};

/// What the left button does on the map. The right button does the same with free ground for ink.
struct Brush {
  GridTool tool = GridTool::Pen;
  Terrain ink = kWall;
  int size = 1;

  void take_pen(Terrain with) {
    tool = GridTool::Pen;
    ink = with;
  }
  /// A shape keeps a weight, but not the eraser's ink.
  void take(GridTool other) {
    tool = other;
    if (ink == kFree) ink = kWall;
  }
  bool paints() const { return tool < GridTool::Inspect; }
  bool is_pen(Terrain with) const { return tool == GridTool::Pen && ink == with; }
};

/// Turns the pointer on the map into commands and camera moves.
class MapEditor {
 public:
  /// Returns the cell under the pointer, if it is on the map. In a racer's lane that is not `selected`, the left
  /// button only selects it, and edits nothing. During a drive S and G stay where they are.
  std::optional<Cell> update(Frame& frame, const MapView& view, Camera& camera, const GridModel& model,
                             const Brush& brush, bool selected);
  /// Over the map: the shape being dragged out, or the size of a wide brush.
  void draw_preview(const Frame& frame, const MapView& view, const Grid& grid) const;
  /// Whether the left button went down in this frame.
  bool pressed() const { return pressed_; }

 private:
  enum class Drag : std::uint8_t { None, Paint, Shape, Start, Goal, Pan };

  void begin_drag(Frame& frame, const MapView& view, const GridModel& model, const Brush& brush, bool selected);
  void continue_drag(Frame& frame, const MapView& view, Camera& camera);

  Drag drag_ = Drag::None;
  Stroke stroke_;
  bool previewing_ = false;
  bool pressed_ = false;
  ImVec2 last_point_;
};

}  // namespace pathscope::ui
