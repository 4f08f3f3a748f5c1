import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import {after, test} from "node:test";
import {pathToFileURL} from "node:url";
import zlib from "node:zlib";
import {closeBrowser, desktop, linkTo, mainTest, pageFile, pageTest, pageUrl, root} from "./driver.js";

after(closeBrowser);

const room = {grid: {map: ["S....", ".....", "....G"], settings: {algo: "bfs"}}};

test("the page is under 8 MB", () => assert.ok(fs.statSync(pageFile).size < 8e6));

mainTest("paints, steps and saves", async (tab) => {
  await tab.go();
  await tab.drag([0, 2], [9, 2]);
  assert.equal(await tab.colourAt(tab.place([5, 2])), "2b3442");
  await tab.press("ArrowRight ArrowRight ArrowRight ArrowLeft Tab ArrowRight");
  const scene = await tab.savedScene();
  assert.equal(scene.grid.map[2], "##################........");
  assert.deepEqual([scene.grid.step, scene.well.step], [2, 1]);
});

pageTest("links pass both ways between the page and the desktop", async (tab) => {
  await tab.go(`${pageUrl}#lesson=ties`);
  assert.equal((await tab.savedScene()).title, "Ties");
  await tab.go(desktop("link", "lesson:greedy-in-a-cup", "--stop", "2", "--page", pageUrl).trim());
  await tab.page.waitForFunction(() => location.hash === "");
  await tab.press("ArrowRight Control+k");
  await tab.expectNotice(/Copied a link/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  const scene = await tab.savedScene();
  assert.ok(link.startsWith(`${pageUrl}#scene=`) && scene.grid.step > 1);
  assert.deepEqual(JSON.parse(zlib.inflateSync(Buffer.from(link.split("=")[1], "base64url"))), scene);
  assert.equal(desktop("solve", link), desktop("solve", "lesson:greedy-in-a-cup", "--stop", "2"));
});

mainTest("a damaged link gets a message and changes nothing", async (tab) => {
  await tab.go(linkTo(room).slice(0, -9));
  await tab.expectNotice(/damaged or cut short/);
  await tab.go(`${pageUrl}#lesson=knots`);
  await tab.expectNotice(/no lesson 'knots'/);
  assert.equal((await tab.savedScene()).grid.settings.algo, "astar");
});

pageTest("opens a file that is picked, dropped or pasted, and refuses a bad one", async (tab) => {
  await tab.go();
  await tab.choose(tab.write("bad.txt", Buffer.from("S.\xe9\n..G\n", "latin1")));
  await tab.expectNotice(/bad.txt: line 1, column 3/);
  const shows = async (rows) => {
    await tab.page.waitForFunction(() => document.getElementById("notice").textContent.match(/^(?!Saved|bad)/));
    await tab.settle();
    const saved = await tab.saveAs("Save the map as text…");
    assert.deepEqual(fs.readFileSync(saved, "utf8").trim().split("\n"), rows);
  };
  await tab.choose(tab.write("carte é.txt", "S.#\n..G\n"));
  await shows(["S.#", "..G"]);

  await tab.drop({"dropped.txt": "S#G\n...\n"});
  await shows(["S#G", "..."]);

  await tab.page.evaluate(() => navigator.clipboard.writeText("G.S\n###\n"));
  await tab.press("Control+v");
  await shows(["G.S", "###"]);
  await tab.page.evaluate(() => navigator.clipboard.writeText("S.G\n.#.\n"));
  await tab.menu("Edit", "Paste");
  await shows(["S.G", ".#."]);
});

const forms = path.join(root, "tests/fixtures/one-maze");
const walls = "####### #...#.# #.#...# #.#.#.# #######";
const otherWalls = {
  "robot.pgm": "....... #...#.# #.#...# #.#.#.# .......",  // Without its YAML file, light grey is free.
  "thin-walls.txt": "####### #...#.# ###.#.# #.....# #######",
};
const waysIn = {
  dialog: (tab, files) => tab.choose(files),
  drop: (tab, files) => tab.drop(Object.fromEntries(files.map((file) => [path.basename(file), fs.readFileSync(file)]))),
  async paste(tab, [file]) {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), fs.readFileSync(file, "utf8"));
    await tab.page.keyboard.press("Control+v");
  },
};
for (const [way, bringIn] of Object.entries(waysIn)) {
  pageTest(`every form of one maze opens by ${way}`, async (tab) => {
    const doubtful = ["one-is-open.csv", "robot.pgm", "ten-pixels-a-cell.png", "two-and-three.csv"];
    const names = fs.readdirSync(forms).filter((name) => way !== "paste" || !/^robot|png$/.test(name));
    await tab.go();
    for (const name of names) {
      // A map of another size goes first, so that no form can pass on the strength of the one before.
      await tab.handled("open", () => tab.drop({"other.txt": "SG\n"}));
      const files = (name === "robot.yaml" ? ["robot.pgm", name] : [name]).map((each) => path.join(forms, each));
      await tab.handled({dialog: "picked", drop: "open", paste: "paste"}[way], () => bringIn(tab, files));
      assert.equal(tab.shows("preview/open"), doubtful.includes(name), name);
      if (name === "one-is-open.csv") await tab.click("preview/swap");
      if (tab.shows("preview/open")) await tab.click("preview/open");
      assert.equal((await tab.savedScene()).grid.map.join(" "), otherWalls[name] ?? walls, name);
    }
  }, {viewport: {width: 800, height: 600}});
}

mainTest("files that are picked or dropped together open as one map", async (tab) => {
  const scenario = "version 1\n0 maps/b.map 3 2 0 0 2 0 4\n";
  const map = (rows) => `type octile\nheight 2\nwidth 3\nmap\n${rows}\n`;
  await tab.go(linkTo({grid: {settings: {algo: "bfs", moves: 4}}}));
  await tab.choose([tab.write("a.scen", scenario), tab.write("b.map", map(".@.\n..."))]);
  await tab.expectNotice(/this file's rules/);
  assert.equal(await tab.page.evaluate(() => Files.picker.accept), "", "files of any extension are offered");
  assert.deepEqual(await tab.recentFiles(), ["a.scen"]);
  assert.deepEqual((await tab.savedScene()).grid.map, [".#.", "..."]);

  await tab.drop({"b.map": map("...\n@@."), "c.scen": scenario});
  await tab.expectNotice(/^(?!Saved)/);
  assert.deepEqual(await tab.recentFiles(), ["c.scen", "scene.pathscope", "a.scen"]);
  assert.deepEqual((await tab.savedScene()).grid.map, ["...", "##."]);
});

mainTest("Save as asks for a name, and only files that can be reopened are recent", async (tab) => {
  await tab.go(linkTo(room));
  assert.equal(path.basename(await tab.saveAs("Save the scene as…", "week 3")), "week 3.pathscope");
  assert.equal(path.basename(await tab.download(() => tab.press("Control+s"))), "week 3.pathscope");
  assert.equal(path.basename(await tab.saveAs("Save the map as CSV…")), "map.csv");
  await tab.drop({"a.txt": "S.G\n"});
  await tab.expectNotice(/^(?!Saved)/);
  assert.deepEqual(await tab.recentFiles(), ["a.txt", "week 3.pathscope"]);
  await tab.drop({"a.txt": ""});
  await tab.expectNotice(/a.txt: /);
  assert.deepEqual(await tab.recentFiles(), ["week 3.pathscope"]);
  await tab.menu("File", "1  week 3.pathscope");
  assert.equal((await tab.savedScene()).grid.map.length, 3);
});

pageTest("if the newest autosave is damaged, the one before is offered", async (tab, newTab) => {
  await tab.go(linkTo(room));
  for (const [x, row] of [[1, ".#..."], [2, ".##.."]]) {
    await tab.click([x, 1]);
    await tab.page.waitForFunction((text) => localStorage[pathscope.shelf.ownKey]?.includes(text), `"${row}"`);
  }
  await tab.page.evaluate(() => {
    pathscope.stop("Crashed");
    localStorage[pathscope.shelf.ownKey] = localStorage[pathscope.shelf.ownKey].slice(0, 99);
  });
  await tab.page.close();
  const next = await newTab();
  await next.go();
  await next.click("question/keep");
  assert.equal((await next.savedScene()).grid.map[1], ".#...");
});

pageTest("unsaved work and typed text outlive the tab, and are not offered while it lives", async (tab, newTab) => {
  await tab.go(linkTo(room));
  await tab.click([2, 1]);
  await tab.press("Control+l");
  await tab.type("Où va-t-il?!");
  await tab.press("Backspace Enter");
  await tab.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("va-t-il")));
  const other = await newTab();
  await other.go();
  assert.ok(!other.shows("question/keep"));
  await other.page.close();
  await tab.page.close();

  const next = await newTab();
  await next.go();
  await next.click("question/keep");
  const scene = await next.savedScene();
  assert.deepEqual([scene.grid.map[1], scene.stops[0].caption], ["..#..", "Où va-t-il?"]);
  await next.page.waitForFunction(() => !Object.keys(localStorage).some((key) => /unsaved|earlier/.test(key)));
});

mainTest("predicts, races and presents when served from a site", async (tab, t) => {
  const server = http.createServer((request, response) => response.end(fs.readFileSync(pageFile)));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  await tab.go(`http://127.0.0.1:${server.address().port}/course/pathscope.html#lesson=by-hand`);
  await tab.click("menu/Predict");
  const before = (await tab.savedScene()).grid.step;
  await tab.click([1, 1]);
  assert.equal((await tab.savedScene()).grid.step, before + 1);
  await tab.press("q");
  await tab.click("grid/race");
  assert.equal(tab.layout.maps.length, 2);
  await tab.press("F5");
  assert.ok(tab.shows("present/caption") && !tab.shows("menu/File"));
});

mainTest("traces and pictures are the desktop's", async (tab) => {
  const map = desktop("generate", "caves", "--width", "40", "--height", "30", "--seed", "7").trim().split("\n");
  for (const settings of [{algo: "astar", heuristic: "euclidean"}, {algo: "jps"}, {algo: "dfs"}]) {
    const scene = {pathscope: 1, grid: {map, settings, step: 5}};
    await tab.go(linkTo(scene));
    await tab.page.waitForFunction(() => location.hash === "");
    await tab.settle();
    const file = tab.write("scene.pathscope", JSON.stringify(scene));
    assert.equal(String(await tab.exported("trace.json")), desktop("trace", file, "--json"));
  }

  await tab.go(`${pageUrl}#lesson=ties`);
  await tab.page.waitForFunction(() => location.hash === "");
  await tab.press("ArrowRight ArrowRight");
  const svg = path.join(tab.folder, "desktop.svg");
  desktop("render", await tab.download(() => tab.press("Control+s")), "-o", svg);
  const shapes = (text) => String(text).replace(/<text.*\n/g, "");
  assert.equal(shapes(await tab.exported("svg")), shapes(fs.readFileSync(svg)));

  await tab.go(linkTo(room));
  await tab.page.waitForFunction(() => location.hash === "");
  await tab.settle();
  const saved = await tab.download(() => tab.press("Control+s"));
  for (const [item, name] of [["png", "a.png"], ["gif", "a.gif"]]) {
    desktop("render", saved, "-o", path.join(tab.folder, name));
    assert.ok((await tab.exported(item)).equals(fs.readFileSync(path.join(tab.folder, name))), name);
  }
});

mainTest("a seed gives the desktop's game", async (tab) => {
  const game = {seed: 12345678901, pieces: 60, "attack-every": 25};
  await tab.go(linkTo({pane: "well", well: {game, autoplay: {rows: [".........."], attacks: [], shown: true}, played: "end"}}));
  const well = fs.readFileSync(await tab.saveAs("Save the well…"), "utf8");
  const played = JSON.parse(desktop("play", "--json", ...Object.entries(game).map(([flag, n]) => `--${flag}=${n}`)));
  const stack = (rows) => rows.map((row) => row.replace(/[^.]/g, "#")).filter((row) => row.includes("#"));
  assert.ok(played.lines > 10 && played.attacks > 10);
  assert.deepEqual(stack(well.trim().split("\n")), stack(played.rows));
});

pageTest("a seed gives the desktop's worksheets, as a ZIP, and a folder of answers is marked", async (tab) => {
  await tab.go(`${pageUrl}#lesson=greedy-in-a-cup`);
  await tab.menu("Teach", "Worksheets…");
  const zip = await tab.download(() => tab.click("worksheet/write"));
  execFileSync("unzip", ["-q", zip, "-d", tab.folder]);
  desktop("worksheet", "--algo", "greedy", "-o", path.join(tab.folder, "desktop"));
  execFileSync("diff", ["-r", "desktop", "homework"], {cwd: tab.folder});

  await tab.menu("Lessons", "Start and Searched by hand");
  await tab.menu("Teach", "Mark answers…");
  const answers = path.dirname(tab.write("answers/ada.txt", "0,1 1,1"));
  const marks = await tab.download(() => tab.choose(answers, () => tab.click("marking/folder")));
  assert.match(fs.readFileSync(marks, "utf8"), /ada,wrong,2,9,3,stopping early/);
});

pageTest("a student fills in their sheet, and the class is graded from a ZIP", async (tab) => {
  const homework = path.join(tab.folder, "homework");
  desktop("worksheet", "--roster", tab.write("roster.csv", "Name\nZoë Müller\n张三\n"), "--page", pageUrl, "-o", homework);
  await tab.go(tab.read(path.join(homework, "links.csv")).split("\n")[1].split(",").pop());
  await tab.click("sheet/1/X1");
  await tab.type(JSON.parse(desktop("solve", path.join(homework, "problem-01.pathscope"), "--json")).path[0].join());
  await tab.click("sheet/check");
  await tab.expectNotice(/Step 1: g is blank/);
  const saved = await tab.download(() => tab.click("sheet/save"));
  assert.equal(path.basename(saved), "answers-zoe-muller.pathscope");
  execFileSync("cmake", ["-E", "tar", "cf", "in.zip", "--format=zip", path.basename(saved)], {cwd: tab.folder});
  await tab.click("sheet/close");

  await tab.menu("Teach", "Grade a class…");
  await tab.handled("picked", () => tab.choose(homework, () => tab.click("grading/homework/folder")));
  await tab.handled("picked", () => tab.choose(path.join(tab.folder, "in.zip"), () => tab.click("grading/answers/zip")));
  execFileSync("unzip", ["-q", await tab.download(() => tab.click("grading/grade")), "-d", tab.folder]);
  const gradebook = tab.read(path.join(tab.folder, "grades/gradebook.csv"));
  assert.equal(gradebook, desktop("grade", homework, path.join(tab.folder, "in.zip")));
  assert.match(gradebook, /Zoë Müller,graded,[1-9].*\n张三,missing/);
});

mainTest("a saved order opens as a race", async (tab) => {
  await tab.go();
  await tab.drop({"order.json": JSON.stringify({rows: ["....."], start: [1, 0], goal: [4, 0], order: [[1, 0], [0, 0]]})});
  await tab.expectNotice(/goes wrong at step 2/);
  assert.deepEqual((await tab.savedScene()).grid.race[0].recording.order, [[1, 0], [0, 0]]);
});

mainTest("a lesson that is typed in exports as a page, which opens on it and exports again", async (tab) => {
  await tab.go(linkTo(room));
  await tab.press("ArrowRight Control+l");
  await tab.type("a </script>?");
  await tab.press("Enter");
  for (let copies = 0; copies < 2; ++copies) {
    const exported = await tab.download(() => tab.menu("Export", "page"));
    assert.ok(Math.abs(fs.statSync(exported).size - fs.statSync(pageFile).size) < 5000);
    const file = tab.write(`${copies}/lesson.html`, fs.readFileSync(exported));
    await tab.download(() => tab.press("Control+s"));
    await tab.go(pathToFileURL(file).href);
    const scene = await tab.savedScene();
    assert.deepEqual([scene.grid.goal, scene.grid.step, scene.stops[0].caption], [[4, 2], 1, "a </script>?"]);
  }
});

pageTest("the desktop's page opens on its lesson, whatever the tab showed before", async (tab) => {
  await tab.go(linkTo(room));
  for (const [lesson, title] of [["ties", "Ties"], ["two-walkers", "The two walkers"]]) {
    const file = tab.write(`${lesson}/lesson.html`, "");
    desktop("page", `lesson:${lesson}`, "--html", pageFile, "-o", file);
    await tab.go(pathToFileURL(file).href);
    assert.equal((await tab.savedScene()).title, title);
    assert.equal(await tab.page.title(), title);
  }
  const chinese = tab.write("zh/lesson.html", "");
  desktop("page", "lesson:ties", "--lang", "zh", "--html", pageFile, "-o", chinese);
  await tab.go(pathToFileURL(chinese).href);
  assert.match(await tab.page.evaluate(() => document.documentElement.lang), /^zh/);
});

pageTest("a pane in an iframe steps, and leaves the notes their scrolling and their focus", async (tab) => {
  const link = desktop("link", "lesson:greedy-in-a-cup", "--embed", "--page", pageUrl).trim();
  const notes = tab.write("notes.html", `<body style="margin: 0; height: 4000px">
      <iframe src="${link}" style="display: block; border: 0" width="700" height="420"></iframe><input autofocus>`);
  await tab.page.goto(pathToFileURL(notes).href);
  const figure = tab.page.frames()[1];
  await figure.waitForSelector("#message", {state: "hidden"});
  const landmarks = async () => {
    await figure.waitForFunction(() => !pathscope.layout().busy);
    return figure.evaluate(() => pathscope.layout().landmarks);
  };
  const shown = await landmarks();
  assert.deepEqual(Object.keys(shown).filter((name) => !name.startsWith("grid/")), []);
  const focused = () => tab.page.evaluate(() => document.activeElement.tagName);
  assert.equal(await focused(), "INPUT");

  const picture = async () => await landmarks() && tab.page.screenshot({clip: {x: 0, y: 0, width: 700, height: 360}});
  const before = await picture();
  await tab.page.mouse.click(shown["grid/end"][0] + 5, shown["grid/end"][1] + 5);
  await tab.page.mouse.move(60, 60);
  const ended = await picture();
  assert.ok(!before.equals(ended));
  await tab.page.mouse.click(60, 60);
  assert.ok(ended.equals(await picture()));
  await tab.page.keyboard.press("Tab");
  assert.equal(await focused(), "INPUT");
  await tab.page.mouse.move(300, 200);
  await tab.page.mouse.wheel(0, 120);
  await tab.page.waitForFunction(() => scrollY === 120);
  for (const [type, places] of [["touchStart", [[300, 220]]], ["touchMove", [[300, 150]]], ["touchMove", [[300, 60]]], ["touchEnd", []]])
    await tab.fingers(type, places);
  await tab.page.waitForFunction(() => scrollY > 200);
  assert.equal(await figure.evaluate(() => localStorage.length), 0);
}, {hasTouch: true});

pageTest("a Chinese browser gets Chinese, until the menu says otherwise", async (tab) => {
  const language = () => tab.page.evaluate(() => document.documentElement.lang);
  await tab.go();
  assert.equal(await language(), "zh-Hans");
  await tab.press("Control+k");
  await tab.expectNotice(/链接/);
  await tab.menu("View", "en");
  assert.equal(await language(), "en");
  await tab.go();
  assert.equal(await language(), "en");
  await tab.go(`${pageUrl}?lang=zh`);
  assert.equal(await language(), "zh-Hans");
}, {locale: "zh-CN"});

pageTest("an input method composes a caption at its field", async (tab) => {
  await tab.go(linkTo(room));
  await tab.press("Control+l");
  await tab.devtools("Input.imeSetComposition", {text: "nali", selectionStart: 4, selectionEnd: 4});
  const composing = await tab.page.locator("#typing.composing").boundingBox();
  assert.ok(composing.y > 50 && composing.width > 50);
  await tab.devtools("Input.insertText", {text: "哪里"});
  await tab.page.evaluate(() => navigator.clipboard.writeText("最近？"));
  await tab.press("Control+v");
  await tab.press("Enter");
  assert.equal((await tab.savedScene()).stops[0].caption, "哪里最近？");
});

pageTest("a browser without WebGL 2 gets a message", async (tab) => {
  await tab.page.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  await tab.page.goto(pageUrl);
  await tab.page.getByText("needs WebGL 2").waitFor();
});

pageTest("without local storage it works, and says that autosave does not", async (tab) => {
  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", {get() { throw new Error("off"); }}));
  await tab.go();
  await tab.click([5, 2]);
  await tab.expectNotice(/local storage is turned off/);
  assert.equal((await tab.savedScene()).grid.map[2], ".....#....########........");
});
