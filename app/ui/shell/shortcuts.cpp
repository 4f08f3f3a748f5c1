#include "app/ui/shell/shortcuts.h"

namespace pathscope::ui {
namespace {

std::optional<Transport> transport_for(KeyPress key) {
  using enum Transport::Kind;
  switch (key.key) {
    case Key::Right: return Transport{key.shift ? Line : Steps, 1};
    case Key::Left: return Transport{key.shift ? Line : Steps, -1};
    case Key::Space: return Transport{TogglePlay};
    case Key::Home: return Transport{Home};
    case Key::End: return Transport{End};
    default: return std::nullopt;
  }
}

bool press_with_ctrl(Frame& frame, KeyPress key, Pane active, const Workspace& workspace) {
  const PaneModel& pane = workspace.pane(active);
  const bool grid = active == Pane::Grid;
  switch (static_cast<int>(key.key)) {
    case 'z': frame.emit(key.shift ? Command(command::Redo{active}) : command::Undo{active}); break;
    case 'y': frame.emit(command::Redo{active}); break;
    case 'o':
      frame.file_request = {"Open", {}, [](const std::filesystem::path& path) { return command::OpenFile{path}; }};
      break;
    case 's':
      frame.file_request = {
          grid ? "Save the map" : "Save the well", grid ? "map.txt" : "stack.well",
          [&pane](const std::filesystem::path& path) { return command::WriteFile{path, pane.to_text()}; }};
      break;
    case 'c':
      ImGui::SetClipboardText(pane.to_text().c_str());
      frame.emit(command::Tell{fmt::format("Copied the {} as text.", grid ? "map" : "well")});
      break;
    case 'v': {
      const char* text = ImGui::GetClipboardText();
      frame.emit(command::Paste{text != nullptr ? text : ""});
      break;
    }
    case 'q': frame.output.quit = true; break;
    default: return false;
  }
  return true;
}

}  // namespace

bool press_shortcut(Frame& frame, KeyPress key, Pane active, const Workspace& workspace, ViewState& view) {
  if (key.ctrl) return press_with_ctrl(frame, key, active, workspace);
  if (const std::optional<Transport> transport = transport_for(key)) {
    frame.emit(command::Move{active, *transport});
  } else if (key.key == Key::Tab) {
    frame.emit(command::Focus{other_than(active)});
  } else if (key.key == Key::Escape) {
    frame.emit(command::Move{active, {Transport::Kind::Stop}});
    frame.emit(command::CancelJob{});
    frame.emit(command::Tell{});
  } else if (key.key == Key::F1) {
    view.wants_help = true;
  } else if (key.key == key_of('m')) {
    view.one_pane = !view.one_pane;
  } else {
    return false;
  }
  return true;
}

std::span<const KeyHelp> shell_keys() {
  static constexpr std::array<KeyHelp, 11> kKeys{{
      {"Space", "Play or pause"},
      {"Right, Left", "A step forward, back"},
      {"Shift+Right, Left", "A line of pseudocode"},
      {"Home, End", "To the beginning, the end"},
      {"Esc", "Stop"},
      {"Tab", "The other pane"},
      {"M", "Fill the window, and back"},
      {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
      {"Ctrl+O, Ctrl+S", "Open, save"},
      {"Ctrl+C, Ctrl+V", "Copy, paste as text"},
      {"F1", "This list"},
  }};
  return kKeys;
}

}  // namespace pathscope::ui
