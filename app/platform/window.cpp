#include "app/platform/window.h"

#include <GLFW/glfw3.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/model/scene/link.h"
#include "app/platform/glfw_input.h"
#include "app/render/gl.h"
#include "app/ui/kit/imgui_compat.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

const char* read_system_clipboard() { return glfwGetClipboardString(nullptr); }
void write_system_clipboard(const char* text) { glfwSetClipboardString(nullptr, text); }

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : tr("no reason given");
}

Cell size_for_monitor() {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return {1280, 720};
  Cell area;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &area.x, &area.y);
  float scale = 1;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return {std::min(area.x, static_cast<int>(1600 * scale)), std::min(area.y, static_cast<int>(900 * scale))};
}

std::span<GLFWmonitor*> monitors() {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

/// Numbered, since two may have the same name.
std::vector<std::string> monitor_names() {
  std::vector<std::string> names(monitors().size());
  for (std::size_t i = 0; i < names.size(); ++i)
    names[i] = fmt::format("{}: {}", i + 1, printable(glfwGetMonitorName(monitors()[i])));
  return names;
}

/// The one that the user chose, or else the one under the middle of the window. Wayland does not say where that is.
GLFWmonitor* projector(const std::string& chosen, Cell point) {
  const std::vector<std::string> names = monitor_names();
  if (const auto found = std::ranges::find(names, chosen); found != names.end())
    return monitors()[found - names.begin()];
  for (GLFWmonitor* monitor : monitors()) {
    Cell corner;
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    const Cell inside = point - corner;
    if (inside.x >= 0 && inside.y >= 0 && inside.x < mode->width && inside.y < mode->height) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

tl::expected<std::unique_ptr<Window>, WindowError> Window::open(Workspace& workspace, std::optional<Cell> size) {
#ifdef __GLIBC__
  // A large run is freed by degrees, but glibc would hand it back to the system in one go, which holds a frame.
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
  if (glfwInit() == GLFW_FALSE) return tl::make_unexpected(WindowError{true, glfw_error()});
  const auto give_up = [](const std::string& cause) {
    glfwTerminate();
    return tl::make_unexpected(WindowError{
        false, tr("the window needs OpenGL 3.3, which this display does not offer ({reason}). Update the graphics "
                  "driver, or set LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa on the processor",
                  {{"reason", cause}})});
  };

  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // The projector keeps its picture while the teacher looks at notes.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "pathscope");  // It ties the window to its desktop entry and icon.
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "pathscope");
#ifdef GLFW_WAYLAND_APP_ID  // From GLFW 3.4.
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "pathscope");
#endif
  const Cell wanted = size.value_or(size_for_monitor());
  GLFWwindow* window = glfwCreateWindow(wanted.x, wanted.y, ui::kProgramName, nullptr, nullptr);
  if (window == nullptr) return give_up(glfw_error());
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
#ifdef GLFW_PLATFORM_WAYLAND
  // There a swap waits until the compositor wants a frame, which as the window changes screens may be never.
  if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) glfwSwapInterval(0);
#endif
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) return give_up(tr("its functions could not be loaded"));
  Result<std::unique_ptr<CellRenderer>> renderer = CellRenderer::create();
  if (!renderer) return give_up(renderer.error());
  return std::make_unique<Window>(window, workspace, std::move(*renderer));
}

Window::Window(GLFWwindow* window, Workspace& workspace, std::unique_ptr<CellRenderer> renderer)
    : window_(window),
      workspace_(workspace),
      loop_(std::make_unique<FrameLoop>(workspace, std::move(renderer), page_from_environment())),
      cursors_{{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
               {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
               {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)}} {
  ui::compat::set_clipboard<read_system_clipboard, write_system_clipboard>();
  forward_input(window, loop_.get());
  use_finger(os::environment("PATHSCOPE_FINGER") == "1");
}

void Window::use_finger(bool finger) {
  finger_ = finger;
  loop_->take_mouse_for_finger(finger);
  loop_->push(input::Redraw{});
}

Window::~Window() {
  forward_input(window_, nullptr);
  loop_.reset();
  glfwDestroyWindow(window_);
  glfwTerminate();
}

void Window::run() {
  constexpr double kLongSleep = 3600;
  while (!workspace_.closed()) {
    turn(kLongSleep);
    if (glfwWindowShouldClose(window_) == GLFW_FALSE) continue;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    post(command::Quit{});
  }
}

bool Window::busy() {
  glfwPollEvents();
  return loop_->busy();
}

bool Window::turn(double seconds) {
  glfwPollEvents();
  seconds = std::min(seconds, loop_->seconds_to_next().value_or(seconds));
  if (seconds > 0 && glfwWindowShouldClose(window_) == GLFW_FALSE) glfwWaitEventsTimeout(seconds);
  workspace_.offer_screens(monitor_names());
  if (!loop_->turn(screen())) return false;
  glfwSwapBuffers(window_);
  set_cursor(ImGui::GetMouseCursor());
  set_full_screen(output().full_screen);
  return true;
}

Screen Window::screen() const {
  Cell size;
  glfwGetWindowSize(window_, &size.x, &size.y);
  Surface surface;
  glfwGetFramebufferSize(window_, &surface.width, &surface.height);
  surface.density = std::max(1.0F, static_cast<float>(surface.width) / static_cast<float>(std::max(1, size.x)));
  float content_scale = 1;
  glfwGetWindowContentScale(window_, &content_scale, nullptr);
  return {{static_cast<float>(size.x), static_cast<float>(size.y)}, surface, content_scale / surface.density, finger_};
}

void Window::set_cursor(ImGuiMouseCursor wanted) {
  if (std::exchange(cursor_, wanted) != wanted) glfwSetCursor(window_, cursors_[wanted]);  // Null is the arrow.
}

void Window::set_full_screen(bool wanted) {
  if (wanted == (glfwGetWindowMonitor(window_) != nullptr)) return;
  if (!wanted) return glfwSetWindowMonitor(window_, nullptr, corner_.x, corner_.y, size_.x, size_.y, GLFW_DONT_CARE);
  glfwGetWindowPos(window_, &corner_.x, &corner_.y);
  glfwGetWindowSize(window_, &size_.x, &size_.y);
  GLFWmonitor* monitor = projector(workspace_.preferences().projector, corner_ + Cell{size_.x / 2, size_.y / 2});
  if (monitor == nullptr) return;
  const GLFWvidmode* mode = glfwGetVideoMode(monitor);
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

}  // namespace pathscope
