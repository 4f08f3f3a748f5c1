import assert from "node:assert/strict";
import {after} from "node:test";
import zlib from "node:zlib";
import {closeBrowser, mainTest, pageTest, pageUrl} from "./driver.js";

after(closeBrowser);

const room = {pathscope: 1, grid: {map: ["S....", ".....", "....G"], settings: {algo: "bfs"}}};
const roomLink = `${pageUrl}#scene=${zlib.deflateSync(JSON.stringify(room)).toString("base64url")}`;

async function reload(tab) {
  await tab.page.reload();
  await tab.page.waitForSelector("#message", {state: "hidden"});
  await tab.settle();
  assert.ok(!tab.shows("question/keep"), "a reload asks nothing");
}

mainTest("a page opened from a link survives a reload, with the changes made since", async (tab) => {
  await tab.go(roomLink);
  await tab.press("ArrowRight ArrowRight");
  await reload(tab);
  const stepped = (await tab.savedScene()).grid;
  assert.deepEqual([stepped.map.length, stepped.step], [3, 2]);
  await tab.click([2, 1]);
  await reload(tab);
  await reload(tab);
  assert.equal((await tab.savedScene()).grid.map[1], "..#..");
});

pageTest("a link survives a crash that comes before anything is put away", async (tab) => {
  await tab.go(`${pageUrl}#lesson=ties`);
  await tab.page.evaluate(() => pathscope.stop("Crashed"));
  await reload(tab);
  assert.equal((await tab.savedScene()).title, "Ties");
});

pageTest("painting that a lesson's next stop replaced comes back in another tab", async (tab, newTab) => {
  await tab.go(`${pageUrl}#lesson=ties`);
  await tab.click([4, 4]);
  await tab.press("PageDown");
  await tab.expectNotice(/Replaced work/);
  await tab.page.close();
  const next = await newTab();
  await next.go();
  await next.menu("File", "Replaced work…");
  await next.click("replaced/1");
  assert.equal((await next.savedScene()).grid.map[4], "....#.....");
});
