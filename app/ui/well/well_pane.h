#pragma once

#include "app/ui/run/pane_view.h"
#include "app/ui/run/search_tree_panel.h"
#include "app/ui/run/settings_form.h"
#include "app/ui/well/hand_keys.h"
#include "app/ui/well/measure_dialogs.h"
#include "app/ui/well/play_menu.h"
#include "app/ui/well/well_editor.h"
#include "app/ui/well/well_places.h"

namespace pathscope::ui {

enum class WellTab : std::uint8_t { Plan, Edit, Ai, Game, Poses, Keys };

class WellPane final : public PaneView {
 public:
  std::string_view title() const override { return tr("Well"); }
  void draw(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace) override;
  void present(Frame& frame, Rect rect, const Workspace& workspace) override;
  TransportView transport(const Workspace& workspace) const override;
  void draw_dialogs(Frame& frame, const Workspace& workspace) override;
  bool holds_key(KeyPress key, const Workspace& workspace) const override;
  void add_menu_items(Frame& frame, MenuPart part, Popup& menu, const Workspace& workspace) override;
  void press(Frame& frame, KeyPress key, const Workspace& workspace) override;
  std::span<const KeyHelp> keys() const override;
  std::string_view keys_heading() const override { return tr("In the well"); }
  bool has_pages(const Workspace& workspace) const override;
  Link& link() override { return focus_.link; }

  const WellView& view() const { return view_; }
  WellTab tab() const { return tab_; }
  const WellFocus& focus() const { return focus_; }

 private:
  void follow(const WellModel& model);
  void show(Frame& frame, WellTab tab, const WellModel& model);
  void open_search(Frame& frame);
  void draw_lanes(Frame& frame, Rect area, const WellModel& model);
  void draw_tabs(Frame& frame, const WellPlaces& places, const WellModel& model);
  /// Cuts the sentence off the bottom of `above`, and draws the transport in its place.
  void draw_narration(Frame& frame, Rect transport, Rect& above, const WellModel& model);
  void draw_beside_form(Frame& frame, Rect rect, const WellModel& model);
  void draw_beside_tree(Frame& frame, Rect rect, const WellModel& model);
  void draw_panel(Frame& frame, Column& column, bool with_table, const WellModel& model);
  void draw_table(Frame& frame, Column& column, float reserved, const WellModel& model);
  void draw_panels(Frame& frame, WellPlaces places, const WellModel& model);
  void draw_poses(Frame& frame, const WellPlaces& places, const WellModel& model);
  void draw_one_pose_map(Frame& frame, const WellPlaces& places, const WellModel& model);
  /// Returns whether the key was for a game by hand, or to start one.
  bool press_for_play(Frame& frame, KeyPress key, const WellModel& model) const;
  bool press_on_waypoint(Frame& frame, KeyPress key, const WellModel& model);

  WellTab tab_ = WellTab::Plan;
  /// The pose map on show, on a screen with room for only one.
  Turn turn_shown_ = Turn::Spawn;
  SettingsForm settings_form_;
  WellEditor editor_;
  MeasureDialogs dialogs_;
  PlayMenu play_menu_;
  HandSettings hand_settings_;
  SearchTreePanel tree_;
  WellView view_;
  WellFocus focus_;
  // As last seen, to bring up the tab that shows a change.
  bool was_autoplaying_ = false;
  std::shared_ptr<const OpenFumen> fumen_;
};

}  // namespace pathscope::ui
