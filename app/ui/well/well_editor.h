#pragma once

#include "app/model/well/well_model.h"
#include "app/ui/kit/frame.h"
#include "app/ui/well/well_view.h"

namespace pathscope::ui {

enum class WellTool : std::uint8_t { Target, Fill, Erase };

/// Turns the pointer on the well into commands.
class WellEditor {
 public:
  /// Returns the placement that a click would make the target.
  std::optional<Placement> update(Frame& frame, const WellView& view, const WellModel& model, WellTool tool);

 private:
  enum class Drag : std::uint8_t { None, Fill, Erase, Piece };

  void continue_drag(Frame& frame, const WellView& view, const WellDocument& document);
  Placement candidate(const WellView& view, const WellModel& model);

  Drag drag_ = Drag::None;
  Square last_square_;
  Square grip_;  ///< From the pose to the square by which the piece is held.
  /// Which of the placements over `wheel_square_` the wheel has turned to.
  int wheel_turns_ = 0;
  Square wheel_square_;
};

}  // namespace pathscope::ui
