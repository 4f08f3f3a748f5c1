#pragma once

#include "app/ui/run/pane_view.h"
#include "app/ui/run/settings_form.h"
#include "app/ui/well/measure_dialogs.h"
#include "app/ui/well/well_editor.h"

namespace pathscope::ui {

enum class WellTab : std::uint8_t { Plan, Edit, Ai, Game };

class WellPane final : public PaneView {
 public:
  std::string_view title() const override { return "Well"; }
  void draw(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace) override;
  void present(Frame& frame, Rect rect, const Workspace& workspace) override;
  void add_menu_items(Frame& frame, MenuPart part, Popup& menu, const Workspace& workspace) override;
  void press(Frame& frame, KeyPress key, const Workspace& workspace) override;
  std::span<const KeyHelp> keys() const override;
  std::string_view keys_heading() const override { return "In the well"; }
  bool has_pages(const Workspace& workspace) const override;
  Link& link() override { return focus_.link; }

  const WellView& view() const { return view_; }
  WellTab tab() const { return tab_; }

 private:
  void follow(const WellModel& model);
  void show(Frame& frame, WellTab tab, const WellModel& model);
  void open_search(Frame& frame);
  void draw_lanes(Frame& frame, Rect area, const WellModel& model);
  void draw_tabs(Frame& frame, Rect row, const WellModel& model);
  void draw_panels(Frame& frame, Rect side, std::optional<Rect> table, const WellModel& model);
  bool press_on_waypoint(Frame& frame, KeyPress key, const WellModel& model);

  WellTab tab_ = WellTab::Plan;
  WellTool tool_ = WellTool::Point;
  SettingsForm settings_form_;
  WellEditor editor_;
  MeasureDialogs dialogs_;
  WellView view_;
  WellFocus focus_;
  // As last seen, to bring up the tab that shows a change.
  bool was_autoplaying_ = false;
  std::shared_ptr<const OpenFumen> fumen_;
};

}  // namespace pathscope::ui
