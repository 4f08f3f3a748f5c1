#include "app/ui/shell/help.h"

#include "app/ui/shell/shortcuts.h"

namespace pathscope::ui {
namespace {

constexpr float kHelpRow = 24;
constexpr float kTitle = 32;

void key_list(const Frame& frame, Rect rect, std::string_view title, std::span<const KeyHelp> keys) {
  heading(frame, rect.cut_top(frame.px(kTitle)), title);
  float widest = 0;
  for (const KeyHelp& key : keys) widest = std::max(widest, text_width(frame, key.keys, {Font::Small}));
  for (const auto& [pressed, action] : keys) {
    Rect row = rect.cut_top(frame.px(kHelpRow));
    draw_text(frame, row.cut_left(widest, frame.px(14)), pressed, {Font::Small, frame.theme.accent});
    draw_text(frame, row, action, {Font::Small});
  }
}

}  // namespace

void help_dialog(Frame& frame, const PaneViews& panes, bool open) {
  Popup dialog = Popup::dialog(frame, "help", "Keys", open, 1040);
  if (!dialog) return;
  if (!open && std::ranges::count(frame.input.keys, Key::F1, &KeyPress::key) > 0) Popup::close();
  std::size_t rows = shell_keys().size();
  for (const auto& pane : panes) rows = std::max(rows, pane->keys().size());
  Rect columns = dialog.row(kTitle + (kHelpRow + 1) * static_cast<float>(rows));
  const float width = columns.width() / static_cast<float>(1 + panes.size());
  key_list(frame, columns.cut_left(width), "In the pane last used", shell_keys());
  for (const auto& pane : panes) key_list(frame, columns.cut_left(width), pane->keys_heading(), pane->keys());
}

}  // namespace pathscope::ui
