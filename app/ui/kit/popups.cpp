#include "app/ui/kit/popups.h"

namespace pathscope::ui {
namespace {

std::string popup_name(std::string_view id) { return fmt::format("{}-popup", id); }

}  // namespace

float dropdown_width(const Frame& frame, std::string_view label) { return text_width(frame, label) + frame.px(38); }

Popup Popup::dropdown(Frame& frame, std::string_view id, Rect rect, std::string_view label, float width,
                      std::string_view tip) {
  const bool open = button(frame, id, rect, "", {.tip = tip});
  Rect inside = rect.inset(frame.px(10), 0);
  draw_text(frame, inside.cut_right(frame.px(10), frame.px(5)), icon::kCaret,
            {.colour = frame.theme.muted, .align = Align::Right});
  draw_text(frame, inside, label, {.align = Align::Centre});
  return under(frame, id, rect, open, width);
}

Popup Popup::under(Frame& frame, std::string_view id, Rect anchor, bool open, float width) {
  const std::string name = popup_name(id);
  if (open) ImGui::OpenPopup(name.c_str());
  if (!ImGui::IsPopupOpen(name.c_str())) return {frame, id, false, width};

  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float margin = frame.px(4);
  const float outer = frame.px(width) + 2 * ImGui::GetStyle().WindowPadding.x;
  const bool upwards = anchor.min.y > display.y * 0.55F;
  const float room = upwards ? anchor.min.y : display.y - anchor.max.y;
  ImGui::SetNextWindowPos({std::max(0.0F, std::min(anchor.min.x, display.x - outer - margin)),
                           upwards ? anchor.min.y - margin : anchor.max.y + margin},
                          ImGuiCond_Always, {0, upwards ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {display.x, std::max(1.0F, room - 2 * margin)});
  return {frame, id, ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove), width};
}

Popup Popup::dialog(Frame& frame, std::string_view id, std::string_view title, bool open, float width) {
  const std::string name = popup_name(id);
  if (open) ImGui::OpenPopup(name.c_str());
  if (!ImGui::IsPopupOpen(name.c_str())) return {frame, id, false, width};

  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(display * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({0, 0}, display);
  constexpr ImGuiWindowFlags kFlags =
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove;
  return {frame, id, ImGui::BeginPopupModal(name.c_str(), nullptr, kFlags), width, title};
}

Popup::Popup(Frame& frame, std::string_view id, bool shown, float width, std::string_view title)
    : frame_(frame), width_(frame.px(width)) {
  if (!shown) return;
  scope_.emplace(frame, id);
  next_ = ImGui::GetCursorScreenPos();
  const bool topmost = ImGui::IsWindowFocused();
  if (topmost && std::ranges::count(frame.input.keys, Key::Escape, &KeyPress::key) > 0) close();
  if (title.empty()) return;

  // ImGui fades in the shade behind a dialog, which takes frames.
  constexpr float kFadeSeconds = 0.25F;
  float& opened = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("opened"));
  if (appearing()) opened = static_cast<float>(ImGui::GetTime());
  if (ImGui::GetTime() < opened + kFadeSeconds) frame.wake_in(0);

  Rect top = row(36);
  if (button(frame, "close", top.cut_right(top.height()), icon::kClose, {.tip = "Close (Esc)", .flat = true})) close();
  draw_text(frame, top, title, {Font::Title});
}

Popup::~Popup() {
  if (!scope_) return;
  // Tells ImGui how large the content is.
  ImGui::SetCursorScreenPos({next_.x, next_.y - frame_.px(4) - 1});
  ImGui::Dummy({width_, 1});
  scope_.reset();
  ImGui::EndPopup();
}

Rect Popup::row(float height) {
  const Rect rect{next_, next_ + ImVec2{width_, frame_.px(height)}};
  next_.y = rect.max.y + frame_.px(4);
  return rect;
}

Rect Popup::labelled_row(std::string_view label, float label_width) {
  Rect rect = row();
  draw_text(frame_, rect.cut_left(frame_.px(label_width)), label, {.colour = frame_.theme.muted});
  return rect;
}

void Popup::separator() {
  const Rect rect = row(5);
  fill(Rect::around(rect.centre(), {rect.width(), 1}), frame_.theme.border);
}

void Popup::paragraph(std::string_view text, TextStyle style) {
  draw_wrapped(frame_, row(wrapped_height(frame_, width_, text, style) / frame_.scale + 6), text, style);
}

bool Popup::item(std::string_view label, Item item) {
  const Theme& theme = frame_.theme;
  Rect rect = row(item.note.empty() ? 28 : 44);
  const bool chosen =
      button(frame_, label, rect.inset(-frame_.px(6), -frame_.px(2)), "", {.enabled = item.enabled, .flat = true});
  const Rect tick = rect.cut_left(frame_.px(22));
  if (item.checked) draw_text(frame_, tick, icon::kCheck, {.colour = theme.accent});
  if (!item.note.empty()) draw_text(frame_, rect.cut_bottom(frame_.px(21)), item.note, {Font::Small, theme.muted});
  draw_text(frame_, rect, item.shortcut, {Font::Small, theme.muted, Align::Right});
  draw_text(frame_, rect, label, {.colour = item.enabled ? theme.text : faded(theme.muted, 0.55F)});
  if (chosen) close();
  return chosen;
}

}  // namespace pathscope::ui
