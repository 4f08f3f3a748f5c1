#pragma once

#include <imgui.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace pathscope::ui {

/// A key that types a character has that character's code: key_of('z').
enum class Key : std::uint16_t {
  Space = ' ',
  Left = 256,
  Right,
  Up,
  Down,
  Home,
  End,
  PageUp,
  PageDown,
  Tab,
  Enter,
  Escape,
  Delete,
  Backspace,  ///< Panels are told Delete.
  F1,
  F5,
  F11,
  Shift,  ///< Only in a KeyChange.
};
constexpr Key key_of(char lower_case) { return static_cast<Key>(lower_case); }

struct KeyPress {
  Key key = Key::Space;
  bool ctrl = false;
  bool shift = false;

  bool operator==(const KeyPress&) const = default;
};

/// A key going down or up, for what depends on how long it is held.
struct KeyChange {
  Key key = Key::Space;
  bool down = false;
  double seconds_ago = 0;
};

/// What ImGui's once-a-frame sampling would lose.
struct FrameInput {
  std::vector<KeyPress> keys;  ///< Repeats included.
  /// All since the last frame, whereas `keys` come a frame at a time.
  std::vector<KeyChange> key_changes;
  /// Every place the pointer passed through since the last frame.
  std::vector<ImVec2> pointer_path;
  /// How far down a finger has moved since the last frame, if it began in one of the frame's `swipe_areas`.
  float swipe = 0;
  /// How many times further apart two fingers are than in the last frame. They also hold the middle button.
  float pinch = 1;
  /// A finger rests at the pointer, which asks for a tip and presses nothing.
  bool long_press = false;
};

/// A line of the F1 help.
struct KeyHelp {
  std::string_view keys;
  std::string_view action;
};

}  // namespace pathscope::ui
