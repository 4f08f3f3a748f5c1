#pragma once

#include <array>
#include <cfloat>
#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <variant>

#include "app/ui/kit/input.h"

namespace pathscope {

namespace input {

struct Move {
  ImVec2 to;
};
struct Leave {};
struct Button {
  int number = 0;  ///< Left, right, middle.
  bool down = false;
};
struct Wheel {
  float notches = 0;  ///< Away from the user.
};
/// A press, a repeat or a release, with the modifiers as they are after it.
struct Key {
  std::optional<ui::Key> key;  ///< Nothing for a modifier, or a key that the program has no use for.
  bool down = false;
  bool ctrl = false;
  bool shift = false;
};
struct Character {
  char32_t code = 0;
};
struct Text {
  std::string utf8;
};
struct Redraw {};
// These come from Gestures, and are as in ui::FrameInput.
struct Swipe {
  float down = 0;
};
struct Pinch {
  float factor = 1;
};
struct LongPress {
  bool held = false;
};

using Event = std::variant<Move, Leave, Button, Wheel, Key, Character, Text, Redraw, Swipe, Pinch, LongPress>;

}  // namespace input

/// Collects events and hands them on in order, at most one click or edit key a frame. ImGui only samples the mouse
/// and keys once a frame, so on a slow frame it would lose quick taps and place clicks where the pointer went
/// afterwards.
class InputQueue {
 public:
  void push(const input::Event& event);
  /// Whether anything has happened that has not been handed on.
  bool pending() const { return !events_.empty(); }
  /// Whether a button is down, or a press or release has yet to be handed on.
  bool clicking() const;
  /// Before ImGui's NewFrame.
  ui::FrameInput feed();

 private:
  /// What has been handed on for one frame.
  struct Batch {
    ui::FrameInput input;
    float wheel = 0;
    bool typed = false;
  };

  static bool must_wait(const input::Event& event, const Batch& batch);
  // Each returns whether more may follow in the same frame.
  bool hand_on(const input::Event& event, Batch& batch);
  static bool hand_on_key(const input::Key& event, Batch& batch);

  std::deque<input::Event> events_;
  std::vector<std::pair<ui::KeyChange, std::chrono::steady_clock::time_point>> key_changes_;
  bool shift_ = false;
  ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
  bool inside_ = false;
  bool long_press_ = false;
  std::array<bool, 3> buttons_{};
};

}  // namespace pathscope
