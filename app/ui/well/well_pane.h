#pragma once

#include "app/ui/kit/popups.h"
#include "app/ui/run/queue_table.h"
#include "app/ui/well/well_editor.h"

namespace pathscope::ui {

class WellPane {
 public:
  /// `toolbar` is what the shell has left of the pane's top row.
  void draw(Frame& frame, Rect toolbar, Rect body, const WellModel& model);
  /// A key that the shell has no use for, while this pane is the active one.
  void press(Frame& frame, KeyPress key, const WellModel& model);
  static std::span<const KeyHelp> keys();
  /// This pane's own part of the File menu.
  static void file_menu(Frame& frame, Popup& menu, const WellModel& model);

  const WellView& view() const { return view_; }
  const Link& link() const { return link_; }

 private:
  void draw_toolbar(Frame& frame, Rect rect, const WellDocument& document);

  WellTool tool_ = WellTool::Target;
  WellEditor editor_;
  WellView view_;
  Link link_;
};

}  // namespace pathscope::ui
