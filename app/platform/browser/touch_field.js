// A phone brings up its keyboard only for a field of the browser's own. While a finger types, one lies over the
// program's field and hands on the whole text at each change, so the caret, composing and pasting are the browser's.
class TouchField {
  element = null;  // The one on show.
  place = null;
  composing = false;

  constructor(send) {
    for (const element of document.querySelectorAll(".touch")) {
      element.addEventListener("input", () => send("retype", element.value));
      element.addEventListener("compositionstart", () => { this.composing = true; });
      element.addEventListener("compositionend", () => { this.composing = false; });
      // The program must not be given the same keys and text again.
      for (const type of ["keydown", "keyup", "paste"]) element.addEventListener(type, (event) => event.stopPropagation());
      element.addEventListener("keydown", (event) => {
        const ends = ["Escape", "Tab"].includes(event.key) || (event.key === "Enter" && element.id === "line");
        if (!ends || event.isComposing || event.keyCode === 229) return;
        event.preventDefault();
        for (const down of [1, 0]) send("key", event.key, down, 0, event.shiftKey);
      });
    }
    for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, () => this.keepInView());
  }

  /** After each frame. `field` is the program's that is being typed in, as pathscope_field gives it, or null. */
  follow(field) {
    const element = field && document.getElementById(field.lines ? "lines" : "line");
    const [before, moved] = [this.element, String(field?.rect) !== String(this.place)];
    [this.element, this.place] = [element, field?.rect];
    if (element) {
      const changed = field.settled && element.value !== field.text && (moved || !this.composing);
      if (element !== before || changed) element.value = field.text;
      element.hidden = false;
      element.classList.toggle("dark", field.dark);
      this.keepInView();
      if (element !== before) element.focus({preventScroll: true});
      if (!field.lines && (element !== before || (changed && moved))) element.select();
    }
    if (before && before !== element) {
      before.hidden = true;
      this.composing = false;
    }
  }

  /** Moves the field up where the keyboard would cover it. */
  keepInView() {
    if (!this.element) return;
    const [left, top, right, bottom] = this.place.map((side) => side / devicePixelRatio);
    const {offsetTop = 0, height: room = innerHeight} = window.visualViewport ?? {};
    const height = Math.min(bottom - top, room);
    const sides = {left, top: Math.max(offsetTop, Math.min(top, offsetTop + room - height)), width: right - left, height};
    for (const [side, pixels] of Object.entries(sides)) this.element.style[side] = `${pixels}px`;
  }
}
