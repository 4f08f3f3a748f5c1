#pragma once

#include "app/model/workspace.h"
#include "app/ui/shell/file_picker.h"
#include "app/ui/shell/question_dialog.h"
#include "app/ui/shell/view_state.h"

namespace pathscope::ui {

/// The whole window: a menu bar and two panes, or one pane and a switch where there is no room for both.
class Shell {
 public:
  /// Before ImGui's NewFrame. `display_scale` is what the system asks for, and `density` the pixels per window
  /// coordinate. Returns true if the font atlas has changed and must be uploaded again.
  bool prepare(const Preferences& preferences, ImVec2 window_size, float display_scale, float density,
               bool finger = false);
  FrameOutput draw(const Workspace& workspace, const FrameInput& input, DrawLog* log = nullptr);

  /// From now on it shows only the active pane's picture and its transport, as a part of another page.
  void embed() { embedded_ = true; }

  float scale() const { return scale_; }
  const ViewState& view() const { return view_; }

 private:
  void press_keys(Frame& frame, const Workspace& workspace);
  void draw_embedded(Frame& frame, Rect page, const Workspace& workspace);
  void draw_panes(Frame& frame, Rect page, const Workspace& workspace);
  void draw_pane(Frame& frame, Rect card, Pane pane, const Workspace& workspace);
  void draw_title(Frame& frame, Rect& toolbar, Pane pane, const Workspace& workspace);
  void take_guess(Frame& frame, Pane pane) const;

  ViewState view_;
  Fonts fonts_;
  float scale_ = 0;
  float density_ = 0;
  float least_text_ = 0;
  bool finger_ = false;
  bool embedded_ = false;

  FilePicker picker_;
  QuestionDialog question_;
  std::optional<FileRequest> next_request_;
};

/// The least size of text in CSS pixels. With a mouse, a user who asks for smaller text gets it smaller still.
inline constexpr float kLeastTextForAFinger = 14;
inline constexpr float kLeastTextForAMouse = 11;

/// The display's scale, raised in a large window so that a projector gets large type. The user's text size then
/// multiplies it, as far as one pane still fits. A small window changes the layout, and never shrinks the text.
float layout_scale(ImVec2 window_size, float display_scale, float text_size = 1, bool presenting = false);

}  // namespace pathscope::ui
