// Preferences and unsaved work in local storage, which may be full, or forbidden altogether. Each tab has a key of its
// own for its work, and holds a lock of that name while it lives, so that the others leave that key alone. The copy
// before the newest is under a second key, while there is room for it. Session storage, which is the tab's own and
// outlives a reload, has that key's name and the scene on show.
class Shelf {
  static workPrefix = "pathscope.unsaved.";
  static earlierPrefix = "pathscope.earlier.";
  static replacedPrefix = "pathscope.replaced.";
  ownKey = Shelf.workPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
  leftKeys = [];
  offered = [];
  leftByThisTab = false;

  async open() {
    // The tab may have come from another copy of the page, which has a lesson of its own.
    Shelf.attempt(() => {
      if ((sessionStorage.getItem("pathscope.page") ?? location.pathname) !== location.pathname)
        ["pathscope.key", "pathscope.shown"].forEach((key) => sessionStorage.removeItem(key));
      sessionStorage.setItem("pathscope.page", location.pathname);
    });
    const keys = Shelf.keys(Shelf.workPrefix);
    let held = [];
    try {
      navigator.locks.request(this.ownKey, () => new Promise(() => {})).catch(() => {});
      held = (await navigator.locks.query()).held.map((lock) => lock.name);
    } catch {
      // Without HTTPS there are no locks, and another tab's work is offered too.
    }
    // A value begins with its time, so this puts the newest first.
    this.leftKeys = keys.filter((key) => !held.includes(key)).sort((a, b) => Shelf.get(a) > Shelf.get(b) ? -1 : 1);

    // A tab that was duplicated has its original's key here, but that one's lock is still held.
    const formerKey = Shelf.attempt(() => sessionStorage.getItem("pathscope.key"), null);
    Shelf.attempt(() => sessionStorage.setItem("pathscope.key", this.ownKey));
    this.leftByThisTab = this.leftKeys.includes(formerKey);
    if (this.leftByThisTab) this.leftKeys = [formerKey, ...this.leftKeys.filter((key) => key !== formerKey)];
  }

  get shown() { return Shelf.attempt(() => sessionStorage.getItem("pathscope.shown"), null); }
  set shown(text) {
    // If the new one is refused, an older one must not come back in its place.
    Shelf.attempt(() => sessionStorage.removeItem("pathscope.shown"));
    Shelf.attempt(() => sessionStorage.setItem("pathscope.shown", text));
  }

  get replacedNames() { return Shelf.keys(Shelf.replacedPrefix).map((key) => key.slice(Shelf.replacedPrefix.length)); }
  replaced(name) { return Shelf.get(Shelf.replacedPrefix + name); }
  keepReplaced(name, scene) {
    const key = Shelf.replacedPrefix + name;
    if (scene === null) return Shelf.remove(key) ?? true;
    return Shelf.setUrgently(key, scene);
  }

  get preferences() { return Shelf.get("pathscope.preferences"); }
  set preferences(text) { Shelf.set("pathscope.preferences", text); }

  /** Returns whether the browser allowed it. */
  keepWork(scene) {
    const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000);
    const value = `${local.toISOString().slice(0, 16).replace("T", " ")}\n${scene}`;
    const earlier = Shelf.get(this.ownKey);
    if (Shelf.set(this.ownKey, value)) {
      if (earlier !== null) Shelf.set(Shelf.earlierKey(this.ownKey), earlier);
      return true;
    }
    return Shelf.setUrgently(this.ownKey, value);
  }
  clearWork() { Shelf.removeWork(this.ownKey); }

  /** What closed tabs have left, as [the tab's key, a line that says when and then the scene]. */
  get leftCopies() {
    const copies = this.leftKeys.flatMap((key) => [[key, Shelf.get(key)], [key, Shelf.get(Shelf.earlierKey(key))]]);
    return copies.filter(([, value]) => value !== null);
  }
  leftover(index) {
    // Another tab may take some of them before the user has answered, so settling goes by this list.
    if (index === 0) this.offered = this.leftCopies;
    return this.offered[index]?.[1] ?? null;
  }
  settleLeftover(index, adopt) {
    const [key, value] = this.offered[index];
    this.offered = [];
    Shelf.removeWork(key);
    if (adopt) Shelf.set(this.ownKey, value);
  }

  static earlierKey(key) { return key.replace(Shelf.workPrefix, Shelf.earlierPrefix); }
  static removeWork(key) { [Shelf.earlierKey(key), key].forEach((each) => Shelf.remove(each)); }
  static keys(prefix) { return Shelf.attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix)); }
  static get(key) { return Shelf.attempt(() => localStorage.getItem(key), null); }
  static set(key, text) { return Shelf.attempt(() => localStorage.setItem(key, text) ?? true, false); }
  /** If there is no room, the copies that are kept only in case of damage make way. */
  static setUrgently(key, text) {
    if (Shelf.set(key, text)) return true;
    Shelf.keys(Shelf.earlierPrefix).forEach((earlier) => Shelf.remove(earlier));
    return Shelf.set(key, text);
  }
  static remove(key) { Shelf.attempt(() => localStorage.removeItem(key)); }
  static attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }
}
