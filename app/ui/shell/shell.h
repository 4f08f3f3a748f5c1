#pragma once

#include "app/model/workspace.h"
#include "app/ui/shell/file_picker.h"
#include "app/ui/shell/question_dialog.h"
#include "app/ui/shell/view_state.h"

namespace pathscope::ui {

/// The whole window: one fixed layout of a menu bar and two panes.
class Shell {
 public:
  /// Before ImGui's NewFrame. `display_scale` is what the system asks for, and `density` the pixels per window
  /// coordinate. Returns true if the font atlas has changed and must be uploaded again.
  bool prepare(const Preferences& preferences, ImVec2 window_size, float display_scale, float density);
  FrameOutput draw(const Workspace& workspace, const FrameInput& input);

  float scale() const { return scale_; }
  const ViewState& view() const { return view_; }

 private:
  void press_keys(Frame& frame, const Workspace& workspace);
  void draw_panes(Frame& frame, Rect page, const Workspace& workspace);
  void draw_pane(Frame& frame, Rect card, Pane pane, const Workspace& workspace);
  void take_guess(Frame& frame, Pane pane) const;

  ViewState view_;
  Fonts fonts_;
  float scale_ = 0;
  float density_ = 0;

  FilePicker picker_;
  QuestionDialog question_;
  std::optional<FileRequest> next_request_;
};

/// The display's scale, raised in a large window so that a projector gets large type, and lowered in one too small
/// for the layout. The user's text size then multiplies it, as far as one pane still fits.
float layout_scale(ImVec2 window_size, float display_scale, float text_size = 1, bool presenting = false);

}  // namespace pathscope::ui
