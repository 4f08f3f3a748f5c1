#include "app/ui/grid/map_editor.h"

#include "app/ui/kit/widgets.h"

namespace pathscope::ui {
namespace {

/// Zoomed out, S and G are drawn larger than their cells, and can be grabbed by all of that.
bool grabs(const Frame& frame, const MapView& view, Cell endpoint) {
  const ImVec2 pointer = ImGui::GetMousePos();
  return view.cell_at(pointer) == endpoint || length(pointer - view.centre(endpoint)) < frame.px(frame.finger ? 16 : 8);
}

bool grabs_an_end(const Frame& frame, const MapView& view, const GridModel& model) {
  return !model.is_driving() && (grabs(frame, view, model.problem().start) || grabs(frame, view, model.problem().goal));
}

/// Held to the canvas's edge, so that nothing is painted out of sight.
Cell cell_in_reach(const MapView& view, ImVec2 point) {
  const Rect reach = view.canvas;
  return view.cell_at({std::clamp(point.x, reach.min.x, reach.max.x), std::clamp(point.y, reach.min.y, reach.max.y)});
}

Shape shape_of(GridTool tool) {
  switch (tool) {
    case GridTool::Rectangle: return Shape::Rectangle;
    case GridTool::Block: return Shape::Block;
    case GridTool::Fill: return Shape::Fill;
    default: return Shape::Line;
  }
}

}  // namespace

std::optional<Cell> MapEditor::update(Frame& frame, const MapView& view, Camera& camera, const GridModel& model,
                                      const Brush& brush, bool selected) {
  const ImGuiIO& io = ImGui::GetIO();
  const Touch touched =
      touch(frame, "canvas", view.canvas,
            ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const Cell cell = view.cell_at(io.MousePos);
  pressed_ = touched.pressed && io.MouseClicked[ImGuiMouseButton_Left];
  if (touched.pressed) {
    begin_drag(frame, view, model, brush, selected);
  } else if (drag_ != Drag::None) {
    continue_drag(frame, view, camera);
  }
  if (drag_ == Drag::Shape && std::ranges::count(frame.input.keys, Key::Escape, &KeyPress::key) > 0) drag_ = Drag::None;
  if (drag_ != Drag::None && !touched.held) {
    if (drag_ == Drag::Shape) frame.emit(grid_command::Draw{stroke_});
    drag_ = Drag::None;
    frame.emit(grid_command::EndDrag{});
  }

  const bool wide = brush.size > 1 && brush.tool <= GridTool::Rectangle && touched.hovered && drag_ == Drag::None;
  if (wide) stroke_ = {Shape::Line, cell, cell, brush.ink, brush.size};
  previewing_ = wide || drag_ == Drag::Shape;

  if (!touched.hovered) return std::nullopt;
  if (io.MouseWheel != 0) camera.zoom(io.MousePos, std::pow(1.2F, io.MouseWheel));
  if (frame.input.pinch != 1) camera.zoom(io.MousePos, frame.input.pinch);
  if (!brush.paints() || grabs_an_end(frame, view, model)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return model.problem().grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

void MapEditor::begin_drag(Frame& frame, const MapView& view, const GridModel& model, const Brush& brush,
                           bool selected) {
  const ImGuiIO& io = ImGui::GetIO();
  const Cell cell = view.cell_at(io.MousePos);
  const bool left = io.MouseClicked[ImGuiMouseButton_Left];
  const bool inspects = io.KeyShift || brush.tool == GridTool::Inspect;
  last_point_ = io.MousePos;
  stroke_ = {shape_of(brush.tool), cell, cell, left ? brush.ink : kFree, brush.size};
  const bool pans = io.KeyCtrl || (brush.tool == GridTool::Pan && !frame.placing);
  if (io.MouseClicked[ImGuiMouseButton_Middle] || (left && pans)) {
    drag_ = Drag::Pan;
  } else if (frame.placing && left) {
    frame.emit(grid_command::PlaceEndpoint{cell});
  } else if (frame.predicting || (left && !selected && !inspects)) {
    return;
  } else if (left && inspects) {
    frame.emit(grid_command::Inspect{cell});
  } else if (left && grabs_an_end(frame, view, model)) {
    drag_ = grabs(frame, view, model.problem().start) ? Drag::Start : Drag::Goal;
  } else if (left && grabs(frame, view, model.problem().goal)) {
    frame.emit(command::Tell{refuse("G cannot be painted on or moved during a drive.")});
  } else if (brush.tool == GridTool::Fill) {
    frame.emit(grid_command::Draw{stroke_});
  } else if (brush.tool == GridTool::Pen || !brush.paints()) {
    drag_ = Drag::Paint;
    frame.emit(grid_command::Paint{{cell}, stroke_.terrain, stroke_.brush});
  } else {
    drag_ = Drag::Shape;
  }
}

void MapEditor::continue_drag(Frame& frame, const MapView& view, Camera& camera) {
  const std::vector<ImVec2>& path = frame.input.pointer_path;
  if (path.empty()) return;
  if (drag_ == Drag::Pan) {
    camera.pan(path.back() - last_point_);
  } else if (drag_ == Drag::Shape) {
    stroke_.to = cell_in_reach(view, path.back());
  } else if (drag_ == Drag::Start || drag_ == Drag::Goal) {
    using grid_command::Endpoint;
    if (view.canvas.contains(path.back()))
      frame.emit(grid_command::MoveEndpoint{drag_ == Drag::Start ? Endpoint::Start : Endpoint::Goal,
                                            view.cell_at(path.back())});
  } else {
    ImVec2 from = last_point_;
    grid_command::Paint line{{cell_in_reach(view, from)}, stroke_.terrain, stroke_.brush};
    for (const ImVec2 to : path) {
      if (!view.canvas.contains(from) && !view.canvas.contains(to)) {
        if (line.points.size() > 1) frame.emit(line);
        line.points.clear();
      }
      line.points.push_back(cell_in_reach(view, to));
      from = to;
    }
    if (line.points.size() > 1) frame.emit(line);
  }
  last_point_ = path.back();
}

void MapEditor::draw_preview(const Frame& frame, const MapView& view, const Grid& grid) const {
  if (!previewing_) return;
  const Theme& theme = frame.theme;
  const Clip canvas(view.canvas);
  const Clip map({view.origin, view.corner({grid.width(), grid.height()})});
  const Colour ink = stroke_.terrain == kWall ? theme.wall : stroke_.terrain == kFree ? theme.accent : theme.heavy;
  for (const CellBox& box : boxes_of(stroke_)) {
    const Rect rect{view.corner(box.least), view.corner(box.most + Cell{1, 1})};
    if (drag_ == Drag::Shape) {
      fill(rect.inset(-0.5F), blend(theme.ground, ink, stroke_.terrain == kFree ? 0.15F : 0.55F));
    } else {
      // The lining keeps it in sight among walls.
      outline(rect.inset(-frame.px(1)), theme.card, frame.px(4));
      outline(rect, ink, frame.px(2));
    }
  }
}

}  // namespace pathscope::ui
