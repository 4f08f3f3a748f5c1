// Preferences and unsaved work in local storage, which may be full, or forbidden altogether. Each tab has a key of its
// own for its work, and holds a lock of that name while it lives, so that the others leave that key alone.
class Shelf {
  static workPrefix = "pathscope.unsaved.";
  ownKey = Shelf.workPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
  leftKeys = [];

  async open() {
    const keys = Shelf.attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(Shelf.workPrefix));
    let held = [];
    try {
      navigator.locks.request(this.ownKey, () => new Promise(() => {})).catch(() => {});
      held = (await navigator.locks.query()).held.map((lock) => lock.name);
    } catch {
      // Without HTTPS there are no locks, and another tab's work is offered too.
    }
    // A value begins with its time, so this puts the newest last.
    this.leftKeys = keys.filter((key) => !held.includes(key)).sort((a, b) => Shelf.get(a) < Shelf.get(b) ? -1 : 1);
  }

  get preferences() { return Shelf.get("pathscope.preferences"); }
  set preferences(text) { Shelf.set("pathscope.preferences", text); }

  /** Returns whether the browser allowed it. */
  keepWork(scene) {
    const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000);
    return Shelf.set(this.ownKey, `${local.toISOString().slice(0, 16).replace("T", " ")}\n${scene}`);
  }
  clearWork() { Shelf.remove(this.ownKey); }

  /** A line that says when, and then the scene; or null. */
  get leftover() { return this.leftKeys.length > 0 ? Shelf.get(this.leftKeys.at(-1)) : null; }
  settleLeftover(adopt) {
    const value = this.leftover;
    Shelf.remove(this.leftKeys.pop());
    if (adopt && value !== null) Shelf.set(this.ownKey, value);
  }

  static get(key) { return Shelf.attempt(() => localStorage.getItem(key), null); }
  static set(key, text) { return Shelf.attempt(() => localStorage.setItem(key, text) ?? true, false); }
  static remove(key) { Shelf.attempt(() => localStorage.removeItem(key)); }
  static attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }
}
