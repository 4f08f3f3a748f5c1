#pragma once

#include "app/ui/run/settings_form.h"
#include "app/ui/well/measure_dialogs.h"
#include "app/ui/well/play_menu.h"
#include "app/ui/well/well_editor.h"

namespace pathscope::ui {

/// What the toolbar's menus work on, and where they open so as not to cover the well.
struct WellMenus {
  SettingsForm& form;
  WellEditor& editor;
  MeasureDialogs& dialogs;
  const PlayMenu& play;
  const Handling& handling;
  FormDock& dock;
  /// For the short ones. Without it, they go to the dock too.
  std::optional<Rect> aside;
};

/// The search, the rules and the piece; as many of Attack, Autoplay and Race as fit; and a menu with the rest.
void well_toolbar(Frame& frame, Rect rect, const WellModel& model, const WellMenus& menus);
WellCommand toggle_autoplay(const WellModel& model);

/// These put what is on show on the clipboard, as a fumen.
void copy_well(Frame& frame, const WellModel& model);
void copy_plan(Frame& frame, const WellModel& model);
void copy_items(Frame& frame, Popup& menu, const WellModel& model);

}  // namespace pathscope::ui
