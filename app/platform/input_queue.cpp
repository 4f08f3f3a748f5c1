#include "app/platform/input_queue.h"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace pathscope {
namespace {

std::optional<ui::Key> translate(int key, int scancode) {
  using enum ui::Key;
  constexpr std::array<std::pair<int, ui::Key>, 19> kNamed{{
      {GLFW_KEY_SPACE, Space},
      {GLFW_KEY_LEFT, Left},
      {GLFW_KEY_RIGHT, Right},
      {GLFW_KEY_UP, Up},
      {GLFW_KEY_DOWN, Down},
      {GLFW_KEY_HOME, Home},
      {GLFW_KEY_END, End},
      {GLFW_KEY_PAGE_UP, PageUp},
      {GLFW_KEY_PAGE_DOWN, PageDown},
      {GLFW_KEY_TAB, Tab},
      {GLFW_KEY_ENTER, Enter},
      {GLFW_KEY_KP_ENTER, Enter},
      {GLFW_KEY_ESCAPE, Escape},
      {GLFW_KEY_DELETE, Delete},
      {GLFW_KEY_BACKSPACE, Delete},
      {GLFW_KEY_F1, F1},
      {GLFW_KEY_F5, F5},
      {GLFW_KEY_F11, F11},
      {GLFW_KEY_KP_ADD, ui::key_of('+')},
  }};
  for (const auto& [code, named] : kNamed) {
    if (code == key) return named;
  }
  // Letters go by what the keyboard's layout prints on the key, or by its position if that is not Latin.
  const char* name = glfwGetKeyName(key, scancode);
  if (name != nullptr && std::string_view(name).size() == 1) return ui::key_of(name[0]);
  if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) return ui::key_of(static_cast<char>('a' + key - GLFW_KEY_A));
  return std::nullopt;
}

ImVec2 vector_of(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

void InputQueue::push(GLFWwindow* window, const Event& event) {
  if (auto* queue = static_cast<InputQueue*>(glfwGetWindowUserPointer(window))) queue->events_.push_back(event);
}

InputQueue::InputQueue(GLFWwindow* window) : window_(window) {
  using enum Event::Kind;
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) { push(w, {Move, vector_of(x, y)}); });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) { push(w, {entered != 0 ? Redraw : Leave}); });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int /*modifiers*/) {
    push(w, {.kind = Button, .code = button, .action = action});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { push(w, {Wheel, vector_of(x, y)}); });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
    push(w, {Key, {}, key, scancode, action, modifiers});
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) {
    push(w, {.kind = Character, .code = static_cast<int>(character)});
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { push(w, {}); });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int /*width*/, int /*height*/) { push(w, {}); });
  glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float /*x*/, float /*y*/) { push(w, {}); });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    if (auto* queue = static_cast<InputQueue*>(glfwGetWindowUserPointer(w)))
      queue->dropped_.insert(queue->dropped_.end(), paths, paths + count);
    push(w, {});
  });
}

InputQueue::~InputQueue() { glfwSetWindowUserPointer(window_, nullptr); }

std::vector<std::filesystem::path> InputQueue::take_dropped_files() { return std::exchange(dropped_, {}); }

ui::FrameInput InputQueue::feed() {
  ui::FrameInput input;
  while (!events_.empty()) {
    const Event event = events_.front();
    // A click waits until the moves before it have had their frame, so that it lands on what is hovered.
    const bool aimed = event.kind == Event::Kind::Button || event.kind == Event::Kind::Wheel;
    if (aimed && (!input.pointer_path.empty() || !input.keys.empty())) break;
    // Any other key waits for the arrows before it, since what it does may depend on where they lead.
    const bool arrow = event.code == GLFW_KEY_LEFT || event.code == GLFW_KEY_RIGHT;
    if (event.kind == Event::Kind::Key && !arrow && !input.keys.empty() && !ImGui::GetIO().WantTextInput) break;
    // Likewise Enter and the editing keys wait for the text typed before them.
    if (event.kind == Event::Kind::Key && event.code >= GLFW_KEY_ESCAPE && event.code < GLFW_KEY_LEFT_SHIFT &&
        !ImGui::GetIO().InputQueueCharacters.empty())
      break;
    events_.pop_front();
    if (!hand_on(event, input)) break;
  }
  ImGuiIO& io = ImGui::GetIO();
  const bool dragging = std::ranges::count(buttons_, true) > 0;
  io.MousePos = inside_ || dragging ? pointer_ : ImVec2{-FLT_MAX, -FLT_MAX};
  std::ranges::copy(buttons_, io.MouseDown);
  return input;
}

bool InputQueue::hand_on(const Event& event, ui::FrameInput& input) {
  ImGuiIO& io = ImGui::GetIO();
  switch (event.kind) {
    case Event::Kind::Move:
      inside_ = true;
      input.pointer_path.push_back(pointer_ = event.vector);
      break;
    case Event::Kind::Leave: inside_ = false; break;
    case Event::Kind::Button:
      if (event.code >= std::ssize(buttons_)) break;
      buttons_[static_cast<std::size_t>(event.code)] = event.action == GLFW_PRESS;
      return false;
    case Event::Kind::Wheel:
      io.MouseWheel += event.vector.y;
      return events_.empty() || events_.front().kind == Event::Kind::Wheel;
    case Event::Kind::Key: {
      ImGui_ImplGlfw_KeyCallback(window_, event.code, event.scancode, event.action, event.modifiers);
      const std::optional<ui::Key> key =
          event.action != GLFW_RELEASE ? translate(event.code, event.scancode) : std::nullopt;
      const bool ctrl = (event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
      if (key) input.keys.push_back({*key, ctrl, (event.modifiers & GLFW_MOD_SHIFT) != 0});
      // Arrows may pile up under key repeat, and are taken together; any other key may change what the next means.
      const bool arrow = key == ui::Key::Left || key == ui::Key::Right;
      if (io.WantTextInput) return event.code < GLFW_KEY_ESCAPE && !ctrl;  // Plain letters arrive as characters.
      return !key || arrow;
    }
    case Event::Kind::Character: io.AddInputCharacter(static_cast<unsigned>(event.code)); break;
    case Event::Kind::Redraw: break;
  }
  return true;
}

}  // namespace pathscope
