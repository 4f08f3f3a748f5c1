#pragma once

#include "app/ui/teach/homework_dialogs.h"
#include "app/ui/teach/lesson_editor.h"
#include "core/picture/slide.h"

namespace pathscope::ui {

/// The Lessons, Homework and Export menus, and the dialogs that they open.
class TeachMenus {
 public:
  void lessons_menu(Frame& frame, Popup& menu);
  void teach_menu(Frame& frame, Popup& menu, const GridModel& grid);
  void export_menu(Frame& frame, Popup& menu, const Workspace& workspace);
  void draw_dialogs(Frame& frame, const Workspace& workspace);

  LessonEditor editor;
  WorksheetDialog worksheet;
  MarkingDialog marking;

 private:
  SlideLayout layout_;
  std::uint64_t hunts_ = 0;  ///< Each hunt has the next seed, so that asking again finds another map.
};

}  // namespace pathscope::ui
