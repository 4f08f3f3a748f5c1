#include "app/ui/shell/menu_bar.h"

#include "app/model/trace_job.h"
#include "app/ui/shell/shortcuts.h"

namespace pathscope::ui {
namespace {

Popup menu(Frame& frame, Rect& bar, std::string_view title, float width) {
  const Rect rect = bar.cut_left(button_width(frame, title));
  return Popup::under(frame, title, rect, button(frame, title, rect, title, {.flat = true}), width);
}

void trace_item(Frame& frame, Popup& popup, const GridModel& grid, TraceFormat format) {
  const bool json = format == TraceFormat::Json;
  if (!popup.item(fmt::format("Export the trace as {}…", json ? "JSON" : "text"))) return;
  frame.file_request = {
      "Export the trace", json ? "trace.json" : "trace.txt",
      [&grid, format](const std::filesystem::path& path) { return command::StartJob{trace_job(grid, format, path)}; }};
}

void examples_menu(Frame& frame, Popup& popup) {
  for (const Example& example : kExamples) {
    if (popup.item(example.title, {.shortcut = example.algorithm.empty() ? "well" : "grid"}))
      frame.emit(command::OpenExample{&example});
  }
}

}  // namespace

void menu_bar(Frame& frame, Rect rect, const Workspace& workspace, ViewState& view, GridPane& grid, WellPane& well) {
  const Scope scope(frame, "menu");
  const Pane active = workspace.active();
  // An item with a shortcut does what its keys do.
  const auto keyed = [&](Popup& popup, std::string_view label, Popup::Item item, KeyPress key) {
    if (popup.item(label, item)) press_shortcut(frame, key, active, workspace, view);
  };
  const auto ctrl = [](char letter) { return KeyPress{.key = key_of(letter), .ctrl = true}; };

  rect = rect.inset(frame.px(16), frame.px(6));
  draw_text(frame, rect.cut_left(text_width(frame, "Pathscope", {Font::Title}), frame.px(14)), "Pathscope",
            {Font::Title});
  if (Popup popup = menu(frame, rect, "File", 270)) {
    keyed(popup, "Open…", {"Ctrl+O"}, ctrl('o'));
    popup.separator();
    grid.file_menu(frame, popup, workspace.grid());
    trace_item(frame, popup, workspace.grid(), TraceFormat::Text);
    trace_item(frame, popup, workspace.grid(), TraceFormat::Json);
    popup.separator();
    well.file_menu(frame, popup, workspace.well());
    popup.separator();
    keyed(popup, "Quit", {"Ctrl+Q"}, ctrl('q'));
  }
  if (Popup popup = menu(frame, rect, "Edit", 230)) {
    keyed(popup, "Undo", {.shortcut = "Ctrl+Z", .enabled = workspace.pane(active).can_undo()}, ctrl('z'));
    keyed(popup, "Redo", {.shortcut = "Ctrl+Y", .enabled = workspace.pane(active).can_redo()}, ctrl('y'));
    popup.separator();
    keyed(popup, "Copy as text", {"Ctrl+C"}, ctrl('c'));
    keyed(popup, "Paste", {"Ctrl+V"}, ctrl('v'));
  }
  if (Popup popup = menu(frame, rect, "View", 250)) {
    keyed(popup, "One pane only", {.shortcut = "M", .checked = view.one_pane}, {key_of('m')});
    keyed(popup, "The other pane", {"Tab"}, {Key::Tab});
    if (popup.item("Dark theme", {.checked = view.dark})) view.dark = !view.dark;
  }
  if (Popup popup = menu(frame, rect, "Examples", 290)) examples_menu(frame, popup);
  if (Popup popup = menu(frame, rect, "Help", 160)) keyed(popup, "Keys", {"F1"}, {Key::F1});

  if (workspace.needs_hint()) {
    frame.landmark("hint", rect);
    draw_text(frame, rect, "Space runs the search, → steps it, Tab changes pane, F1 lists the keys",
              {.colour = frame.theme.accent, .align = Align::Centre});
  }
}

}  // namespace pathscope::ui
