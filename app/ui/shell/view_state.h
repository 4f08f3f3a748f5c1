#pragma once

#include "app/ui/grid/grid_pane.h"
#include "app/ui/teach/teach_menus.h"
#include "app/ui/well/well_pane.h"

namespace pathscope::ui {

/// How the window is arranged and what its panels remember, as against what it shows.
struct ViewState {
  GridPane grid;
  WellPane well;
  TeachMenus teach;

  bool presenting = false;
  /// The active pane fills the window.
  bool one_pane = false;
  /// The grid's share of the width.
  float divider = 0.615F;
  bool wants_help = false;
};

}  // namespace pathscope::ui
