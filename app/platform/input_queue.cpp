#include "app/platform/input_queue.h"

#include <algorithm>
#include <utility>

#include "app/ui/kit/imgui_compat.h"

namespace pathscope {
namespace {

/// ImGui needs only the keys that edit text.
constexpr std::array<std::pair<ui::Key, int>, 19> kEditingKeys{{
    {ui::Key::Left, ImGuiKey_LeftArrow},
    {ui::Key::Right, ImGuiKey_RightArrow},
    {ui::Key::Up, ImGuiKey_UpArrow},
    {ui::Key::Down, ImGuiKey_DownArrow},
    {ui::Key::Home, ImGuiKey_Home},
    {ui::Key::End, ImGuiKey_End},
    {ui::Key::PageUp, ImGuiKey_PageUp},
    {ui::Key::PageDown, ImGuiKey_PageDown},
    {ui::Key::Tab, ImGuiKey_Tab},
    {ui::Key::Enter, ImGuiKey_Enter},
    {ui::Key::Escape, ImGuiKey_Escape},
    {ui::Key::Delete, ImGuiKey_Delete},
    {ui::Key::Backspace, ImGuiKey_Backspace},
    {ui::key_of('a'), ImGuiKey_A},
    {ui::key_of('c'), ImGuiKey_C},
    {ui::key_of('v'), ImGuiKey_V},
    {ui::key_of('x'), ImGuiKey_X},
    {ui::key_of('y'), ImGuiKey_Y},
    {ui::key_of('z'), ImGuiKey_Z},
}};

bool is_arrow(const input::Key& event) { return event.key == ui::Key::Left || event.key == ui::Key::Right; }
/// As against one that types a character.
bool is_command(const input::Key& event) { return event.ctrl || event.key >= ui::Key::Left; }

}  // namespace

void InputQueue::push(const input::Event& event) {
  events_.push_back(event);
  const auto* key = std::get_if<input::Key>(&event);
  if (key == nullptr) return;
  const auto now = std::chrono::steady_clock::now();
  if (!key->key && std::exchange(shift_, key->shift) != key->shift)
    key_changes_.push_back({{ui::Key::Shift, key->shift}, now});
  if (key->key && (!key->ctrl || !key->down)) key_changes_.push_back({{*key->key, key->down}, now});
}

ui::FrameInput InputQueue::feed() {
  Batch batch;
  for (auto [change, when] : std::exchange(key_changes_, {})) {
    change.seconds_ago = std::chrono::duration<double>(std::chrono::steady_clock::now() - when).count();
    batch.input.key_changes.push_back(change);
  }
  while (!events_.empty() && !must_wait(events_.front(), batch)) {
    const input::Event event = std::move(events_.front());
    events_.pop_front();
    if (!hand_on(event, batch)) break;
  }
  const bool dragging = std::ranges::count(buttons_, true) > 0;
  ui::compat::set_pointer(inside_ || dragging ? pointer_ : ImVec2{-FLT_MAX, -FLT_MAX}, buttons_, batch.wheel);
  batch.input.long_press = long_press_;
  return std::move(batch.input);
}

bool InputQueue::clicking() const {
  return std::ranges::count(buttons_, true) > 0 || std::ranges::any_of(events_, [](const input::Event& event) {
           return std::holds_alternative<input::Button>(event);
         });
}

bool InputQueue::must_wait(const input::Event& event, const Batch& batch) {
  // A click waits until the moves before it have had their frame, so that it lands on what is hovered.
  if (std::holds_alternative<input::Button>(event) || std::holds_alternative<input::Wheel>(event))
    return !batch.input.pointer_path.empty() || !batch.input.keys.empty() || batch.typed;
  // A swipe scrolls what is under the pointer, which must stay there until the swipe has had its frame.
  if (std::holds_alternative<input::Move>(event)) return batch.input.swipe != 0;
  const auto* key = std::get_if<input::Key>(&event);
  if (key == nullptr) return false;
  // Enter and the editing keys wait for the text typed before them.
  if (is_command(*key) && batch.typed) return true;
  // Any other key waits for the arrows before it, since what it does may depend on where they lead.
  return !is_arrow(*key) && !batch.input.keys.empty() && !ImGui::GetIO().WantTextInput;
}

bool InputQueue::hand_on(const input::Event& event, Batch& batch) {
  if (const auto* key = std::get_if<input::Key>(&event)) return hand_on_key(*key, batch);
  if (const auto* button = std::get_if<input::Button>(&event)) {
    if (button->number < 0 || button->number >= std::ssize(buttons_)) return true;
    buttons_[static_cast<std::size_t>(button->number)] = button->down;
    return false;
  }
  if (const auto* wheel = std::get_if<input::Wheel>(&event)) {
    batch.wheel += wheel->notches;
    return events_.empty() || std::holds_alternative<input::Wheel>(events_.front());
  }
  if (const auto* move = std::get_if<input::Move>(&event)) {
    inside_ = true;
    batch.input.pointer_path.push_back(pointer_ = move->to);
  } else if (const auto* character = std::get_if<input::Character>(&event)) {
    ImGui::GetIO().AddInputCharacter(character->code);
    batch.typed = true;
  } else if (const auto* text = std::get_if<input::Text>(&event)) {
    ImGui::GetIO().AddInputCharactersUTF8(text->utf8.c_str());
    batch.typed = true;
  } else if (std::holds_alternative<input::Leave>(event)) {
    inside_ = false;
  } else if (const auto* swipe = std::get_if<input::Swipe>(&event)) {
    batch.input.swipe += swipe->down;
  } else if (const auto* pinch = std::get_if<input::Pinch>(&event)) {
    batch.input.pinch *= pinch->factor;
  } else if (const auto* press = std::get_if<input::LongPress>(&event)) {
    long_press_ = press->held;
  }
  return true;
}

bool InputQueue::hand_on_key(const input::Key& event, Batch& batch) {
  ui::compat::set_modifiers(event.ctrl, event.shift);
  if (!event.key) return true;
  const ui::Key key = *event.key;
  for (const auto& [ours, theirs] : kEditingKeys) {
    if (ours == key) ui::compat::set_key(theirs, event.down);
  }
  if (event.down)
    batch.input.keys.push_back({key == ui::Key::Backspace ? ui::Key::Delete : key, event.ctrl, event.shift});
  if (ImGui::GetIO().WantTextInput) return !is_command(event);  // Plain letters arrive as characters.
  // Arrows may pile up under key repeat, and are taken together; any other key may change what the next means.
  return !event.down || is_arrow(event);
}

}  // namespace pathscope
