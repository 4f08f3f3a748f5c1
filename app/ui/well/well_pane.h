#pragma once

#include "app/ui/kit/popups.h"
#include "app/ui/well/measure_dialogs.h"
#include "app/ui/well/well_editor.h"

namespace pathscope::ui {

enum class WellTab : std::uint8_t { Plan, Edit, Ai, Game };

class WellPane {
 public:
  /// `toolbar` is what the shell has left of the pane's top row.
  void draw(Frame& frame, Rect toolbar, Rect body, const WellModel& model);
  /// Only the pictures and the waypoints, for present mode.
  Link& present(Frame& frame, Rect rect, const WellModel& model);
  /// A key that the shell has no use for, while this pane is the active one.
  void press(Frame& frame, KeyPress key, const WellModel& model);
  static std::span<const KeyHelp> keys();
  /// This pane's own part of the File menu.
  static void file_menu(Frame& frame, Popup& menu, const WellModel& model);

  const WellView& view() const { return view_; }
  const Link& link() const { return focus_.link; }
  WellTab tab() const { return tab_; }

 private:
  void follow(const WellModel& model);
  void show(Frame& frame, WellTab tab, const WellModel& model);
  void open_search(Frame& frame);
  void draw_tabs(Frame& frame, Rect row, const WellModel& model);
  void draw_panels(Frame& frame, Rect side, std::optional<Rect> table, const WellModel& model);
  bool press_on_waypoint(Frame& frame, KeyPress key, const WellModel& model);

  WellTab tab_ = WellTab::Plan;
  WellTool tool_ = WellTool::Point;
  WellEditor editor_;
  MeasureDialogs dialogs_;
  WellView view_;
  WellFocus focus_;
  // As last seen, to bring up the tab that shows a change.
  bool was_autoplaying_ = false;
  std::shared_ptr<const OpenFumen> fumen_;
};

}  // namespace pathscope::ui
