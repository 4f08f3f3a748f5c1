#include "app/ui/kit/widgets.h"

#include <imgui_stdlib.h>

namespace pathscope::ui {
namespace {

constexpr float kTipDelay = 0.35F;

ImGuiID id_of(std::string_view id) { return ImGui::GetID(id.data(), id.data() + id.size()); }

}  // namespace

Touch touch(Frame& frame, std::string_view id, Rect rect, ImGuiButtonFlags buttons) {
  frame.landmark(id, rect);
  ImGui::SetCursorScreenPos(rect.min);
  const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(),
                                              {std::max(1.0F, rect.width()), std::max(1.0F, rect.height())}, buttons);
  return {ImGui::IsItemHovered(), ImGui::IsItemActivated(), ImGui::IsItemActive(), clicked};
}

void tooltip(Frame& frame, std::string_view text) {
  if (text.empty()) return;
  float& since = *ImGui::GetStateStorage()->GetFloatRef(id_of(text), -1);
  const auto now = static_cast<float>(ImGui::GetTime());
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    since = -1;
    return;
  }
  if (since < 0) since = now;
  if (now - since < kTipDelay) return frame.wake_in(kTipDelay - (now - since));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {frame.px(10), frame.px(7)});
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(frame.px(380));
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  if (ImGui::IsWindowAppearing()) frame.wake_in(0);  // It takes a frame to find its size.
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool button(Frame& frame, std::string_view id, Rect rect, std::string_view label, ButtonStyle style) {
  const Theme& theme = frame.theme;
  const Touch touched = touch(frame, id, rect);
  tooltip(frame, style.tip);
  const bool lit = touched.hovered && style.enabled;
  if (style.selected && style.enabled) {
    fill(rect, lit ? blend(theme.accent, theme.text, 0.15F) : theme.accent, frame.px(kRounding));
  } else if (lit || !style.flat) {
    fill(rect, lit && !style.flat ? theme.control_hovered : theme.control, frame.px(kRounding));
  }
  const Colour ink = !style.enabled ? faded(theme.muted, 0.45F) : style.selected ? theme.on_accent : theme.text;
  draw_text(frame, rect.inset(frame.px(2), 0), label, {.colour = ink, .align = Align::Centre});
  return touched.clicked && style.enabled;
}

float button_width(const Frame& frame, std::string_view label) { return text_width(frame, label) + frame.px(22); }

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
  const Scope scope(frame, id);
  fill(rect, frame.theme.control, frame.px(kRounding));
  const float spare = (rect.width() - segmented_width(frame, labels)) / static_cast<float>(labels.size());
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Rect part = i + 1 < labels.size() ? rect.cut_left(button_width(frame, labels[i]) + spare) : rect;
    if (button(frame, labels[i], part, labels[i], {.selected = i == selected})) clicked = i;
  }
  return clicked;
}

bool text_field(Frame& frame, std::string_view id, Rect rect, std::string& text, std::string_view hint) {
  frame.landmark(id, rect);
  ImGui::SetCursorScreenPos(rect.min);
  ImGui::SetNextItemWidth(rect.width());
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {frame.px(9), std::floor((rect.height() - ImGui::GetFontSize()) / 2)});
  ImGui::InputTextWithHint(fmt::format("##{}", id).c_str(), std::string(hint).c_str(), &text,
                           ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleVar();
  const bool enter = std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  return ImGui::IsItemDeactivatedAfterEdit() || (ImGui::IsItemDeactivated() && enter);
}

bool pointer_over(Rect rect) { return ImGui::IsWindowHovered() && rect.contains(ImGui::GetMousePos()); }

std::size_t scroll_rows(Frame& frame, std::string_view id, Rect rect, std::size_t rows, std::size_t visible,
                        std::optional<std::size_t> reveal) {
  const ImGuiID key = id_of(id);
  const auto last = static_cast<int>(rows - std::min(rows, visible));
  int first = ImGui::GetStateStorage()->GetInt(key);
  if (pointer_over(rect)) first -= static_cast<int>(std::round(ImGui::GetIO().MouseWheel * 3));
  if (reveal && visible > 0)
    first = std::clamp(first, static_cast<int>(*reveal + 1) - static_cast<int>(visible), static_cast<int>(*reveal));

  if (last > 0 && rect.height() > 0) {
    const Rect track{{rect.max.x, rect.min.y}, {rect.max.x + frame.px(9), rect.max.y}};
    const float thumb =
        std::min(track.height() * 0.9F,
                 std::max(frame.px(18), track.height() * static_cast<float>(visible) / static_cast<float>(rows)));
    const float travel = track.height() - thumb;
    const Touch touched = touch(frame, fmt::format("{}-bar", id), track);
    if (touched.held)
      first = static_cast<int>(
          std::lround(std::clamp<double>((ImGui::GetMousePos().y - track.min.y - thumb / 2) / travel, 0, 1) * last));
    const float top = track.min.y + travel * static_cast<float>(std::clamp(first, 0, last)) / static_cast<float>(last);
    fill({{track.min.x + frame.px(3), top}, {track.max.x - frame.px(2), top + thumb}},
         touched.hovered || touched.held ? frame.theme.muted : frame.theme.border, frame.px(2));
  }
  first = std::clamp(first, 0, last);
  ImGui::GetStateStorage()->SetInt(key, first);
  return static_cast<std::size_t>(first);
}

}  // namespace pathscope::ui
