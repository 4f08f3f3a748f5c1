#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/popups.h"

namespace pathscope::ui {

/// The dialog for a scene's title, notes and stops. Each change takes effect at once.
class LessonEditor {
 public:
  /// With `add_stop`, it opens on a new stop that shows what the active pane does now.
  void open(bool add_stop) {
    opening_ = true;
    adding_ = add_stop;
  }
  void draw(Frame& frame, const Workspace& workspace);

 private:
  bool add_stop(const Workspace& workspace);
  void stop_list(Frame& frame, Rect rect);
  bool stop_form(Frame& frame, Popup& dialog, const Workspace& workspace);

  bool opening_ = false;
  bool adding_ = false;
  bool focus_caption_ = false;
  Lesson lesson_;
  std::size_t chosen_ = 0;
  std::optional<std::size_t> reveal_;
};

}  // namespace pathscope::ui
