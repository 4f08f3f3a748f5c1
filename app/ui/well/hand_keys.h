#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/popups.h"
#include "app/ui/well/fields.h"

namespace pathscope::ui {

/// Hands the frame's keys to a game by hand that is being played, and pauses it once the keyboard is needed elsewhere.
void forward_hand_keys(Frame& frame, const Workspace& workspace);

/// "Left, Right: move. Up, X: turn…", as they are bound now.
std::string key_legend(const Preferences& preferences, TurnRules rules);

/// The dialog for the timing and the keys of games by hand.
class HandSettings {
 public:
  void open() { opening_ = true; }
  void draw(Frame& frame, const Preferences& preferences);

 private:
  void timing_rows(Frame& frame, Popup& dialog, Preferences& preferences);
  void key_rows(Frame& frame, Popup& dialog, Preferences& preferences);

  bool opening_ = false;
  Fields fields_;
  std::optional<HandButton> rebinding_;  ///< It takes the next key that is pressed.
};

}  // namespace pathscope::ui
