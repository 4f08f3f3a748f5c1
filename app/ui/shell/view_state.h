#pragma once

namespace pathscope::ui {

/// How the window is arranged, as against what it shows.
struct ViewState {
  bool dark = false;
  /// The active pane fills the window.
  bool one_pane = false;
  /// The grid's share of the width.
  float divider = 0.615F;
  bool wants_help = false;
};

}  // namespace pathscope::ui
