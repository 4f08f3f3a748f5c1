#pragma once

#include <chrono>
#include <memory>

#include "app/model/workspace.h"
#include "app/platform/input_queue.h"
#include "app/render/cell_renderer.h"
#include "app/ui/shell/shell.h"

namespace pathscope {

struct WindowError {
  bool no_display = false;
  std::string message;
};

/// The desktop window, and the loop that joins it to a workspace.
class Window {
 public:
  /// Without a size, it takes one that suits the monitor.
  static tl::expected<std::unique_ptr<Window>, WindowError> open(Workspace& workspace, std::optional<Cell> size = {});

  Window(GLFWwindow* window, Workspace& workspace, std::unique_ptr<CellRenderer> renderer);
  Window(const Window&) = delete;
  Window(Window&&) = delete;
  Window& operator=(const Window&) = delete;
  Window& operator=(Window&&) = delete;
  ~Window();

  void run();
  /// One turn of the loop: sleeps until something happens, for at most `seconds`, and draws if anything did.
  /// Returns whether it drew.
  bool turn(double seconds);

  /// Takes in new events, and says whether there is anything to draw without waiting.
  bool busy();

  GLFWwindow* handle() const { return window_; }
  const ui::Shell& shell() const { return shell_; }
  /// Of the last frame drawn.
  const ui::FrameOutput& output() const { return output_; }

 private:
  using Clock = std::chrono::steady_clock;

  void draw();
  void work();
  void set_full_screen(bool wanted);
  void wake_in(std::optional<double> seconds);

  GLFWwindow* window_;
  Workspace& workspace_;
  std::unique_ptr<CellRenderer> renderer_;
  std::unique_ptr<InputQueue> input_;
  ui::Shell shell_;
  ui::FrameOutput output_;
  /// Where the window was before it filled the screen.
  Cell corner_;
  Cell size_;
  /// ImGui takes a few frames to settle after any change.
  int frames_owed_;
  std::optional<Clock::time_point> alarm_;
  Clock::time_point last_frame_ = Clock::now();
};

}  // namespace pathscope
