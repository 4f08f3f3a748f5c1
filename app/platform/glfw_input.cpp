#include "app/platform/glfw_input.h"

#include <GLFW/glfw3.h>

#include <array>
#include <optional>
#include <utility>

#include "app/platform/composition.h"

namespace pathscope {
namespace {

ui::Key digit_at(int key) { return ui::key_of(static_cast<char>('0' + key - GLFW_KEY_0)); }

/// A digit or a sign with no Ctrl is left to `shortcut_typed`.
std::optional<ui::Key> translate(int key, int scancode, bool ctrl) {
  using enum ui::Key;
  constexpr std::array<std::pair<int, ui::Key>, 18> kNamed{{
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
      {GLFW_KEY_BACKSPACE, Backspace},
      {GLFW_KEY_F1, F1},
      {GLFW_KEY_F5, F5},
      {GLFW_KEY_F11, F11},
  }};
  for (const auto& [code, named] : kNamed) {
    if (code == key) return named;
  }
  // Letters go by what the keyboard's layout prints on the key, or by its position if that is not Latin.
  const char* name = glfwGetKeyName(key, scancode);
  const char printed = name != nullptr && std::string_view(name).size() == 1 ? name[0] : '\0';
  if (printed >= 'a' && printed <= 'z') return ui::key_of(printed);
  if (printed == '\0' && key >= GLFW_KEY_A && key <= GLFW_KEY_Z)
    return ui::key_of(static_cast<char>('a' + key - GLFW_KEY_A));
  if (!ctrl) return std::nullopt;
  // A French number row prints signs, with its digits on Shift. Of those signs only the minus is a shortcut.
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && printed != '-') return digit_at(key);
  return printed != '\0' ? std::optional(ui::key_of(printed)) : std::nullopt;
}

/// Many layouts need Shift or AltGr for a digit or a sign, so these shortcuts go by what is typed. Any other character
/// from the number row stands for that key's digit.
std::optional<ui::Key> shortcut_typed(GLFWwindow* window, char32_t code) {
  if (std::u32string_view(U"0123456789+-=[]").find(code) != std::u32string_view::npos)
    return ui::key_of(static_cast<char>(code));
  for (int key = GLFW_KEY_0; key <= GLFW_KEY_9; ++key) {
    if (glfwGetKey(window, key) == GLFW_PRESS) return digit_at(key);
  }
  return std::nullopt;
}

input::Key key_event(int key, int scancode, int action, int modifiers) {
  const bool down = action != GLFW_RELEASE;
  // X11 reports the modifiers as they were before the event.
  const auto held = [&](int bit, int left, int right) {
    return key == left || key == right ? down : (modifiers & bit) != 0;
  };
  const bool ctrl = held(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ||
                    held(GLFW_MOD_SUPER, GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER);
  return {translate(key, scancode, ctrl), down, ctrl, held(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)};
}

/// There is one keyboard.
Composition& composition() {
  static Composition only;
  return only;
}

FrameLoop* loop_of(GLFWwindow* window) { return static_cast<FrameLoop*>(glfwGetWindowUserPointer(window)); }

void push(GLFWwindow* window, const input::Event& event = input::Redraw{}) {
  if (FrameLoop* loop = loop_of(window)) loop->push(event);
}

}  // namespace

void forward_input(GLFWwindow* window, FrameLoop* loop) {
  glfwSetWindowUserPointer(window, loop);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    push(w, input::Move{{static_cast<float>(x), static_cast<float>(y)}});
  });
  glfwSetCursorEnterCallback(window,
                             [](GLFWwindow* w, int entered) { entered != 0 ? push(w) : push(w, input::Leave{}); });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int /*modifiers*/) {
    composition().end();
    push(w, input::Button{button, action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window,
                        [](GLFWwindow* w, double /*x*/, double y) { push(w, input::Wheel{static_cast<float>(y)}); });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
    const input::Key event = key_event(key, scancode, action, modifiers);
    const bool typed = event.down && !event.ctrl && (modifiers & GLFW_MOD_ALT) == 0 && ImGui::GetIO().WantTextInput;
    if (!typed || !event.key || !composition().takes(*event.key)) push(w, event);
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned code) {
    composition().end();
    // It has no release, which only the keys that edit text need.
    if (const std::optional<ui::Key> key = shortcut_typed(w, code)) push(w, input::Key{key, true});
    push(w, input::Character{code});
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { push(w); });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int /*width*/, int /*height*/) { push(w); });
  glfwSetWindowContentScaleCallback(window, [](GLFWwindow* w, float /*x*/, float /*y*/) { push(w); });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    if (FrameLoop* target = loop_of(w)) target->post(command::OpenFiles{{paths, paths + count}});
  });
}

}  // namespace pathscope
