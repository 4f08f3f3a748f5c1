#pragma once

#include <cstdlib>
#include <memory>
#include <string>

// What the program asks of the page. bridge.js passes each on to page.js or shelf.js.
extern "C" {

/// Makes the canvas's WebGL context the current one.
void page_use_context();
void page_stop(const char* message);
/// After each frame. `cursor` is a name from CSS.
void page_show(const char* cursor, bool typing, bool full_screen, const char* notice);
/// The answer, if any, comes to pathscope_picked.
void page_pick(bool folder);
void page_copy(const char* text);
/// The answer comes to pathscope_paste.
void page_ask_for_clipboard();

// Text that is returned is null, or for the caller to free.
/// The page's own HTML,
char* page_source();
/// and the scene that it was exported with.
char* page_scene();
char* page_preferences();
void page_keep_preferences(const char* text);
/// Returns whether the browser allowed it.
bool page_keep_work(const char* scene);
void page_clear_work();
/// The copies of their work that closed tabs have left, newest first: a line that says when, and then the scene.
char* page_leftover(int index);
/// Makes one of them this tab's work, or removes it. Its tab's other copy goes either way.
void page_settle_leftover(int index, bool adopt);
/// Whether the first of those copies is this same tab's, from before it was reloaded.
bool page_left_by_this_tab();
/// What this tab showed before it was reloaded: a scene, or a link to one.
char* page_shown();
void page_keep_shown(const char* scene);
/// With spaces between.
char* page_replaced_names();
char* page_replaced(const char* name);
/// Returns whether the browser allowed it. Null removes it.
bool page_keep_replaced(const char* name, const char* scene);
}

namespace pathscope {

/// Text that one of those returned, which is then freed.
inline std::string taken(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
  return text != nullptr ? text : "";
}

}  // namespace pathscope
