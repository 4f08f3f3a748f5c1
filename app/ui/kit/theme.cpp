#include "app/ui/kit/theme.h"

#include <imgui.h>

#include <initializer_list>

namespace pathscope::ui {

void apply_style(const Theme& theme, float scale) {
  ImGuiStyle style;
  style.WindowPadding = {14, 12};
  style.FramePadding = {9, 6};
  style.ItemSpacing = {10, 8};
  style.WindowRounding = style.PopupRounding = 9;
  style.FrameRounding = style.GrabRounding = style.ChildRounding = 6;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(theme.text, {ImGuiCol_Text});
  paint(theme.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(theme.card, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(blend(theme.border, theme.muted, 0.35F), {ImGuiCol_Border, ImGuiCol_Separator});
  paint(theme.control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_HeaderHovered});
  paint(theme.control_hovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
         ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(theme.banner, {ImGuiCol_Header});
  paint(theme.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(faded(theme.accent, 0.3F), {ImGuiCol_TextSelectedBg});
  paint(faded(rgb(0x0F131A), 0.4F), {ImGuiCol_ModalWindowDimBg});
  paint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
  ImGui::GetStyle() = style;
}

}  // namespace pathscope::ui
