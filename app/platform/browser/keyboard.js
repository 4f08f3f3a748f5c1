// Keys and typed text. While the program wants text, `field` has the focus, which brings up a tablet's keyboard and
// lets the browser compose accents and Chinese. Given `onlyKeys`, the rest are left to the browser.
function forwardKeyboard(field, send, onlyKeys) {
  // A letter goes by what the layout prints on its key, or by its position if that is not Latin. A French
  // number row types signs without Shift: one that is no shortcut itself stands for the key's digit.
  function nameOf({key = "", code = ""}) {
    if (key.length !== 1) return key;
    if (/^Digit.$/.test(code) && !/[-+=[\]\d]/.test(key)) return code[5];
    if (key <= "~") return key.toLowerCase();
    return /^Key.$/.test(code) ? code[3].toLowerCase() : "";
  }

  const held = new Map();
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (onlyKeys && !onlyKeys.includes(name)) return;
    const altGraph = event.getModifierState?.("AltGraph");
    const ctrl = (event.ctrlKey || event.metaKey) && !altGraph;
    // Left to the browser: its own commands, and Ctrl+V, which comes back as a paste event with the text.
    const browsers = ctrl ? ["v", "r", "w", "t", "n", "q", "Tab", "F5"].includes(name) || (event.shiftKey && "ij".includes(name))
                          : ["F11", "F12"].includes(name);
    // The key that begins or ends a composition has this code, and is not yet or no longer marked as composing.
    const composing = event.isComposing || event.keyCode === 229;
    if (browsers || composing || (event.altKey && !altGraph && name.length > 1)) return;
    const typed = !ctrl && [...event.key].length === 1;
    if (!typed || event.target !== field) event.preventDefault();
    held.set(event.code, name);
    send("key", name, 1, ctrl, event.shiftKey);
    if (typed && event.target !== field) send("character", event.key.codePointAt(0));
  });

  function release(code, ctrl, shift) {
    send("key", held.get(code) ?? "", 0, ctrl, shift);
    held.delete(code);
  }
  const releaseAll = () => [...held.keys()].forEach((code) => release(code, false, false));
  addEventListener("keyup", (event) => {
    // macOS reports no release of the keys that were pressed with Command.
    if (event.key === "Meta") releaseAll();
    else release(event.code, event.ctrlKey || event.metaKey, event.shiftKey);
  });
  addEventListener("blur", releaseAll);

  function takeText(event) {
    if (event.isComposing) return;
    for (const character of field.value) send("character", character.codePointAt(0));
    field.value = "";
  }
  field.addEventListener("input", takeText);
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  field.addEventListener("compositionend", (event) => {
    field.classList.remove("composing");
    takeText(event);
  });
}
