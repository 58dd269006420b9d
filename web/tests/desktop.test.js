// The site with a mouse and a keyboard.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browser, downloaded, hash, press, says, sentence, settle, visit } from "./chromium.js";
import { linkTo, native, samples, site } from "./site.js";

test("each lab steps, and each lesson turns its pages", () =>
  visit(site, async (page) => {
    for (const lab of ["1", "2", "3"]) {
      await press(page, lab, "ArrowRight");
      const before = await sentence(page);
      await press(page, "ArrowRight");
      assert.notEqual(await sentence(page), before);
      await press(page, "ArrowLeft");
      assert.equal(await sentence(page), before);
    }
    for (const { name } of native("lessons")) {
      const { slides } = native("lessons", name);
      await page.goto(`${site}#v=1&slide=${slides[5].id}&open=${name}`);
      await says(page, slides[5].say);
      await press(page, "PageDown");
      await says(page, slides[5].question ? slides[5].question.answer.slice(-20) : slides[6].say);
    }
    await page.evaluate(() => (window.isSamePage = true));
    await press(page, "F5");
    assert.ok(await page.evaluate(() => isSamePage && document.fullscreenElement !== null));
  }));

test("the same seed gives the same state as natively", async () => {
  const view = "version = 1\nview = { frame = 900, paused = true }\n";
  for (const toml of [
    `${view}kind = "sweep"\ngame = { meteors = 60, seed = 7 }`,
    `${view}kind = "chase"\nlattice = { columns = 8, rows = 6, spacing = 70, scatter = 3 }
     monster = { count = 9, sight = 150, speed = 30 }\ntarget.route = [{ at = 0, x = 480, y = 340 }]`,
  ]) {
    const { state_hash } = native("link", linkTo(toml), "--site", site);
    await visit(linkTo(toml), async (page) => {
      for (let tries = 0; tries < 300 && (await hash(page)) !== state_hash; tries++) await settle(page);
      assert.equal(await hash(page), state_hash);
    });
  }
});

test("a link goes from the desktop to the browser and back", async () => {
  const made = native("link", "eight-sprites", "--step", "prune 2", "--site", site);
  await visit(made.link, async (page) => {
    await says(page, "Prune: H needs");
    await press(page, "PageUp", "k", "Enter");
    await says(page, "link was copied");
    assert.equal(native("link", page.url(), "--site", site).link, native("link", "eight-sprites", "--step", "prune 1", "--site", site).link);
  }, { permissions: ["clipboard-write"] });
});

test("a damaged link gets a message, and text in a link stays text", async () => {
  await visit(`${site}#v=1&data=AAAA`, (page) => says(page, "damaged"));
  const note = "<img src=x onerror=alert(1)>";
  await visit(linkTo(`version = 1\nkind = "search"\ngrid = "S.G"\nnote = "${note}"`), async (page) => {
    await says(page, note);
    assert.equal(await page.locator("#narration *").count(), 0);
  });
});

test("files open by picker and by drop, and saves and exports download", () =>
  visit(site, async (page) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), settle(page).then(() => press(page, "Control+o"))]);
    await picker.setFiles(["corner.png", "sweep.toml"].map((name) => join(samples, name)));
    await says(page, "It is A's turn");
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["S.#\n..G"], "maze.txt"));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await says(page, "2.41");
    assert.match(String(await downloaded(page, () => press(page, "Control+s"))), /kind = "search"/);
    await press(page, "Control+e", "Shift+Tab");
    assert.equal((await downloaded(page, () => press(page, "Enter"))).toString("latin1", 1, 4), "PNG");
  }));

async function paintAWall(page) {
  await page.mouse.move(780, 420);
  for (const act of ["down", "up"]) {
    await page.mouse[act]().then(() => settle(page));
    await page.mouse.move(830, 420).then(() => settle(page));
  }
}

const onTheMap = `${site}#v=1&open=around-the-wall`;
const keptWork = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unsaved")));

/** What a page lacks when it is served over plain http. */
function plainHttp() {
  for (const name of ["locks", "clipboard"]) delete Navigator.prototype[name];
}

test("unsaved work comes back after its tab has gone", () =>
  visit(onTheMap, async (page, open) => {
    const before = await hash(page);
    await paintAWall(page);
    await page.waitForFunction(() => localStorage.length > 0);
    const edited = await hash(page);
    await page.close();
    const next = await open(site);
    await press(next, "Shift+Tab", "Enter");
    assert.notEqual(edited, before);
    assert.equal(await hash(next), edited);
  }));

test("on plain http, a failed copy is owned up to, and a second tab cannot discard the first one's work", () =>
  visit(onTheMap, async (page, open) => {
    await press(page, "k", "Enter");
    await says(page, "could not be copied");
    assert.match(page.url(), /data=/);
    await press(page, "Escape");
    await paintAWall(page);
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("unsaved")));
    const kept = await keptWork(page);
    const second = await open(onTheMap);
    await second.evaluate(([key]) => localStorage.removeItem(key), kept);
    await second.waitForFunction(([key]) => localStorage.getItem(key), kept);
  }, { prepare: plainHttp }));

test("with storage full, it promises no copy of unsaved work", () =>
  visit(onTheMap, async (page) => {
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await paintAWall(page);
    await says(page, "cannot keep a backup");
    await page.evaluate(() => document.querySelector("canvas").dispatchEvent(new Event("webglcontextlost")));
    await page.getByText("could not keep").waitFor();
  }));

test("the picker opens while the key or the click is still being handled, as Safari needs", () =>
  visit(`${site}#v=1&open=astar-by-hand`, async (page) => {
    await page.evaluate(() => {
      window.causes = [];
      HTMLInputElement.prototype.click = () => causes.push(window.event?.type);
    });
    await press(page, "Control+o");
    for (const [x, y] of [[1122, 24], [960, 159]]) {
      await page.mouse.move(x, y).then(() => settle(page));
      await page.mouse.click(x, y).then(() => settle(page));
    }
    assert.deepEqual(await page.evaluate(() => causes), ["keydown", "pointerup"]);
  }));

test("WebGL 1 is asked for no mipmaps, which it would draw black", () =>
  visit(site, async (page) => assert.equal(await page.evaluate(() => window.mipmaps), 0), {
    prepare: () => {
      window.mipmaps = 0;
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
      };
      WebGLRenderingContext.prototype.generateMipmap = () => window.mipmaps++;
    },
  }));

test("without WebGL it says so", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site);
  await page.getByText("needs WebGL").waitFor();
});
