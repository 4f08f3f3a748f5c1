#include "app/ui/kit/widgets.h"

#include <imgui_stdlib.h>

#include "app/ui/kit/draw_log.h"

namespace pathscope::ui {
namespace {

constexpr float kTipDelay = 0.35F;

ImGuiID id_of(std::string_view id) { return ImGui::GetID(id.data(), id.data() + id.size()); }

void log_target(const Frame& frame, std::string_view id, Rect rect) {
  if (frame.log != nullptr) frame.log->targets.push_back({frame.log->place(frame.scope, rect), std::string(id)});
}

bool wants_tip(Frame& frame, std::string_view text) {
  if (frame.finger) return frame.input.long_press && ImGui::IsItemHovered();
  float& since = *ImGui::GetStateStorage()->GetFloatRef(id_of(text), -1);
  const auto now = static_cast<float>(ImGui::GetTime());
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    since = -1;
    return false;
  }
  if (since < 0) since = now;
  if (now - since >= kTipDelay) return true;
  frame.wake_in(kTipDelay - (now - since));
  return false;
}

/// Below the mouse's arrow, or above a finger, which would hide it; on the other side if there is no room.
ImVec2 tip_corner(const Frame& frame, ImVec2 size) {
  const ImVec2 pointer = ImGui::GetMousePos();
  const ImVec2 most = ImGui::GetIO().DisplaySize - size - ImVec2{frame.px(4), frame.px(4)};
  const float above = pointer.y - size.y - frame.px(frame.finger ? 36 : 10);
  const float below = pointer.y + frame.px(frame.finger ? 36 : 20);
  const bool upwards = frame.finger ? above >= 0 : below > most.y;
  const float left = frame.finger ? pointer.x - size.x / 2 : pointer.x + frame.px(12);
  return rounded(
      {std::max(frame.px(4), std::min(left, most.x)), std::max(0.0F, std::min(upwards ? above : below, most.y))});
}

bool* resuming(std::string_view field) {
  return ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(fmt::format("{}-resuming", field).c_str()));
}

}  // namespace

Touch touch(Frame& frame, std::string_view id, Rect rect, ImGuiButtonFlags buttons) {
  frame.landmark(id, rect);
  log_target(frame, id, rect);
  ImGui::SetCursorScreenPos(rect.min);
  const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(),
                                              {std::max(1.0F, rect.width()), std::max(1.0F, rect.height())}, buttons);
  // A finger that slides along a wide button has swiped, not tapped.
  const bool slid = frame.finger && ImGui::GetIO().MouseDragMaxDistanceSqr[0] > frame.px(8) * frame.px(8);
  return {ImGui::IsItemHovered(), ImGui::IsItemActivated(), ImGui::IsItemActive(), clicked && !slid};
}

void tooltip(Frame& frame, std::string_view text) {
  if (text.empty() || !wants_tip(frame, text)) return;
  const ImVec2 padding{frame.px(10), frame.px(7)};
  const float width =
      std::min({text_width(frame, text) + 2, frame.px(380), ImGui::GetIO().DisplaySize.x - frame.px(28)});
  const ImVec2 size = ImVec2{width, wrapped_height(frame, width, text) + 1} + padding * 2;
  const ImVec2 corner = tip_corner(frame, size);
  frame.output.landmarks["tip"] = {corner, corner + size};
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::BeginTooltip();
  if (frame.log != nullptr) ++frame.log->layer;
  draw_wrapped(frame, {corner + padding, corner + size - padding}, text);
  if (frame.log != nullptr) --frame.log->layer;
  if (ImGui::IsWindowAppearing()) frame.wake_in(0);  // ImGui hides it for its first frame.
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool button(Frame& frame, std::string_view id, Rect rect, std::string_view label, ButtonStyle style) {
  const Theme& theme = frame.theme;
  const Touch touched = touch(frame, id, rect);
  tooltip(frame, style.tip);
  const bool lit = (frame.finger ? touched.held : touched.hovered) && style.enabled;
  if (style.selected && style.enabled) {
    fill(rect, lit ? blend(theme.accent, theme.text, 0.15F) : theme.accent, frame.px(kRounding));
  } else if (lit || !style.flat) {
    fill(rect, lit && !style.flat ? theme.control_hovered : theme.control, frame.px(kRounding));
  }
  const Colour ink = !style.enabled ? faded(theme.muted, 0.45F) : style.selected ? theme.on_accent : theme.text;
  draw_text(frame, rect.inset(frame.px(2), 0), label, {.colour = ink, .align = Align::Centre});
  return touched.clicked && style.enabled;
}

float button_width(const Frame& frame, std::string_view label) {
  return std::max(text_width(frame, label) + frame.px(22), frame.finger ? frame.control() : 0);
}

bool tool_button(Frame& frame, std::string_view id, Rect& toolbar, std::string_view icon, ButtonStyle style) {
  return button(frame, id, toolbar.cut_right(toolbar.height(), frame.px(4)), icon, style);
}

float segmented_width(const Frame& frame, std::span<const std::string_view> labels) {
  float width = 0;
  for (const std::string_view label : labels) width += button_width(frame, label);
  return width;
}

std::optional<std::size_t> segmented(Frame& frame, std::string_view id, Rect rect,
                                     std::span<const std::string_view> labels, std::size_t selected) {
  return segmented(frame, id, rect, labels, labels, selected);
}

std::optional<std::size_t> segmented(Frame& frame, std::string_view id, Rect rect,
                                     std::span<const std::string_view> ids, std::span<const std::string_view> labels,
                                     std::size_t selected) {
  const Scope scope(frame, id);
  fill(rect, frame.theme.control, frame.px(kRounding));
  const float spare = (rect.width() - segmented_width(frame, labels)) / static_cast<float>(labels.size());
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Rect part = i + 1 < labels.size() ? rect.cut_left(button_width(frame, labels[i]) + spare) : rect;
    if (button(frame, ids[i], part, labels[i], {.selected = i == selected})) clicked = i;
  }
  return clicked;
}

void report_field(Frame& frame, std::string_view id, Rect rect, const std::string& text, bool lines) {
  frame.landmark(id, rect);
  log_target(frame, id, rect);
  frame.fonts.ask_for(Font::Body, text);
  const bool out_of_reach = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) ||
                            (!ImGui::IsItemActive() && !ImGui::IsRectVisible(rect.min, rect.max));
  if ((frame.finger || ImGui::IsItemActive()) && !out_of_reach)
    frame.output.fields.push_back({rect, text, lines, ImGui::IsItemActive()});
}

void resume_typing(Frame& frame, std::string_view id) {
  ImGui::SetKeyboardFocusHere();
  *resuming(id) = true;
  frame.wake_in(0);
}

bool text_field(Frame& frame, std::string_view id, Rect rect, std::string& text, std::string_view hint) {
  ImGui::SetCursorScreenPos(rect.min);
  ImGui::SetNextItemWidth(rect.width());
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {frame.px(9), std::floor((rect.height() - ImGui::GetFontSize()) / 2)});
  // ImGui selects all that a field holds when it is given the keyboard, and the next key would wipe it.
  const auto deselect = [](ImGuiInputTextCallbackData* field) {
    if (std::exchange(*static_cast<bool*>(field->UserData), false))
      field->CursorPos = field->SelectionStart = field->SelectionEnd = field->BufTextLen;
    return 0;
  };
  bool resumed = *resuming(id);
  ImGui::InputText(("##" + std::string(id)).c_str(), &text,
                   ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackAlways, deselect, &resumed);
  *resuming(id) = resumed;
  ImGui::PopStyleVar();
  report_field(frame, id, rect, text, false);
  if (text.empty()) draw_text(frame, rect.inset(frame.px(9), 0), hint, {.colour = frame.theme.muted});
  const bool enter = std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  return ImGui::IsItemDeactivatedAfterEdit() || (ImGui::IsItemDeactivated() && enter);
}

bool pointer_over(Rect rect) { return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(rect.min, rect.max); }

}  // namespace pathscope::ui
