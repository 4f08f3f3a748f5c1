#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/model/workspace.h"
#include "app/platform/gestures.h"
#include "app/platform/input_queue.h"
#include "app/render/cell_renderer.h"
#include "app/ui/shell/shell.h"
#include "core/base/deferred_free.h"

namespace pathscope {

struct Screen {
  ImVec2 size;  ///< In the coordinates of the pointer.
  Surface surface;
  float display_scale = 1;  ///< How much larger than at 96 dots an inch the system wants things, in those coordinates.
  bool finger = false;      ///< It is worked by touch.
};

/// What the desktop and the browser share: when a frame is owed, and the making of one. It owns ImGui's context, and
/// needs OpenGL's to be current.
class FrameLoop {
 public:
  /// `page` is the address that copied links point to.
  FrameLoop(Workspace& workspace, std::unique_ptr<CellRenderer> renderer, std::string page);
  FrameLoop(const FrameLoop&) = delete;
  FrameLoop(FrameLoop&&) = delete;
  FrameLoop& operator=(const FrameLoop&) = delete;
  FrameLoop& operator=(FrameLoop&&) = delete;
  ~FrameLoop();

  void push(const input::Event& event);
  /// What a finger did `age` seconds ago. Returns whether that ended a tap.
  bool touch(int id, Finger::Phase phase, ImVec2 at, double age = 0);
  /// For a touch screen that the system reports as a mouse: its left button is taken for a finger.
  void take_mouse_for_finger(bool wanted) { mouse_is_finger_ = wanted; }
  bool input_pending() const { return input_.pending(); }
  /// Has a command applied before the next frame.
  void post(Command command) { posted_.push_back(std::move(command)); }

  /// Whether there is anything to do without waiting.
  bool busy() const { return working_ || !deferred_free_.empty() || owes_a_frame(); }
  /// Until the next turn is due, unless something happens first; nothing if none will be.
  std::optional<double> seconds_to_next() const;
  /// If a frame is due: does a little work, draws, applies what the panels asked for, and returns true. Otherwise it
  /// gets on with any long work.
  bool turn(const Screen& screen);

  void embed() { shell_.embed(); }
  const ui::Shell& shell() const { return shell_; }
  /// Of the last frame drawn.
  const ui::FrameOutput& output() const { return output_; }

 private:
  using Clock = std::chrono::steady_clock;

  bool owes_a_frame() const { return frames_owed_ > 0 || input_.pending() || !posted_.empty(); }
  void work_until(Clock::time_point deadline);
  void draw(const Screen& screen);
  void copy_link(ui::LinkTo target);
  void wake_in(std::optional<double> seconds);

  DeferredFree deferred_free_;
  Workspace& workspace_;
  std::unique_ptr<CellRenderer> renderer_;
  InputQueue input_;
  Gestures gestures_{input_};
  bool mouse_is_finger_ = false;
  ImVec2 mouse_;
  bool finger_ = false;  ///< How the window is laid out, which never changes in the middle of a click.
  float display_scale_ = 1;
  std::vector<Command> posted_;
  ui::Shell shell_;
  ui::FrameOutput output_;
  /// ImGui takes a few frames to settle after any change.
  int frames_owed_;
  bool working_ = false;
  bool just_worked_ = false;  ///< The last turn drew nothing, so a frame that shows its progress need do no more.
  std::optional<Clock::time_point> alarm_;
  Clock::time_point last_frame_ = Clock::now();
};

}  // namespace pathscope
