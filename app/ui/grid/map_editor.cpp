#include "app/ui/grid/map_editor.h"

#include "app/ui/kit/widgets.h"

namespace pathscope::ui {

std::optional<Cell> MapEditor::update(Frame& frame, const MapView& view, Camera& camera, const GridProblem& problem,
                                      GridTool tool) {
  const ImGuiIO& io = ImGui::GetIO();
  const Touch touched =
      touch(frame, "canvas", view.canvas,
            ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const Cell cell = view.cell_at(io.MousePos);
  // Zoomed out, S and G are drawn larger than their cells, and can be grabbed by all of that.
  const auto grabs = [&](Cell endpoint) {
    return cell == endpoint || length(io.MousePos - view.centre(endpoint)) < frame.px(8);
  };

  if (touched.pressed) {
    last_point_ = io.MousePos;
    if (io.MouseClicked[ImGuiMouseButton_Middle] || (io.MouseClicked[ImGuiMouseButton_Left] && io.KeyCtrl)) {
      drag_ = Drag::Pan;
    } else if (io.MouseClicked[ImGuiMouseButton_Right]) {
      drag_ = Drag::Erase;
    } else if (grabs(problem.start) || grabs(problem.goal)) {
      drag_ = grabs(problem.start) ? Drag::Start : Drag::Goal;
    } else {
      drag_ = tool == GridTool::Wall ? Drag::Paint : Drag::Erase;
    }
    if (drag_ == Drag::Paint || drag_ == Drag::Erase)
      frame.emit(grid_command::Paint{{cell}, drag_ == Drag::Paint ? kWall : kFree});
  } else if (drag_ != Drag::None) {
    continue_drag(frame, view, camera);
  }
  if (drag_ != Drag::None && !touched.held) {
    drag_ = Drag::None;
    frame.emit(grid_command::EndDrag{});
  }

  if (!touched.hovered) return std::nullopt;
  if (io.MouseWheel != 0) camera.zoom(view, io.MousePos, std::pow(1.2F, io.MouseWheel));
  if (grabs(problem.start) || grabs(problem.goal)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return problem.grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

void MapEditor::continue_drag(Frame& frame, const MapView& view, Camera& camera) {
  const std::vector<ImVec2>& path = frame.input.pointer_path;
  if (path.empty()) return;
  if (drag_ == Drag::Pan) {
    camera.pan(path.back() - last_point_);
  } else if (drag_ == Drag::Start || drag_ == Drag::Goal) {
    using grid_command::Endpoint;
    if (view.canvas.contains(path.back()))
      frame.emit(grid_command::MoveEndpoint{drag_ == Drag::Start ? Endpoint::Start : Endpoint::Goal,
                                            view.cell_at(path.back())});
  } else {
    // The stroke is held to the canvas's edge, so that nothing is painted out of sight.
    const Rect reach = view.canvas;
    const auto cell_at = [&](ImVec2 point) {
      return view.cell_at(
          {std::clamp(point.x, reach.min.x, reach.max.x), std::clamp(point.y, reach.min.y, reach.max.y)});
    };
    ImVec2 from = last_point_;
    grid_command::Paint stroke{{cell_at(from)}, drag_ == Drag::Paint ? kWall : kFree};
    for (const ImVec2 to : path) {
      if (!reach.contains(from) && !reach.contains(to)) {
        if (stroke.points.size() > 1) frame.emit(stroke);
        stroke.points.clear();
      }
      stroke.points.push_back(cell_at(to));
      from = to;
    }
    if (stroke.points.size() > 1) frame.emit(stroke);
  }
  last_point_ = path.back();
}

}  // namespace pathscope::ui
