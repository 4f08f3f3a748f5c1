#include "app/ui/well/well_editor.h"

#include "app/ui/kit/widgets.h"

namespace pathscope::ui {

std::optional<Placement> WellEditor::update(Frame& frame, const WellView& view, const WellModel& model, WellTool tool) {
  const ImGuiIO& io = ImGui::GetIO();
  const WellDocument& document = model.document();
  const Touch touched =
      touch(frame, "canvas", view.bounds(), ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const Square square = view.square_at(io.MousePos);
  const bool on_piece = touched.hovered && std::ranges::count(cells_of(document.piece, document.from), square) > 0;
  const bool aiming = touched.hovered && tool == WellTool::Target && !on_piece && drag_ == Drag::None;
  const std::optional<Placement> pointed = aiming ? std::optional(candidate(view, model)) : std::nullopt;

  if (touched.pressed) {
    last_square_ = square;
    if (io.MouseClicked[ImGuiMouseButton_Right]) {
      drag_ = Drag::Erase;
    } else if (on_piece) {
      drag_ = Drag::Piece;
      grip_ = {square.x - document.from.x, square.y - document.from.y};
    } else if (pointed) {
      frame.emit(well_command::SetTarget{*pointed});
    } else {
      drag_ = tool == WellTool::Fill ? Drag::Fill : Drag::Erase;
    }
    if (drag_ == Drag::Fill || drag_ == Drag::Erase) frame.emit(well_command::Paint{{square}, drag_ == Drag::Fill});
  } else if (drag_ != Drag::None) {
    continue_drag(frame, view, document);
  }
  if (drag_ != Drag::None && !touched.held) {
    drag_ = Drag::None;
    frame.emit(well_command::EndDrag{});
  }

  if (on_piece) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (on_piece && io.MouseWheel != 0) frame.emit(well_command::TurnPiece{io.MouseWheel < 0 ? 1 : -1});
  return pointed;
}

void WellEditor::continue_drag(Frame& frame, const WellView& view, const WellDocument& document) {
  if (frame.input.pointer_path.empty()) return;
  well_command::Paint stroke{{last_square_}, drag_ == Drag::Fill};
  for (const ImVec2 point : frame.input.pointer_path) stroke.points.push_back(view.square_at(point));
  last_square_ = stroke.points.back();
  // Nothing goes into rows that are out of sight.
  if (drag_ == Drag::Piece) {
    const Pose pose{last_square_.x - grip_.x, last_square_.y - grip_.y, document.from.turn};
    if (cells_of(document.piece, pose).front().y >= view.top_row) frame.emit(well_command::MovePiece{pose});
  } else {
    for (Square& point : stroke.points) point.y = std::max(point.y, view.top_row);
    frame.emit(stroke);
  }
}

Placement WellEditor::candidate(const WellView& view, const WellModel& model) {
  const ImGuiIO& io = ImGui::GetIO();
  const Square square = view.square_at(io.MousePos);
  if (std::exchange(wheel_square_, square) != square) wheel_turns_ = 0;
  wheel_turns_ -= static_cast<int>(std::round(io.MouseWheel));
  const ImVec2 place = view.place_at(io.MousePos);
  const std::vector<Placement> choices = model.analysis().pointed_at(place.x, place.y);
  const auto count = static_cast<int>(choices.size());
  return choices[static_cast<std::size_t>((wheel_turns_ % count + count) % count)];
}

}  // namespace pathscope::ui
