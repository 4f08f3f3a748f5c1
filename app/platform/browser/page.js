// Starts the program, gives it frames when it wants them, and does for it what bridge.h lists.
class Page {
  // Taken before anything is changed, for "Export as a page".
  source = `<!DOCTYPE html>\n${document.documentElement.outerHTML}\n`;
  parameters = new URLSearchParams(location.search);
  /** It is a figure in another page, and leaves to that its scrolling, its focus and all but a few keys. */
  embedded = this.parameters.has("embed");
  canvas = document.querySelector("canvas");
  field = document.getElementById("typing");
  shelf = new Shelf();
  stopped = false;
  frame = null;
  alarm = null;
  fullScreen = false;
  typing = false;
  edition = null;
  finger = matchMedia("(pointer: coarse)").matches;

  async start() {
    if (typeof window.WebAssembly?.Tag !== "function" || !window.DecompressionStream) {
      return this.stop("This browser lacks WebAssembly with exceptions, or DecompressionStream. Use a current Chrome, " +
                       "Edge, Firefox or Safari.");
    }
    this.program = await createPathscope({page: this, wasmBinary: await Page.unpackProgram()});
    const asked = this.parameters.get("lang") ?? document.getElementById("language").textContent;
    this.call("offer_languages", navigator.languages.join(), asked);
    this.followWording();
    this.context = this.canvas.getContext("webgl2", {alpha: false, antialias: false, depth: false});
    if (!this.context) return this.stop(this.words.noWebGl);
    this.files = new Files(this.program.FS, this.call("most_file_bytes"));
    document.documentElement.classList.toggle("embedded", this.embedded);
    if (!this.embedded) await this.shelf.open();
    this.call("start", location.href, this.embedded);
    if (this.stopped) return;
    this.listen();
    this.followLink();
    this.wake();
    document.getElementById("message").hidden = true;
    if (!this.embedded) this.canvas.focus();
  }

  followWording() {
    const edition = this.call("wording_edition");
    if (this.stopped || edition === this.edition) return;
    this.edition = edition;
    this.words = this.ask("words");
    document.documentElement.lang = this.words.language;
    this.canvas.setAttribute("aria-label", this.words.canvas);
    for (const field of document.querySelectorAll("input, textarea")) field.setAttribute("aria-label", this.words.field);
  }

  /** The WebAssembly, which the page holds gzipped and in base 64. */
  static unpackProgram() {
    const letters = atob(document.getElementById("wasm").textContent);
    const packed = new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  listen() {
    const send = this.send.bind(this);
    forwardPointer(this.canvas, send, {used: (finger) => { this.finger = finger; }, tapped: () => this.answerTap()});
    if (!this.embedded) forwardWheel(this.canvas, send);
    this.touchField = new TouchField(send);
    forwardKeyboard(this.field, send, this.embedded ? [" ", "ArrowLeft", "ArrowRight", "Home", "End", "Shift"] : null);
    addEventListener("hashchange", () => this.followLink());
    new ResizeObserver(() => send("redraw")).observe(this.canvas);
    const watchPixelRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      send("redraw");
      watchPixelRatio();
    }, {once: true});
    watchPixelRatio();
    this.canvas.addEventListener("webglcontextlost", () => {
      if (!this.embedded) this.call("put_away");
      this.stop(this.words.lostGraphics);
    });
    if (this.embedded) return;

    addEventListener("paste", (event) => {
      event.preventDefault();
      send("paste", event.clipboardData.getData("text/plain"));
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (files.length === 0) return send("paste", event.dataTransfer.getData("text/plain"));
      this.reading(this.files.take(files), (names) => send("open", names));
    });

    // The browser keeps to itself the Esc that leaves the full screen.
    addEventListener("fullscreenchange", () => {
      if (this.fullScreen && !document.fullscreenElement) [1, 0].forEach((down) => send("key", "F5", down, 0, 0));
    });
    addEventListener("visibilitychange", () => document.hidden && this.call("put_away"));
    addEventListener("beforeunload", (event) => this.call("put_away") === 0 && event.preventDefault());
  }

  /** Calls a function of exports.cpp. */
  call(name, ...values) {
    if (this.stopped) return undefined;
    const {program} = this;
    const words = values.map((value) => typeof value === "string" ? program.stringToNewUTF8(value) : Number(value));
    try {
      return program[`_pathscope_${name}`](...words);
    } catch (error) {
      this.stop(this.words?.crashed ?? String(error));
      throw error;
    } finally {
      words.forEach((word, i) => typeof values[i] === "string" && program._free(word));
    }
  }

  /** The same, for one that answers in JSON. */
  ask(name) { return this.stopped ? null : JSON.parse(this.program.UTF8ToString(this.call(name))); }

  send(name, ...values) {
    const answer = this.call(name, ...values);
    this.wake();
    return answer;
  }

  /** A phone brings up its keyboard, its file picker or its clipboard only during a tap, so its frames cannot wait. */
  answerTap() {
    if (this.embedded) this.canvas.focus({preventScroll: true});
    const mostFrames = 8;
    for (let count = 0; count < mostFrames; ++count) {
      if (this.turn() !== 0) break;
    }
  }

  wake() {
    clearTimeout(this.alarm);
    this.frame ??= requestAnimationFrame(() => this.turn());
  }

  /** Returns the seconds until the next turn is due. */
  turn() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    const {canvas} = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, {width, height});
      this.call("redraw");
    }
    const seconds = this.call("turn", width, height, devicePixelRatio, this.finger);
    this.followWording();
    this.placeFocus();
    this.files.deliver();
    if (seconds >= 0 && seconds < 0.02) this.wake();
    else if (seconds > 0) this.alarm = setTimeout(() => this.wake(), seconds * 1000);
    return seconds;
  }

  placeFocus() {
    const hadTouchField = this.touchField.element !== null;
    const typedIn = this.ask("field");
    this.touchField.follow(this.finger ? typedIn : null);
    // An input method shows what is being composed, and its candidates, where the browser's own field is.
    if (typedIn) {
      const [left, top, right, bottom] = typedIn.rect.map((side) => side / devicePixelRatio);
      Object.assign(this.field.style, {left: `${left}px`, top: `${Math.min(bottom, top + 64)}px`, maxWidth: `${right - left}px`});
    }
    if (this.touchField.element) return;
    const wanted = this.typing && !this.finger;
    if (hadTouchField || wanted !== (document.activeElement === this.field)) (wanted ? this.field : this.canvas).focus();
  }

  followLink() {
    if (location.hash.length <= 1) return;
    this.send("open_link", location.hash);
    if (this.embedded) return;
    this.shelf.shown = location.hash;
    // A reload should bring back the work done since, and not the link again.
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  stop(message) {
    this.stopped = true;
    document.querySelector("#message p").textContent = message;
    document.getElementById("message").hidden = false;
  }

  reading(promise, then) {
    promise.then(then, () => this.send("complain", this.words.unreadable));
  }

  /** Where the widgets and the map are, so that tests can aim real clicks. */
  layout() { return this.ask("layout"); }

  // The rest is called by the program, in mid-frame, so it must not call back at once.

  show(cursor, typing, fullScreen, notice) {
    this.canvas.style.cursor = cursor;
    this.typing = typing;
    const status = document.getElementById("notice");
    if (status.textContent !== notice) status.textContent = notice;
    if (fullScreen === this.fullScreen) return;
    this.fullScreen = fullScreen;
    // If it is refused, as in a frame on a course site, presenting goes on inside the page.
    if (fullScreen) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  pick(folder) {
    Files.pick(folder, (files) => {
      if (files.length === 0) return;
      const taken = folder ? this.files.takeFolder(files) : this.files.take(files);
      this.reading(taken, (names) => this.send("picked", names));
    });
  }

  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      await null;
      // The older way, which a page served without HTTPS still has.
      this.field.value = text;
      this.field.focus();
      this.field.select();
      const copied = document.execCommand("copy");
      this.field.value = "";
      if (!copied) prompt(this.words.copyByHand, text);
      this.send("redraw");
    }
  }

  async askForClipboard() {
    await null;
    try {
      this.send("paste", await navigator.clipboard.readText());
    } catch {
      this.send("complain", this.finger ? this.words.noClipboardByFinger : this.words.noClipboard);
    }
  }
}

window.pathscope = new Page();
pathscope.start().catch((error) => {
  if (!pathscope.stopped) pathscope.stop(`Pathscope could not start: ${error}`);
  throw error;
});
