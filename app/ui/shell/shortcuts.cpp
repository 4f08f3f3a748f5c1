#include "app/ui/shell/shortcuts.h"

#include "app/ui/run/race_panel.h"
#include "core/teach/homework/senders.h"

namespace pathscope::ui {
namespace {

void set_text_size(Frame& frame, const Workspace& workspace, int percent) {
  Preferences preferences = workspace.preferences();
  preferences.text_percent = std::clamp(percent, Preferences::kSmallestText, Preferences::kLargestText);
  frame.emit(command::SetPreferences{preferences});
}

bool press_with_ctrl(Frame& frame, KeyPress key, Pane active, const Workspace& workspace, ViewState& view) {
  const PaneModel& pane = workspace.pane(active);
  switch (static_cast<int>(key.key)) {
    case 'z': frame.emit(key.shift ? Command(command::Redo{active}) : command::Undo{active}); break;
    case 'y': frame.emit(command::Redo{active}); break;
    case 'o':
      frame.file_request = {
          tr_in("file", "Open"), {}, [](const std::filesystem::path& path) { return command::OpenFile{path}; }};
      break;
    case 's': save_scene(frame, workspace, key.shift ? SceneSaving::As : SceneSaving::Plain); break;
    case 'l': view.teach.editor.open(true); break;
    case '=':
    case '+': set_text_size(frame, workspace, workspace.preferences().text_percent + 10); break;
    case '-': set_text_size(frame, workspace, workspace.preferences().text_percent - 10); break;
    case '0': set_text_size(frame, workspace, 100); break;
    case 'c':
      ImGui::SetClipboardText(pane.to_text().c_str());
      frame.emit(command::Tell{tr("Copied as text: {pane}.", {{"pane", view.pane(active).title()}})});
      break;
    case 'k': frame.output.copy_link = LinkTo::Everything; break;
    case 'v': {
      const char* text = ImGui::GetClipboardText();
      frame.emit(command::Paste{text != nullptr ? text : ""});
      break;
    }
    case 'q':
      if (!kInBrowser) frame.emit(command::Quit{});
      break;
    default: return false;
  }
  return true;
}

}  // namespace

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

void save_scene(Frame& frame, const Workspace& workspace, SceneSaving how) {
  const std::optional<std::filesystem::path>& known = workspace.scene_path();
  const auto order = [how](const std::filesystem::path& path) {
    return command::SaveScene{path, how == SceneSaving::ThenGoOn};
  };
  if (known && how != SceneSaving::As) return frame.emit(order(*known));
  const std::optional<Sheet>& sheet = workspace.lesson().sheet;
  const std::string usual = sheet ? fmt::format("answers-{}.pathscope", name_slug(sheet->student)) : "scene.pathscope";
  frame.file_request = {sheet ? tr("Save my answers") : tr("Save the scene"),
                        known ? known->filename().string() : usual, order};
  frame.file_request->always_ask = how == SceneSaving::As;
}

bool press_shortcut(Frame& frame, KeyPress key, Pane active, const Workspace& workspace, ViewState& view) {
  if (key.ctrl) return press_with_ctrl(frame, key, active, workspace, view);
  if (const std::optional<Transport> transport = transport_for(key)) {
    frame.emit(command::Move{active, *transport});
  } else if (key.key == Key::Tab) {
    frame.emit(command::Focus{workspace.beside(active)});
  } else if (key.key == Key::PageDown || key.key == Key::PageUp) {
    if (view.pane(active).has_pages(workspace) && !workspace.stop() && !view.presenting) return false;
    frame.emit(command::Page{key.key == Key::PageDown});
  } else if (key.key == Key::F5 || (key.key == Key::Escape && view.presenting)) {
    view.presenting = !view.presenting;
  } else if (key.key == key_of('q')) {
    frame.emit(command::Predict{!workspace.quiz()});
  } else if (key.key == key_of('v')) {
    toggle_race(frame, workspace.pane(active));
  } else if (key.key == key_of('n')) {
    view.teach.editor.open(false);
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
  static constexpr std::array<KeyHelp, 17> kKeys{{
      {tr_noop("Space"), tr_noop("Play or pause")},
      {tr_noop("Right, Left"), tr_noop("A step forward, back")},
      {tr_noop("Shift+Right, Left"), tr_noop("A line of pseudocode")},
      {tr_noop("Home, End"), tr_noop("To the beginning, the end")},
      {tr_noop("Esc"), tr_noop("Stop")},
      {tr_noop("Tab"), tr_noop("The other pane")},
      {tr_noop("M"), tr_noop("Fill the window, and back")},
      {tr_noop("V"), tr_noop("Start or end a race")},
      {tr_noop("Ctrl+Z, Ctrl+Y"), tr_noop("Undo, redo")},
      {tr_noop("Ctrl+O, Ctrl+S"), tr_noop("Open, save the scene")},
      {tr_noop("Ctrl+C, Ctrl+V"), tr_noop("Copy, paste as text")},
      {tr_noop("Ctrl+K"), tr_noop("Copy a link to this step")},
      {tr_noop("Page Down, Up"), tr_noop("A stop forward, back")},
      {tr_noop("F5, Q"), tr_noop("Present, predict")},
      {tr_noop("Ctrl+L, N"), tr_noop("Add a stop, edit notes")},
      {tr_noop("Ctrl++, Ctrl+-"), tr_noop("Larger, smaller text")},
      {tr_noop("F1"), tr_noop("This list")},
  }};
  return kKeys;
}

}  // namespace pathscope::ui
