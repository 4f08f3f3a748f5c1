#include "app/ui/shell/notices.h"

#include "app/ui/kit/widgets.h"

namespace pathscope::ui {
namespace {

/// `trim` is the width of all but the text.
Rect notice_place(const Frame& frame, const std::string& text, float trim) {
  const auto size_at = [&](float width) {
    return ImVec2{width, wrapped_height(frame, width - trim + 2, text) + frame.px(26)};
  };
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const ImVec2 wide = size_at(std::min({text_width(frame, text) + trim, frame.px(900), display.x}));
  if (const std::optional<Rect>& column = frame.notice_column) {
    // A progress bar or a long text cannot be squeezed in, and reaches out to the left.
    const bool fits = 2 * trim < column->width() && size_at(column->width()).y <= column->height();
    const ImVec2 size = fits ? size_at(column->width()) : size_at(std::min(wide.x, column->max.x));
    return {column->max - size, column->max};
  }
  const ImVec2 corner = rounded({(display.x - wide.x) / 2, display.y - wide.y - frame.px(22)});
  return {corner, corner + wide};
}

}  // namespace

void draw_notices(Frame& frame, const Workspace& workspace) {
  const std::optional<Job>& job = workspace.job();
  std::optional<Notice> notice = workspace.notice();
  std::optional<Prompt> prompt;
  for (const auto& pane : workspace.panes()) prompt = prompt ? prompt : pane->prompt();
  if (notice && notice->is_error) prompt.reset();
  if (prompt) notice = {prompt->text};
  if (!job && !notice) return;
  const Theme& theme = frame.theme;
  const bool error = !job && notice->is_error;
  const std::string text = job ? job->title + "…" : notice->text;

  const Rect place = notice_place(frame, text, frame.px(job ? 270.0F : error ? 92.0F : 66.0F));
  frame.landmark("notice", place);
  ImGui::SetNextWindowPos(place.min);
  ImGui::SetNextWindowSize(place.size());
  ImGui::PushStyleColor(ImGuiCol_Border, error ? theme.trap : theme.accent);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, frame.px(2));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
  {
    const Scope scope(frame, "notice");
    Rect rect = place.inset(frame.px(8), frame.px(7));
    rect.cut_left(frame.px(6));
    if (job) {
      if (button(frame, "cancel", rect.cut_right(frame.px(80), frame.px(12)), "Cancel", {"Cancel (Esc)"}))
        frame.emit(command::CancelJob{});
      const Rect bar = Rect::around(rect.cut_right(frame.px(140)).centre(), {frame.px(140), frame.px(6)});
      fill(bar, theme.border, frame.px(3));
      fill({bar.min,
            {bar.min.x + bar.width() * static_cast<float>(std::clamp(workspace.job_fraction(), 0.0, 1.0)), bar.max.y}},
           theme.accent, frame.px(3));
    } else if (button(frame, "close", rect.cut_right(frame.px(30)), icon::kClose,
                      {.tip = "Dismiss (Esc)", .flat = true})) {
      frame.emit(prompt ? std::visit([](const auto& own) { return Command(own); }, prompt->dismiss) : command::Tell{});
    }
    if (error) draw_text(frame, rect.cut_left(frame.px(26)), icon::kWarning, {.colour = theme.trap});
    draw_wrapped(frame, rect, text);
  }
  ImGui::End();
}

}  // namespace pathscope::ui
