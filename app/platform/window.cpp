#include "app/platform/window.h"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/render/gl.h"

namespace pathscope {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int kSettlingFrames = 3;
constexpr Seconds kWorkPerFrame{0.008};
constexpr Seconds kShortestFrame{1.0 / 60};
constexpr double kCaretBlink = 0.2;

std::string glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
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

/// The one under the middle of the window, which is the projector if the window was dragged there.
GLFWmonitor* monitor_at(Cell point) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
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
  if (glfwInit() == GLFW_FALSE) return tl::make_unexpected(WindowError{true, glfw_error()});
  const auto give_up = [](const std::string& cause) {
    glfwTerminate();
    return tl::make_unexpected(WindowError{
        false, fmt::format("the window needs OpenGL 3.3, which this display does not offer ({}). Update the graphics "
                           "driver, or set LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa on the processor",
                           cause)});
  };

  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);  // The projector keeps its picture while the teacher looks at notes.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  const Cell wanted = size.value_or(size_for_monitor());
  GLFWwindow* window = glfwCreateWindow(wanted.x, wanted.y, "Pathscope", nullptr, nullptr);
  if (window == nullptr) return give_up(glfw_error());
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) return give_up("its functions could not be loaded");
  Result<std::unique_ptr<CellRenderer>> renderer = CellRenderer::create();
  if (!renderer) return give_up(renderer.error());
  return std::make_unique<Window>(window, workspace, std::move(*renderer));
}

Window::Window(GLFWwindow* window, Workspace& workspace, std::unique_ptr<CellRenderer> renderer)
    : window_(window),
      workspace_(workspace),
      renderer_(std::move(renderer)),
      input_(std::make_unique<InputQueue>(window)),
      frames_owed_(kSettlingFrames) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init(kGlslVersion);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Window::~Window() {
  renderer_.reset();
  input_.reset();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwDestroyWindow(window_);
  glfwTerminate();
}

void Window::run() {
  constexpr double kLongSleep = 3600;
  while (!workspace_.closed()) {
    turn(kLongSleep);
    if (glfwWindowShouldClose(window_) == GLFW_FALSE) continue;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    workspace_.apply(command::Quit{});
    frames_owed_ = kSettlingFrames;
  }
}

bool Window::busy() {
  glfwPollEvents();
  return frames_owed_ > 0 || input_->pending();
}

bool Window::turn(double seconds) {
  if (alarm_) seconds = std::min(seconds, Seconds(*alarm_ - Clock::now()).count());
  if (!busy() && seconds > 0) glfwWaitEventsTimeout(seconds);
  if (input_->pending()) frames_owed_ = kSettlingFrames;
  if (frames_owed_ == 0 && (!alarm_ || Clock::now() < *alarm_)) return false;

  frames_owed_ = std::max(0, frames_owed_ - 1);
  alarm_.reset();
  const Clock::time_point now = Clock::now();
  workspace_.pass_time(Seconds(now - std::exchange(last_frame_, now)).count());
  for (const std::filesystem::path& path : input_->take_dropped_files()) workspace_.apply(command::OpenFile{path});
  work();
  draw();

  for (const Command& command : output_.commands) workspace_.apply(command);
  if (!output_.commands.empty()) frames_owed_ = kSettlingFrames;
  set_full_screen(output_.full_screen);

  wake_in(output_.wake_in);
  wake_in(workspace_.seconds_to_next());
  if (ImGui::GetIO().WantTextInput) wake_in(kCaretBlink);
  return true;
}

void Window::set_full_screen(bool wanted) {
  if (wanted == (glfwGetWindowMonitor(window_) != nullptr)) return;
  if (!wanted) return glfwSetWindowMonitor(window_, nullptr, corner_.x, corner_.y, size_.x, size_.y, GLFW_DONT_CARE);
  glfwGetWindowPos(window_, &corner_.x, &corner_.y);
  glfwGetWindowSize(window_, &size_.x, &size_.y);
  GLFWmonitor* monitor = monitor_at(corner_ + Cell{size_.x / 2, size_.y / 2});
  if (monitor == nullptr) return;
  const GLFWvidmode* mode = glfwGetVideoMode(monitor);
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::wake_in(std::optional<double> seconds) {
  if (!seconds) return;
  const auto when =
      last_frame_ + std::chrono::duration_cast<Clock::duration>(std::max(Seconds(*seconds), kShortestFrame));
  alarm_ = std::min(when, alarm_.value_or(when));
}

void Window::work() {
  while (workspace_.work()) {
    if (Clock::now() - last_frame_ < kWorkPerFrame) continue;
    frames_owed_ = std::max(frames_owed_, 1);
    return;
  }
}

void Window::draw() {
  ImGui_ImplGlfw_NewFrame();
  const ui::FrameInput input = input_->feed();
  const ImGuiIO& io = ImGui::GetIO();
  Surface surface{.density = std::max(1.0F, io.DisplayFramebufferScale.x)};
  glfwGetFramebufferSize(window_, &surface.width, &surface.height);
  float content_scale = 1;
  glfwGetWindowContentScale(window_, &content_scale, nullptr);
  if (shell_.prepare(workspace_.preferences(), io.DisplaySize, content_scale / surface.density, surface.density)) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }

  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  output_ = shell_.draw(workspace_, input);
  ImGui::Render();
  renderer_->draw(surface, output_.background, output_.maps);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
}

}  // namespace pathscope
