#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "app/model/commands.h"
#include "app/ui/kit/fonts.h"
#include "app/ui/kit/geometry.h"
#include "app/ui/kit/input.h"
#include "app/ui/kit/theme.h"
#include "core/grid/figure/cell_view.h"

namespace pathscope::ui {

// A name is not translated.
inline constexpr const char* kProgramName = "Pathscope";

/// A page has no Quit, and leaves the choosing of files to the browser.
#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

/// Asks the shell to show its file picker.
struct FileRequest {
  enum class Wants : bool { File, Folder };

  std::string title;
  /// The name to offer when saving, perhaps with the folder to start in; nothing when opening.
  std::optional<std::string> save_as;
  std::function<Command(const std::filesystem::path&)> then;
  Wants wants = Wants::File;
  /// Without this, a page downloads the file at once under the name offered.
  bool always_ask = false;
};

struct DrawLog;

/// A field that is being typed in, or that a finger can reach. For a finger, a page lays one of its own over it, which
/// brings up the on-screen keyboard.
struct TextField {
  Rect rect;
  std::string text;
  bool lines = false;  ///< It takes several.
  bool active = false;
};

enum class LinkTo : std::uint8_t { Everything, OnePane };

/// What a frame of panels leaves for the platform to do.
struct FrameOutput {
  std::vector<Command> commands;
  std::vector<CellView> maps;
  Colour background = 0;
  /// Where each widget was drawn, by "scope/id", so that tests can aim real clicks.
  std::map<std::string, Rect, std::less<>> landmarks;
  /// Draw again after this many seconds even if nothing happens.
  std::optional<double> wake_in;
  bool full_screen = false;
  std::optional<LinkTo> copy_link;
  /// For the browser's picker.
  std::optional<FileRequest> file_request;
  /// Only with a finger: where a swipe scrolls.
  std::vector<Rect> swipe_areas;
  std::vector<TextField> fields;
};

/// What every panel is handed.
struct Frame {
  const Theme& theme;
  const Fonts& fonts;
  const FrameInput& input;
  float scale = 1;
  /// The window has room for one pane only, with its parts stacked or behind tabs.
  bool narrow = false;
  /// It is worked by a finger: targets are large, and nothing may need a key or a hover.
  bool finger = false;
  /// The least size of text, as CSS gives it but in window coordinates. See `least_size`.
  float least_text = 0;
  DrawLog* log = nullptr;
  bool swipe_taken = false;
  FrameOutput output;
  std::optional<FileRequest> file_request;
  std::string scope;
  /// A click on the pane being drawn is a guess, not an edit.
  bool predicting = false;
  /// It must not give away which node comes next.
  bool hide_next = false;
  /// A click on the map places the S or G that its file lacked.
  bool placing = false;
  bool leave_presenting = false;

  /// A length given at the base scale, in whole window coordinates.
  float px(float length) const { return std::round(length * scale); }
  /// The height of a button or a field, and the least side of anything that can be pressed.
  float control() const { return finger ? std::ceil(40 * scale - 0.01F) : px(32); }
  void emit(Command command) { output.commands.push_back(std::move(command)); }
  void landmark(std::string_view id, Rect rect) { output.landmarks[scope + std::string(id)] = rect; }
  void wake_in(double seconds) { output.wake_in = std::min(seconds, output.wake_in.value_or(seconds)); }
};

/// Prefixes the ids of the widgets drawn while it lives.
class Scope {
 public:
  Scope(Frame& frame, std::string_view name) : frame_(frame), outer_(frame.scope.size()) {
    frame.scope.append(name).append("/");
    ImGui::PushID(name.data(), name.data() + name.size());
  }
  Scope(const Scope&) = delete;
  Scope(Scope&&) = delete;
  Scope& operator=(const Scope&) = delete;
  Scope& operator=(Scope&&) = delete;
  ~Scope() {
    ImGui::PopID();
    frame_.scope.resize(outer_);
  }

 private:
  Frame& frame_;
  std::size_t outer_;
};

}  // namespace pathscope::ui
