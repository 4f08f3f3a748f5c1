#include "app/ui/shell/shell.h"

#include "app/ui/shell/help.h"
#include "app/ui/shell/menu_bar.h"
#include "app/ui/shell/pane_switch.h"
#include "app/ui/shell/replaced_dialog.h"
#include "app/ui/shell/shortcuts.h"
#include "app/ui/teach/present_view.h"
#include "app/ui/teach/teach_bar.h"

namespace pathscope::ui {
namespace {

constexpr float kGutter = 10;
constexpr float kCardRounding = 10;
constexpr float kNarrowestPane = 450;
constexpr float kNarrowestForTwo = 1220;
constexpr float kNarrowestForTwoByFinger = 1560;
/// Below either, the window is `narrow`.
constexpr Vec2 kLeastForAMenuBar{900, 480};

bool has_room_for_two(const Frame& frame) {
  return !frame.narrow &&
         ImGui::GetIO().DisplaySize.x >= frame.px(frame.finger ? kNarrowestForTwoByFinger : kNarrowestForTwo);
}

/// The window is cleared to the cards' colour, so the page is drawn as a frame around each card.
void draw_card(const Frame& frame, Rect card, bool active) {
  const float gutter = frame.px(kGutter);
  const float rounding = frame.px(kCardRounding);
  const Rect outer = card.inset(-gutter);
  const Colour page = frame.theme.page;
  fill({outer.min, {outer.max.x, card.min.y}}, page);
  fill({{outer.min.x, card.max.y}, outer.max}, page);
  fill({outer.min, {card.min.x, outer.max.y}}, page);
  fill({{card.max.x, outer.min.y}, outer.max}, page);
  const float corners = std::round(gutter * 0.6F);
  outline(card.inset(-corners), page, corners, rounding + corners / 2);
  outline(card, active ? blend(frame.theme.card, frame.theme.accent, 0.6F) : frame.theme.border,
          active ? frame.px(1.5F) : 1, rounding);
}

void guard_answers(Frame& frame, const Workspace& workspace, Pane pane) {
  const std::optional<std::size_t> stop = workspace.stop();
  const bool asking = stop && workspace.on_stop() && is_question(workspace.lesson().stops[*stop].caption);
  frame.predicting = pane == workspace.active() && workspace.quiz();
  // Tab carries a prediction to the other pane, so that one must keep its answer too.
  frame.hide_next = workspace.quiz() || (asking && pane == workspace.active());
}

const Theme& theme_of(const Preferences& preferences) { return preferences.dark ? dark_theme() : light_theme(); }

}  // namespace

float layout_scale(ImVec2 window_size, float display_scale, float text_size, bool presenting) {
  const auto fitting = [&](float width, float height) {
    return std::min(window_size.x / width, window_size.y / height);
  };
  const float plain = std::max(display_scale, presenting ? fitting(880, 495) : fitting(1600, 900));
  const float most = presenting ? fitting(640, 360) : std::max(fitting(960, 540), fitting(540, 960));
  // In steps, so that dragging the window's edge seldom rebuilds the fonts.
  const float stepped = std::floor(std::min({plain * text_size, most, 5.0F}) * 20 + 0.01F) / 20;
  return std::max(stepped, display_scale * std::min(text_size, 1.0F));
}

bool Shell::prepare(const Preferences& preferences, ImVec2 window_size, float display_scale, float density,
                    bool finger) {
  const float text_size = std::max(static_cast<float>(preferences.text_percent) / 100, finger ? 1.0F : 0.0F);
  const float scale = layout_scale(window_size, display_scale, text_size, view_.presenting);
  const float least = (finger ? kLeastTextForAFinger : kLeastTextForAMouse) * std::min(scale, display_scale);
  finger_ = finger;
  apply_style(theme_of(preferences), scale);
  if (scale == scale_ && density == density_ && least == least_text_ && !fonts_.needs_loading()) return false;
  scale_ = scale;
  density_ = density;
  least_text_ = least;
  fonts_.load(scale, density, least);
  return true;
}

FrameOutput Shell::draw(const Workspace& workspace, const FrameInput& input, DrawLog* log) {
  const ImVec2 room = ImGui::GetIO().DisplaySize * (1 / scale_);
  Frame frame{.theme = theme_of(workspace.preferences()),
              .fonts = fonts_,
              .input = input,
              .scale = scale_,
              .narrow = room.x < kLeastForAMenuBar.x || room.y < kLeastForAMenuBar.y,
              .finger = finger_,
              .least_text = least_text_,
              .log = log};
  frame.output.background = frame.theme.card;
  Rect page{{0, 0}, ImGui::GetIO().DisplaySize};

  ImGui::SetNextWindowPos(page.min);
  ImGui::SetNextWindowSize(page.size());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin(kProgramName, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar(2);
  frame.file_request = std::exchange(next_request_, std::nullopt);
  press_keys(frame, workspace);
  if (embedded_) {
    draw_embedded(frame, page, workspace);
  } else if (workspace.lesson().sheet) {
    view_.presenting = false;
    view_.sheet.draw(frame, page, workspace, view_.notices);
  } else if (view_.presenting) {
    guard_answers(frame, workspace, workspace.active());
    present_view(frame, page, workspace, view_.pane(workspace.active()), view_.notices);
    take_guess(frame, workspace.active());
    view_.presenting = !frame.leave_presenting;
  } else {
    menu_bar(frame, page, workspace, view_);
    teach_bar(frame, page, workspace);
    draw_panes(frame, frame.narrow ? page : page.inset(frame.px(kGutter)), workspace);
  }
  frame.output.full_screen = view_.presenting;
  help_dialog(frame, {&view_.pane(workspace.side_by_side().front()), &view_.pane(workspace.side_by_side().back())},
              std::exchange(view_.wants_help, false));
  replaced_dialog(frame, workspace.replaced(), std::exchange(view_.wants_replaced, false));
  view_.teach.draw_dialogs(frame, workspace);
  for (const auto& pane : view_.panes) pane->draw_dialogs(frame, workspace);
  picker_.draw(frame);
  question_.draw(frame, workspace);
  // The picker opens in the next frame, or it would take the Enter that answered the question as its own.
  next_request_ = std::move(frame.file_request);
  ImGui::End();
  if (fonts_.needs_loading()) frame.wake_in(0);
  return std::move(frame.output);
}

void Shell::press_keys(Frame& frame, const Workspace& workspace) {
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
  const bool on_sheet = workspace.lesson().sheet.has_value();
  Pane active = workspace.active();
  for (const KeyPress key : frame.input.keys) {
    if (embedded_ && (key.ctrl || !transport_for(key))) continue;
    // On a sheet the keyboard is nearly always in a field, and the panes are out of sight.
    const bool for_sheet = key.ctrl && std::ranges::count(std::string_view("so=+-0q"), static_cast<int>(key.key)) > 0;
    if (on_sheet ? !for_sheet : ImGui::GetIO().WantTextInput) continue;
    if (view_.pane(active).holds_key(key, workspace)) continue;
    if (press_shortcut(frame, key, active, workspace, view_)) {
      if (key.key == Key::Tab) active = workspace.beside(active);
    } else {
      view_.pane(active).press(frame, key, workspace);
    }
  }
}

void Shell::draw_embedded(Frame& frame, Rect page, const Workspace& workspace) {
  // After a bad link, the pane would pass for the figure that was meant.
  if (workspace.notice() && workspace.notice()->is_error) {
    view_.notices.draw(frame, {}, page, workspace);
    return;
  }
  PaneView& view = view_.pane(workspace.active());
  const Scope scope(frame, name_of(workspace.active()));
  page = page.inset(frame.px(8));
  transport_bar(frame, page.cut_bottom(transport_height(frame, page.width()), frame.px(8)), view.transport(workspace),
                &view.link());
  // The first widget in a place takes the pointer, so no click or swipe of a reader's edits the picture.
  touch(frame, "figure", page);
  view.present(frame, page, workspace);
}

void Shell::draw_panes(Frame& frame, Rect page, const Workspace& workspace) {
  if (view_.one_pane || !has_room_for_two(frame)) return draw_pane(frame, page, workspace.active(), workspace);

  const float gutter = frame.px(kGutter);
  const float least = std::min(frame.px(kNarrowestPane) / std::max(1.0F, page.width()), 0.5F);
  const Rect whole = page;
  const Rect left = page.cut_left(whole.width() * std::clamp(view_.divider, least, 1 - least) - gutter / 2, gutter);
  const Rect divider{{left.max.x, whole.min.y}, {page.min.x, whole.max.y}};
  const Touch touched = frame.finger ? Touch{} : touch(frame, "divider", divider);
  if (touched.hovered || touched.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (touched.held) view_.divider = (ImGui::GetMousePos().x - whole.min.x) / std::max(1.0F, whole.width());

  draw_pane(frame, left, workspace.side_by_side().front(), workspace);
  draw_pane(frame, page, workspace.side_by_side().back(), workspace);
  if (frame.finger) return;
  fill(Rect::around(divider.centre(), {frame.px(3), frame.px(36)}),
       touched.hovered || touched.held ? frame.theme.accent : frame.theme.control_hovered, frame.px(2));
}

void Shell::draw_pane(Frame& frame, Rect card, Pane pane, const Workspace& workspace) {
  PaneView& view = view_.pane(pane);
  const Scope scope(frame, name_of(pane));
  if (!frame.narrow) draw_card(frame, card, pane == workspace.active());
  const ImGuiIO& io = ImGui::GetIO();
  const bool pressed = io.MouseClicked[0] || io.MouseClicked[1] || io.MouseClicked[2];
  if (pressed && card.contains(io.MousePos) && ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
    frame.emit(command::Focus{pane});

  const Clip clip(card);
  Rect body = frame.narrow ? card.inset(frame.px(10), frame.px(6)) : card.inset(frame.px(14), frame.px(10));
  Rect toolbar = body.cut_top(frame.control(), frame.px(frame.narrow ? 6 : 8));
  if (!frame.narrow) draw_title(frame, toolbar, pane, workspace);
  guard_answers(frame, workspace, pane);
  view.draw(frame, toolbar, body, workspace);
  take_guess(frame, pane);
}

void Shell::draw_title(Frame& frame, Rect& toolbar, Pane pane, const Workspace& workspace) {
  if (!has_room_for_two(frame))
    return pane_switch(frame, toolbar.cut_left(pane_switch_width(frame, view_), frame.px(12)), workspace, view_);
  pane_title(frame, toolbar, pane, view_);
  const ButtonStyle style{.tip = view_.one_pane ? tr("Show both panes (M)") : tr("Fill the window (M)"), .flat = true};
  if (button(frame, "fill-window", toolbar.cut_right(frame.finger ? frame.control() : frame.px(26), frame.px(4)),
             view_.one_pane ? icon::kShrink : icon::kExpand, style))
    view_.one_pane = !view_.one_pane;
}

void Shell::take_guess(Frame& frame, Pane pane) const {
  const NodeId node = view_.pane(pane).link().lit();
  // The second half of a double click would be a guess at the step after.
  const bool first_click = ImGui::GetMouseClickedCount(ImGuiMouseButton_Left) == 1;
  if (frame.predicting && node != NodeId::None && first_click) frame.emit(command::Guess{node});
}

}  // namespace pathscope::ui
