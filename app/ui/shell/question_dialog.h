#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/frame.h"

namespace pathscope::ui {

/// Puts the workspace's question to the user.
class QuestionDialog {
 public:
  void draw(Frame& frame, const Workspace& workspace);

 private:
  int shown_ = 0;
};

}  // namespace pathscope::ui
