// An Emscripten library that defines the functions of bridge.h.
addToLibrary({
  page_use_context__deps: ["$GL"],
  page_use_context: () => {
    GL.makeContextCurrent(GL.registerContext(Module.page.context, {majorVersion: 2, enableExtensionsByDefault: false}));
  },
  page_stop: (message) => Module.page.stop(UTF8ToString(message)),
  page_show: (cursor, typing, fullScreen, notice) =>
      Module.page.show(UTF8ToString(cursor), !!typing, !!fullScreen, UTF8ToString(notice)),
  page_pick: (folder) => Module.page.pick(!!folder),
  page_copy: (text) => { Module.page.copy(UTF8ToString(text)); },
  page_ask_for_clipboard: () => { Module.page.askForClipboard(); },

  $textOrNull__deps: ["$stringToNewUTF8"],
  $textOrNull: (text) => text === null ? 0 : stringToNewUTF8(text),
  page_source__deps: ["$textOrNull"],
  page_source: () => textOrNull(Module.page.source),
  page_scene__deps: ["$textOrNull"],
  page_scene: () => textOrNull(document.getElementById("scene").textContent),
  page_preferences__deps: ["$textOrNull"],
  page_preferences: () => textOrNull(Module.page.shelf.preferences),
  page_keep_preferences: (text) => { Module.page.shelf.preferences = UTF8ToString(text); },
  page_keep_work: (scene) => Module.page.shelf.keepWork(UTF8ToString(scene)),
  page_clear_work: () => Module.page.shelf.clearWork(),
  page_leftover__deps: ["$textOrNull"],
  page_leftover: (index) => textOrNull(Module.page.shelf.leftover(index)),
  page_settle_leftover: (index, adopt) => Module.page.shelf.settleLeftover(index, !!adopt),
  page_left_by_this_tab: () => Module.page.shelf.leftByThisTab,
  page_shown__deps: ["$textOrNull"],
  page_shown: () => textOrNull(Module.page.shelf.shown),
  page_keep_shown: (scene) => { Module.page.shelf.shown = UTF8ToString(scene); },
  page_replaced_names__deps: ["$textOrNull"],
  page_replaced_names: () => textOrNull(Module.page.shelf.replacedNames.join(" ")),
  page_replaced__deps: ["$textOrNull"],
  page_replaced: (name) => textOrNull(Module.page.shelf.replaced(UTF8ToString(name))),
  page_keep_replaced: (name, scene) => Module.page.shelf.keepReplaced(UTF8ToString(name), scene ? UTF8ToString(scene) : null),
});
