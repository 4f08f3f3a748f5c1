#include "app/ui/shell/help.h"

#include "app/ui/grid/grid_pane.h"
#include "app/ui/shell/shortcuts.h"
#include "app/ui/well/well_pane.h"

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

void help_dialog(Frame& frame, bool open) {
  Popup dialog = Popup::dialog(frame, "help", "Keys", open, 1040);
  if (!dialog) return;
  if (!open && std::ranges::count(frame.input.keys, Key::F1, &KeyPress::key) > 0) Popup::close();
  const std::size_t rows = std::max({shell_keys().size(), GridPane::keys().size(), WellPane::keys().size()});
  Rect columns = dialog.row(kTitle + (kHelpRow + 1) * static_cast<float>(rows));
  const float width = columns.width() / 3;
  key_list(frame, columns.cut_left(width), "In the pane last used", shell_keys());
  key_list(frame, columns.cut_left(width), "On the grid", GridPane::keys());
  key_list(frame, columns, "In the well", WellPane::keys());
}

}  // namespace pathscope::ui
