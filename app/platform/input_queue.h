#pragma once

#include <array>
#include <deque>
#include <filesystem>

#include "app/ui/kit/input.h"

struct GLFWwindow;

namespace pathscope {

/// Collects GLFW's events and hands them on in order, at most one click or edit key a frame. ImGui only samples the
/// mouse and keys once a frame, so on a slow frame it would lose quick taps and place clicks where the pointer
/// went afterwards.
class InputQueue {
 public:
  /// Takes over the window's callbacks and user pointer.
  explicit InputQueue(GLFWwindow* window);
  InputQueue(const InputQueue&) = delete;
  InputQueue(InputQueue&&) = delete;
  InputQueue& operator=(const InputQueue&) = delete;
  InputQueue& operator=(InputQueue&&) = delete;
  ~InputQueue();

  /// Whether anything has happened that has not been handed on.
  bool pending() const { return !events_.empty(); }
  /// Between the GLFW back end's NewFrame and ImGui's.
  ui::FrameInput feed();
  std::vector<std::filesystem::path> take_dropped_files();

 private:
  struct Event {
    enum class Kind : std::uint8_t { Move, Leave, Button, Wheel, Key, Character, Redraw };

    Kind kind = Kind::Redraw;
    ImVec2 vector;
    int code = 0;
    int scancode = 0;
    int action = 0;
    int modifiers = 0;
  };

  static void push(GLFWwindow* window, const Event& event);
  /// Returns whether more may follow in the same frame.
  bool hand_on(const Event& event, ui::FrameInput& input);

  GLFWwindow* window_;
  std::deque<Event> events_;
  std::vector<std::filesystem::path> dropped_;
  ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
  bool inside_ = false;
  std::array<bool, 3> buttons_{};
};

}  // namespace pathscope
