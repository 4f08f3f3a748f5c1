#pragma once

#include "app/platform/input_queue.h"

namespace pathscope {

/// Under X11, GLFW reports even the keys that an input method has taken, so a Backspace meant for a syllable would also
/// erase from the field. It does not say that one is being composed, but letters that type nothing do.
class Composition {
 public:
  /// Whether a key that goes down in a text field is the input method's.
  bool takes(ui::Key key) {
    const bool letter = key >= ui::key_of('a') && key <= ui::key_of('z');
    if (letter) ++letters_;
    if (letter || letters_ == 0) return false;
    if (key == ui::Key::Backspace) --letters_;
    if (key == ui::Key::Enter || key == ui::Key::Escape) end();
    return true;
  }
  /// When a character is typed, or the mouse is pressed.
  void end() { letters_ = 0; }

 private:
  int letters_ = 0;
};

}  // namespace pathscope
