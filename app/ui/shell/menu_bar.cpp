#include "app/ui/shell/menu_bar.h"

#include "app/ui/shell/shortcuts.h"

namespace pathscope::ui {
namespace {

constexpr KeyPress ctrl(char letter, bool shift = false) { return {key_of(letter), true, shift}; }

class MenuBar {
 public:
  MenuBar(Frame& frame, const Workspace& workspace, ViewState& view)
      : frame_(frame), workspace_(workspace), view_(view) {}

  void draw(Rect bar) {
    draw_text(frame_, bar.cut_left(text_width(frame_, "Pathscope", {Font::Title}), frame_.px(14)), "Pathscope",
              {Font::Title});
    if (Popup popup = menu(bar, "File", 310)) file_menu(popup);
    if (Popup popup = menu(bar, "Edit", 270)) edit_menu(popup);
    if (Popup popup = menu(bar, "View", 300)) view_menu(popup);
    if (Popup popup = menu(bar, "Examples", 290)) examples_menu(popup);
    if (Popup popup = menu(bar, "Lessons", 360)) view_.teach.lessons_menu(frame_, popup);
    if (Popup popup = menu(bar, "Teach", 330)) teach_menu(popup);
    if (Popup popup = menu(bar, "Export", 310)) view_.teach.export_menu(frame_, popup, workspace_);
    if (Popup popup = menu(bar, "Help", 160)) keyed(popup, "Keys", {"F1"}, {Key::F1});

    mode(bar, "Present", {"Full screen, large type, a clicker's keys (F5)"}, {Key::F5});
    mode(bar, "Predict", {"Click the node that comes next (Q)", workspace_.quiz().has_value()}, {key_of('q')});
    if (workspace_.needs_hint()) {
      frame_.landmark("hint", bar);
      draw_text(frame_, bar, "Space runs, → steps, Tab changes pane, F1 lists the keys",
                {.colour = frame_.theme.accent, .align = Align::Centre});
    } else if (const auto& path = workspace_.scene_path(); path || workspace_.unsaved().any()) {
      const std::string name = path ? path->filename().string() : "Untitled";
      draw_text(frame_, bar, workspace_.unsaved().any() ? name + " · not saved" : name,
                {.colour = frame_.theme.muted, .align = Align::Centre});
    }
  }

 private:
  Popup menu(Rect& bar, std::string_view title, float width) {
    const Rect rect = bar.cut_left(button_width(frame_, title) - frame_.px(2));
    return Popup::under(frame_, title, rect, button(frame_, title, rect, title, {.flat = true}), width);
  }

  // Whatever has a shortcut does what its keys do.
  void press(KeyPress key) { press_shortcut(frame_, key, workspace_.active(), workspace_, view_); }
  void keyed(Popup& popup, std::string_view label, Popup::Item item, KeyPress key) {
    if (popup.item(label, item)) press(key);
  }
  void mode(Rect& bar, std::string_view label, ButtonStyle style, KeyPress key) {
    if (button(frame_, label, bar.cut_right(button_width(frame_, label), frame_.px(kGap)), label, style)) press(key);
  }

  void pane_items(MenuPart part, Popup& popup) {
    for (const auto& pane : view_.panes) pane->add_menu_items(frame_, part, popup, workspace_);
  }

  void file_menu(Popup& popup) {
    keyed(popup, "Open…", {"Ctrl+O"}, ctrl('o'));
    pane_items(MenuPart::Open, popup);
    keyed(popup, "Save the scene", {"Ctrl+S"}, ctrl('s'));
    keyed(popup, "Save the scene as…", {"Ctrl+Shift+S"}, ctrl('s', true));
    pane_items(MenuPart::Save, popup);
    if (!workspace_.preferences().recent.empty()) popup.separator();
    for (int number = 1; const std::filesystem::path& path : workspace_.preferences().recent) {
      if (popup.item(fmt::format("{}  {}", number++, path.filename().string()))) frame_.emit(command::OpenFile{path});
      tooltip(frame_, path.string());
    }
    if (kInBrowser) return;
    popup.separator();
    keyed(popup, "Quit", {"Ctrl+Q"}, ctrl('q'));
  }

  void edit_menu(Popup& popup) {
    const PaneModel& pane = workspace_.pane(workspace_.active());
    keyed(popup, "Undo", {.shortcut = "Ctrl+Z", .enabled = pane.can_undo()}, ctrl('z'));
    keyed(popup, "Redo", {.shortcut = "Ctrl+Y", .enabled = pane.can_redo()}, ctrl('y'));
    popup.separator();
    keyed(popup, "Copy as text", {"Ctrl+C"}, ctrl('c'));
    keyed(popup, "Copy a link", {"Ctrl+K"}, ctrl('k'));
    keyed(popup, "Paste", {"Ctrl+V"}, ctrl('v'));
    pane_items(MenuPart::Edit, popup);
  }

  void view_menu(Popup& popup) {
    Preferences preferences = workspace_.preferences();
    keyed(popup, "One pane only", {.shortcut = "M", .checked = view_.one_pane}, {key_of('m')});
    keyed(popup, "The other pane", {"Tab"}, {Key::Tab});
    popup.separator();
    keyed(popup, "Larger text", {.shortcut = "Ctrl++", .enabled = preferences.text_percent < Preferences::kLargestText},
          ctrl('+'));
    keyed(popup, "Smaller text",
          {.shortcut = "Ctrl+-", .enabled = preferences.text_percent > Preferences::kSmallestText}, ctrl('-'));
    keyed(popup, "Normal text", {.shortcut = "Ctrl+0", .checked = preferences.text_percent == 100}, ctrl('0'));
    pane_items(MenuPart::View, popup);
    popup.separator();
    if (popup.item("Dark theme", {.checked = preferences.dark})) {
      preferences.dark = !preferences.dark;
      frame_.emit(command::SetPreferences{preferences});
    }
  }

  void teach_menu(Popup& popup) {
    pane_items(MenuPart::Homework, popup);
    if (popup.item("Mark answers…", {.note = "One, or a whole folder"})) view_.teach.marking.open();
    pane_items(MenuPart::Teach, popup);
  }

  void examples_menu(Popup& popup) {
    for (const Example& example : kExamples) {
      if (popup.item(example.title, {.shortcut = fmt::format("a {}", workspace_.pane(example.pane).noun())}))
        frame_.emit(command::OpenExample{&example});
    }
  }

  Frame& frame_;
  const Workspace& workspace_;
  ViewState& view_;
};

}  // namespace

void menu_bar(Frame& frame, Rect rect, const Workspace& workspace, ViewState& view) {
  const Scope scope(frame, "menu");
  MenuBar(frame, workspace, view).draw(rect.inset(frame.px(14), frame.px(6)));
}

}  // namespace pathscope::ui
