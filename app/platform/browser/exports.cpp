// The program's side of the browser: the functions that page.js calls.

#include <array>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>

#include "app/model/scene/link.h"
#include "app/platform/browser/bridge.h"
#include "app/platform/browser/local_storage.h"
#include "app/platform/frame_loop.h"
#include "app/ui/kit/imgui_compat.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

struct Program {
  Workspace workspace;
  std::optional<FrameLoop> loop;
  /// The request that the browser's picker is answering.
  ui::FileRequest picking;
  /// A page learns what is on the clipboard only from a paste event, or by asking and waiting.
  std::optional<std::string> pasted;
  bool wants_clipboard = false;
};

Program& program() {
  static Program only;
  return only;
}

FrameLoop& loop() { return *program().loop; }

const char* read_clipboard() {
  program().wants_clipboard = !program().pasted;
  return program().pasted ? program().pasted->c_str() : "";
}

/// From a KeyboardEvent's name for it, which is not translated.
std::optional<ui::Key> key_named(std::string_view name) {
  using enum ui::Key;
  constexpr std::array<std::pair<std::string_view, ui::Key>, 15> kNamed{{
      {"ArrowLeft", Left},
      {"ArrowRight", Right},
      {"ArrowUp", Up},
      {"ArrowDown", Down},
      {"Home", Home},
      {"End", End},
      {"PageUp", PageUp},
      {"PageDown", PageDown},
      {"Tab", Tab},
      {"Enter", Enter},
      {"Escape", Escape},
      {"Delete", Delete},
      {"Backspace", Backspace},
      {"F1", F1},
      {"F5", F5},
  }};
  for (const auto& [known, key] : kNamed) {
    if (known == name) return key;
  }
  return name.size() == 1 ? std::optional(ui::key_of(name[0])) : std::nullopt;
}

const char* css_cursor(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_Hand: return "pointer";
    default: return "default";
  }
}

/// A file to save is written under the name offered, and so downloaded.
void answer_file_request(const ui::FileRequest& request) {
  if (request.save_as) return loop().post(request.then(*request.save_as));
  program().picking = request;
  page_pick(request.wants == ui::FileRequest::Wants::Folder);
}

template <class Predicate>
void forget_recent_files(Predicate is_gone) {
  Preferences preferences = program().workspace.preferences();
  if (std::erase_if(preferences.recent, is_gone) > 0) program().workspace.apply(command::SetPreferences{preferences});
}

/// From names with slashes between. The files have replaced any of the same names, and are recent only once they open.
std::vector<std::filesystem::path> files_brought_in(std::string_view names) {
  const std::vector<std::string_view> each = words(names, "/");
  forget_recent_files(
      [&](const std::filesystem::path& path) { return std::ranges::count(each, path.filename().string()) > 0; });
  return {each.begin(), each.end()};
}

void after_frame() {
  // What has been downloaded is no longer in the page's folder.
  forget_recent_files([](const std::filesystem::path& path) {
    std::error_code missing;
    return !std::filesystem::is_regular_file(path, missing);
  });
  const ui::FrameOutput& output = loop().output();
  if (output.file_request) answer_file_request(*output.file_request);
  if (std::exchange(program().wants_clipboard, false)) {
    program().workspace.apply(command::Tell{});  // The clipboard is not known to be empty.
    page_ask_for_clipboard();
  }
  if (!loop().busy()) program().pasted.reset();
  const std::optional<Notice>& notice = program().workspace.notice();
  page_show(css_cursor(ImGui::GetMouseCursor()), ImGui::GetIO().WantTextInput, output.full_screen,
            notice ? notice->text.c_str() : "");
}

/// Good until the next call.
const char* as_text(const nlohmann::json& value) {
  static std::string text;
  text = value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return text.c_str();
}

nlohmann::json sides_of(ui::Rect rect) { return {rect.min.x, rect.min.y, rect.max.x, rect.max.y}; }

}  // namespace

#define PATHSCOPE_EXPORT extern "C" [[gnu::used]]

PATHSCOPE_EXPORT std::size_t pathscope_most_file_bytes() { return kMaxFileBytes; }

/// The browser's, with commas between, and the one in the page's address, which may be empty.
PATHSCOPE_EXPORT void pathscope_offer_languages(const char* preferred, const char* asked) {
  program().workspace.offer_languages(first_language(preferred), find_language(asked).value_or(nullptr));
}

PATHSCOPE_EXPORT int pathscope_wording_edition() { return wording_edition(); }

/// What page.js has to say, as JSON. Only what is shown before the program can run is written in the page itself.
PATHSCOPE_EXPORT const char* pathscope_words() {
  nlohmann::json words;
  words["language"] = tr_in("this language's tag in HTML", "en");
  words["canvas"] = tr("Pathscope: a grid and a Tetris well. F1 lists the keys.");
  words["field"] = tr("Text");
  words["noWebGl"] =
      tr("This page needs WebGL 2, which this browser does not offer. Turn on graphics acceleration in its settings, "
         "or use a current Chrome, Edge, Firefox or Safari.");
  words["lostGraphics"] = tr("The browser has taken away this page's graphics. Reload the page to go on.");
  words["crashed"] = tr("Pathscope has stopped on an error, perhaps for lack of memory. Reload the page to go on.");
  words["unreadable"] = tr("The browser could not read that. Is it a folder, or has it moved?");
  words["copyByHand"] = tr("The browser does not let this page copy. Copy from here instead:");
  words["noClipboard"] = tr("The browser does not let this page read the clipboard. Press Ctrl+V instead.");
  words["noClipboardByFinger"] =
      tr("The browser does not let this page read the clipboard. Allow that in its settings, or open a file instead.");
  return as_text(words);
}

PATHSCOPE_EXPORT void pathscope_start(const char* address, bool embedded) {
  page_use_context();
  Result<std::unique_ptr<CellRenderer>> renderer = CellRenderer::create();
  if (!renderer) return page_stop(tr("Pathscope cannot draw here: {reason}.", {{"reason", renderer.error()}}).c_str());
  program().loop.emplace(program().workspace, std::move(*renderer), address);
  ui::compat::set_clipboard<read_clipboard, page_copy>();
  Workspace& workspace = program().workspace;
  workspace.use_page_source([] { return taken(page_source()); });
  if (const std::string packed = taken(page_scene()); !packed.empty())
    workspace.apply(command::Tell{
        read_scene_of_page(packed).and_then([&](const Scene& scene) { return workspace.resume(scene); })});
  // A figure in someone's notes is the same each time that it is seen, and has no work to keep.
  if (embedded) return loop().embed();
  use_local_storage(workspace);
}

/// Sizes and places are all in the display's own pixels. Returns the seconds until the next turn; -1 for never.
PATHSCOPE_EXPORT double pathscope_turn(int width, int height, float pixel_ratio, bool finger) {
  const Screen screen{{static_cast<float>(width), static_cast<float>(height)},
                      {.width = width, .height = height, .density = 1},
                      pixel_ratio,
                      finger};
  if (loop().turn(screen)) after_frame();
  return loop().seconds_to_next().value_or(-1);
}

PATHSCOPE_EXPORT void pathscope_redraw() { loop().push(input::Redraw{}); }
PATHSCOPE_EXPORT void pathscope_move(float x, float y) { loop().push(input::Move{{x, y}}); }
PATHSCOPE_EXPORT void pathscope_leave() { loop().push(input::Leave{}); }
PATHSCOPE_EXPORT void pathscope_button(int number, bool down) { loop().push(input::Button{number, down}); }
PATHSCOPE_EXPORT void pathscope_wheel(float notches) { loop().push(input::Wheel{notches}); }
PATHSCOPE_EXPORT void pathscope_character(char32_t code) { loop().push(input::Character{code}); }
PATHSCOPE_EXPORT void pathscope_key(const char* name, bool down, bool ctrl, bool shift) {
  loop().push(input::Key{key_named(name), down, ctrl, shift});
}

/// `age` is in seconds. Returns whether this ended a tap.
PATHSCOPE_EXPORT bool pathscope_finger(int id, int phase, float x, float y, double age) {
  return loop().touch(id, static_cast<Finger::Phase>(phase), {x, y}, age);
}

/// The field that is being typed in, as JSON. It is settled once it has had all that was typed.
PATHSCOPE_EXPORT const char* pathscope_field() {
  for (const ui::TextField& field : loop().output().fields) {
    if (!field.active) continue;
    return as_text({{"rect", sides_of(field.rect)},
                    {"text", field.text},
                    {"lines", field.lines},
                    {"settled", !loop().input_pending()},
                    {"dark", program().workspace.preferences().dark}});
  }
  return "null";
}

/// Replaces all the text of that field, as selecting it and typing would.
PATHSCOPE_EXPORT void pathscope_retype(const char* text) {
  if (!ImGui::GetIO().WantTextInput) return;
  for (const bool down : {true, false}) loop().push(input::Key{ui::key_of('a'), down, down});
  for (const bool down : {true, false}) {
    if (*text == 0) loop().push(input::Key{ui::Key::Backspace, down});
  }
  loop().push(input::Text{text});
}

PATHSCOPE_EXPORT void pathscope_paste(const char* text) {
  program().pasted = text;
  for (const bool down : {true, false}) loop().push(input::Key{ui::key_of('v'), down, down});
}

PATHSCOPE_EXPORT void pathscope_open(const char* names) { loop().post(command::OpenFiles{files_brought_in(names)}); }
PATHSCOPE_EXPORT void pathscope_picked(const char* names) {
  const std::vector<std::filesystem::path> paths = files_brought_in(names);
  loop().post(paths.size() == 1 ? program().picking.then(paths.front()) : command::OpenFiles{paths});
}
PATHSCOPE_EXPORT void pathscope_complain(const char* text) {
  loop().post(command::Tell{tl::make_unexpected(std::string(text))});
}
PATHSCOPE_EXPORT void pathscope_open_link(const char* link) {
  if (looks_like_link(link)) return loop().post(command::Paste{link});
  loop().post(command::Tell{refuse("The link cannot be opened: {reason}", {{"reason", read_link(link).error()}})});
}

PATHSCOPE_EXPORT bool pathscope_put_away() { return keep_at_once(program().workspace); }

/// As JSON.
PATHSCOPE_EXPORT const char* pathscope_layout() {
  nlohmann::json layout{{"busy", loop().busy()}};
  for (const auto& [name, rect] : loop().output().landmarks) layout["landmarks"][name] = sides_of(rect);
  for (const CellView& map : loop().output().maps)
    layout["maps"].push_back({{"origin", map.origin}, {"cell", map.cell_size}});
  return as_text(layout);
}

}  // namespace pathscope
