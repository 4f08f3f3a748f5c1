// Firefox and WebKit as the system has them, through WebDriver. This gives the part of Playwright's page that the main
// tests use. WebDriver has no downloads and no picker, so both are caught inside the page.
import {spawn} from "node:child_process";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import {setTimeout as sleep} from "node:timers/promises";

const drivers = {
  firefox: {
    program: "geckodriver",
    capabilities: {"moz:firefoxOptions": {prefs: {"webgl.force-enabled": true}}},
  },
  webkit: {program: "WebKitWebDriver", capabilities: {}},
};

const keyCodes = {Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", Control: "\uE009", Escape: "\uE00C",
                  End: "\uE010", Home: "\uE011", ArrowLeft: "\uE012", ArrowRight: "\uE014", F5: "\uE035"};

async function until(check, what) {
  for (const deadline = Date.now() + 90000; Date.now() < deadline; await sleep(40)) {
    const answer = await check();
    if (answer) return answer;
  }
  throw new Error(`timed out waiting for ${what}`);
}

async function freePort() {
  const server = net.createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const {port} = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

function watchPage() {
  if (window.caught) return;
  window.caught = {faults: [], downloads: []};
  addEventListener("error", (event) => caught.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => caught.faults.push(String(event.reason)));
  HTMLInputElement.prototype.click = function() { caught.picker = this; };
  HTMLAnchorElement.prototype.click = async function() {
    const reader = new FileReader();
    reader.onload = () => caught.downloads.push([this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}

export class WebDriverPage {
  /** A browser of its own, with a fresh profile. */
  static async open(name, {width, height}) {
    const page = new WebDriverPage();
    const port = await freePort();
    page.driver = spawn(drivers[name].program, [`--port=${port}`], {stdio: "ignore"});
    page.address = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${page.address}/status`).catch(() => null), drivers[name].program);
    try {
      const session = await page.send("session", {capabilities: {alwaysMatch: drivers[name].capabilities}});
      page.address += `/session/${session.sessionId}`;
      await page.send("window/rect", {x: 0, y: 0, width, height: height + 100});
    } catch (error) {
      page.driver.kill();
      throw error;
    }
    return page;
  }

  async close() {
    await fetch(this.address, {method: "DELETE"});
    this.driver.kill();
  }

  async send(command, body) {
    const response = await fetch(`${this.address}/${command}`, body && {method: "POST", body: JSON.stringify(body),
                                                                         headers: {"Content-Type": "application/json"}});
    const {value} = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.message}`);
    return value;
  }

  /** Through eval, since Firefox runs a driver's script where the page's own classes are out of sight. */
  evaluate(work, value = null) {
    return this.send("execute/sync", {script: "return window.eval(arguments[0])", args: [`(${work})(${JSON.stringify(value)})`]});
  }
  waitForFunction(check, value) { return until(() => this.evaluate(check, value), check); }
  waitForSelector(selector) { return this.waitForFunction((hidden) => document.querySelector(hidden)?.hidden, selector); }
  async goto(url) {
    await this.send("url", {url});
    await this.evaluate(watchPage);
  }
  async reload() {
    await this.send("refresh", {});
    await this.evaluate(watchPage);
  }
  faults() { return this.evaluate(() => window.caught?.faults ?? []); }
  async screenshot() { return Buffer.from(await this.send("screenshot"), "base64"); }

  act(type, actions) { return this.send("actions", {actions: [{type, id: type, actions}]}); }
  keyboard = {
    press: (chord) => {
      const keys = chord.split(/\+(?=.)/).map((key) => keyCodes[key] ?? key);
      return this.act("key", [...keys.map((value) => ({type: "keyDown", value})),
                              ...keys.reverse().map((value) => ({type: "keyUp", value}))]);
    },
    type: async (text) => {
      for (const character of text) await this.keyboard.press(character);
    },
  };
  mouse = {
    move: (x, y) => this.act("pointer", [{type: "pointerMove", x: Math.round(x), y: Math.round(y)}]),
    down: () => this.act("pointer", [{type: "pointerDown", button: 0}]),
    up: () => this.act("pointer", [{type: "pointerUp", button: 0}]),
    click: async (x, y) => {
      await this.mouse.move(x, y);
      await this.act("pointer", [{type: "pointerDown", button: 0}, {type: "pointerUp", button: 0}]);
    },
  };

  on() {}
  async waitForEvent(name) {
    if (name === "download") {
      const [file, bytes] = await this.waitForFunction(() => caught.downloads.shift());
      return {suggestedFilename: () => file, saveAs: (to) => fs.writeFileSync(to, Buffer.from(bytes, "base64"))};
    }
    await this.waitForFunction(() => !!caught.picker);
    const setFiles = (files) => this.evaluate((entries) => {
      const transfer = new DataTransfer();
      for (const [file, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], file));
      Object.assign(caught.picker, {files: transfer.files}).dispatchEvent(new Event("change"));
      caught.picker = null;
    }, [files].flat().map((file) => [path.basename(file), [...fs.readFileSync(file)]]));
    return {setFiles};
  }
}
