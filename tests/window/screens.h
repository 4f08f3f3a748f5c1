#pragma once

#include <functional>
#include <memory>
#include <span>

#include "app/platform/input_queue.h"
#include "app/ui/shell/shell.h"
#include "tests/window/audit.h"

namespace pathscope::test {

struct Device {
  ImVec2 size;  ///< In CSS pixels.
  bool finger = false;
  int text_percent = 100;
  float pixel_ratio = 1;
  std::string_view language = kEnglish;
};

/// Phones and tablets either way up, and desktop windows at the smallest, normal and larger sizes of text. The most
/// crowded and the most usual come again in Chinese.
std::span<const Device> devices();

/// The real panels with no screen, which makes a frame cheap. Only one can live at a time. Each action returns once the
/// panels have settled and long work is done.
class Offscreen {
 public:
  explicit Offscreen(const Device& device);
  Offscreen(const Offscreen&) = delete;
  Offscreen(Offscreen&&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;
  Offscreen& operator=(Offscreen&&) = delete;
  ~Offscreen();

  const Device& device() const { return device_; }
  const Workspace& workspace() const { return workspace_; }
  const ui::Shell& shell() const { return shell_; }
  /// Of the last frame.
  const ui::FrameOutput& output() const { return output_; }
  const ui::DrawLog& log() const { return log_; }

  void embed() { shell_.embed(); }
  void offer_screens(std::vector<std::string> names) { workspace_.offer_screens(std::move(names)); }
  InputQueue& input() { return input_; }
  void apply(const Command& command);
  void send(std::initializer_list<input::Event> events);
  void press(ui::KeyPress key);
  void type(std::string_view ascii);
  /// The pointer then leaves, so that no tip comes up.
  void click(ImVec2 point);
  /// A widget, by its landmark. It is scrolled into view first.
  void click(std::string_view landmark);
  /// "File", for one, whether or not the menu bar is folded. Its items are then "menu/File/...".
  void open_menu(std::string_view id);
  void settle();

  bool shows(std::string_view landmark) const { return output_.landmarks.contains(landmark); }
  ui::Rect rect_of(std::string_view landmark) const;

  /// What is wrong with the last frame, in the scopes that begin with `within`.
  std::vector<Fault> faults(std::string_view within = "") const;
  /// Fails the test, with a line a fault, if there are any.
  void expect_readable(std::string_view within = "") const;

 private:
  void frame();

  Device device_;
  Workspace workspace_;
  ui::Shell shell_;
  InputQueue input_;
  ui::FrameOutput output_;
  ui::DrawLog log_;
  bool working_ = false;
};

/// Runs a check on a new window on each of the devices, and names the device in any failure.
void on_every_device(const std::function<void(Offscreen&)>& check);

}  // namespace pathscope::test
