// Works the built page with real input events, and runs the desktop program to compare with. The browser is headless
// Chromium, unless PATHSCOPE_BROWSER is firefox or webkit.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {test} from "node:test";
import {fileURLToPath, pathToFileURL} from "node:url";
import zlib from "node:zlib";
import {chromium} from "playwright-core";
import {WebDriverPage} from "./webdriver.js";

const otherBrowser = process.env.PATHSCOPE_BROWSER;

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const pageFile = path.join(root, "build-web/pathscope.html");
export const pageUrl = pathToFileURL(pageFile).href;

export const linkTo = (scene) =>
    `${pageUrl}#scene=${zlib.deflateSync(JSON.stringify({pathscope: 1, ...scene})).toString("base64url")}`;

/** What the desktop program prints. */
export function desktop(...words) {
  return execFileSync(path.join(root, "build/pathscope"), words, {encoding: "utf8", maxBuffer: 1 << 28});
}

function launch() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  assert.ok(executablePath, "put chromium on PATH, or name it in CHROMIUM");
  return chromium.launch({executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]});
}

/** Each action returns once the program has dealt with it. */
class Tab {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    // Chromium hands over its picker only some time after the first listener is added.
    page.on("filechooser", () => {});
  }

  async go(url = pageUrl) {
    await this.page.goto(url);
    await this.page.waitForSelector("#message", {state: "hidden"});
    await this.settle();
  }

  async settle() {
    await this.page.waitForFunction(() => !pathscope.layout().busy);
    this.layout = await this.page.evaluate(() => pathscope.layout());
    this.ratio = await this.page.evaluate(() => devicePixelRatio);
  }

  shows(landmark) { return landmark in this.layout.landmarks; }
  /** The middle of a widget, by its landmark, or of a cell of the map, as [x, y]. */
  place(target) {
    if (Array.isArray(target)) {
      const {origin, cell} = this.layout.maps[0];
      return target.map((index, axis) => (origin[axis] + (index + 0.5) * cell) / this.ratio);
    }
    assert.ok(this.shows(target), `the page shows no ${target}, only ${Object.keys(this.layout.landmarks).join(" | ")}`);
    const [left, top, right, bottom] = this.layout.landmarks[target];
    return [(left + right) / 2 / this.ratio, (top + bottom) / 2 / this.ratio];
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.settle();
  }
  async type(text) {
    await this.page.keyboard.type(text);
    await this.settle();
  }
  async click(target) {
    await this.page.mouse.click(...this.place(target));
    await this.settle();
  }
  async menu(title, item) {
    await this.click(`menu/${title}`);
    await this.click(`menu/${title}/${item}`);
  }
  async drag(from, to) {
    await this.page.mouse.move(...this.place(from));
    await this.page.mouse.down();
    await this.page.mouse.move(...this.place(to));
    await this.page.mouse.up();
    await this.settle();
  }
  async devtools(method, values) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, values);
  }
  /** The places of all the fingers, or none to lift them. The time is given, since the page may be slow to answer. */
  fingers(type, places, timestamp) {
    return this.devtools("Input.dispatchTouchEvent", {type, timestamp, touchPoints: places.map(([x, y], id) => ({x, y, id}))});
  }
  /** Each frame is the places of all the fingers. They come 0.15 seconds apart, which is too slow for a flick. */
  async touch(...frames) {
    const start = Date.now() / 1000;
    for (const [i, places] of [...frames, []].entries())
      await this.fingers(i === 0 ? "touchStart" : places.length > 0 ? "touchMove" : "touchEnd", places, start + 0.15 * i);
    await this.settle();
  }
  swipe([x, y], down) { return this.touch([[x, y]], [[x, y + down]]); }
  /** A widget of a menu or a dialog is first swiped into view. */
  async tap(landmark) {
    const {height} = this.page.viewportSize();
    for (let swipes = 0; swipes < 20; ++swipes) {
      const [x, y] = this.place(landmark);
      if (y > 15 && y < height - 15) break;
      await this.swipe([x, height / 2], (y > 15 ? -1 : 1) * height / 3);
    }
    await this.touch([this.place(landmark)]);
  }
  /** Whether or not the menu bar is folded. */
  async tapMenu(title, item) {
    if (this.shows("menu/all")) await this.tap("menu/all");
    await this.tap(this.shows("menu/all") ? `menu/all/${title}` : `menu/${title}`);
    if (item) await this.tap(`menu/${title}/${item}`);
  }
  /** Keeps a finger on one widget until another is shown. */
  async holdUntil(landmark, awaited) {
    await this.fingers("touchStart", [this.place(landmark)]);
    await this.page.waitForFunction((name) => name in pathscope.layout().landmarks, awaited);
    await this.fingers("touchEnd", []);
    await this.settle();
  }

  /** Does an action, and waits for the message of that name which it sends the program once any files are read. */
  async handled(message, action) {
    await this.page.evaluate((awaited) => {
      window.sent = new Promise((resolve) => {
        pathscope.call = (name, ...values) => {
          if (name === awaited) resolve();
          return Page.prototype.call.call(pathscope, name, ...values);
        };
      });
    }, message);
    await action();
    await this.page.evaluate(() => window.sent);
    await this.settle();
  }

  /** Waits for a remark or an error. */
  async expectNotice(pattern) {
    await this.page.waitForFunction((source) => document.getElementById("notice").textContent.match(source), pattern.source)
        .catch(async () => assert.match(await this.page.evaluate(() => document.getElementById("notice").textContent), pattern));
    await this.settle();
  }
  /** The colour of one pixel of a screenshot, as "rrggbb". */
  async colourAt([x, y]) {
    const png = (await this.page.screenshot()).toString("base64");
    return this.page.evaluate(async ([letters, left, top]) => {
      const bytes = Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([bytes])), -left, -top);
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("");
    }, [png, Math.floor(x * this.ratio), Math.floor(y * this.ratio)]);
  }

  /** Returns the path of the file that the action downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const file = path.join(this.folder, download.suggestedFilename());
    await download.saveAs(file);
    await this.settle();
    return file;
  }
  /** The same for an item of the File menu, which asks for a name. Without one, the name offered is taken. */
  async saveAs(item, name = "") {
    await this.menu("File", item);
    await this.type(name);
    return this.download(() => this.press("Enter"));
  }
  async recentFiles() {
    await this.click("menu/File");
    const names = Object.keys(this.layout.landmarks).sort().flatMap((name) => name.match(/^menu\/File\/\d  (.*)/)?.[1] ?? []);
    await this.press("Escape");
    return names;
  }
  /** Drops files, given as {name: text or bytes}. */
  async drop(files) {
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
    }, Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]));
  }
  async exported(item) { return fs.readFileSync(await this.download(() => this.menu("Export", item))); }
  async savedScene() { return JSON.parse(fs.readFileSync(await this.download(() => this.press("Control+s")))); }
  /** Answers the picker that the action brings up. */
  async choose(files, action = () => this.press("Control+o")) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await chooser.setFiles(files);
  }
  read(file) { return fs.readFileSync(file, "utf8"); }
  /** Returns the path of a new file. */
  write(name, text) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), {recursive: true});
    fs.writeFileSync(file, text);
    return file;
  }
}

let browser;

/** A test with a fresh profile. It fails if the page reports an error or asks for anything but itself. */
export function pageTest(name, body, options = {}) {
  if (otherBrowser) return;
  test(name, async (t) => {
    browser ??= await launch();
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pathscope-"));
    const context = await browser.newContext(
        {viewport: {width: 1280, height: 720}, permissions: ["clipboard-read", "clipboard-write"], ...options});
    context.setDefaultTimeout(90000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => ["error", "warning"].includes(message.type()) &&
                                       !/GPU stall/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => /^(blob:|data:)|\/(pathscope|lesson|notes)\.html/.test(request.url()) || faults.push(request.url()));
    const newTab = async () => new Tab(await context.newPage(), folder);
    try {
      await body(await newTab(), newTab, t);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      fs.rmSync(folder, {recursive: true});
    }
  });
}

/** One that every browser must pass. It has one tab, and no clipboard. */
export function mainTest(name, body) {
  if (!otherBrowser) return pageTest(name, (tab, _, t) => body(tab, t));
  test(`${otherBrowser}: ${name}`, async (t) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pathscope-"));
    const page = await WebDriverPage.open(otherBrowser, {width: 1280, height: 720});
    try {
      await body(new Tab(page, folder), t);
      assert.deepEqual(await page.faults(), []);
    } finally {
      await page.close();
      fs.rmSync(folder, {recursive: true});
    }
  });
}

export const closeBrowser = () => browser?.close();
