// Drives the built site in headless Chromium: node --test web/test.js
// It needs `web/build`, `cargo build`, and `npm install --no-package-lock --prefix web`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("..", import.meta.url));
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const samples = join(root, "tests/samples/version-1");
const PREFIX = "/some/class/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const server = createServer(async ({ url }, response) => {
  const name = url.slice(PREFIX.length) || "index.html";
  const bytes = url.startsWith(PREFIX) && (await readFile(join(target, "site", name)).catch(() => null));
  response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(bytes || "");
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const site = `http://127.0.0.1:${server.address().port}${PREFIX}`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => browser.close().then(() => server.close()));

const native = (...words) => JSON.parse(execFileSync(join(target, "debug/sweepstar"), [...words, "--json"]));
const linkTo = (toml) => `${site}#v=1&data=${deflateSync(toml).toString("base64url")}`;

/** Runs `use` on a fresh visit, which must log no error and fetch nothing from elsewhere. */
async function visit(address, use, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(90_000);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  const open = async (address) => {
    const page = await context.newPage();
    await page.goto(address);
    await page.locator("#cover").waitFor({ state: "hidden" });
    await settle(page);
    return page;
  };
  try {
    await use(await open(address), open);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

async function settle(page) {
  for (let frame = 0; frame < 4; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => settle(page));
}

const sentence = (page) => page.locator("#narration").textContent();
const says = (page, words) => page.locator("#narration", { hasText: words }).waitFor({ state: "attached" });
const hash = (page) => page.evaluate(() => sweepstar.stateHash());

async function downloaded(page, cause) {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  return readFile(await download.path());
}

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
    await press(page, "PageUp", "k", "Tab", "Tab", "Tab", "Enter");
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
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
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

test("unsaved work comes back after its tab has gone", () =>
  visit(`${site}#v=1&open=around-the-wall`, async (page, open) => {
    const before = await hash(page);
    await page.mouse.move(780, 420);
    for (const act of ["down", "up"]) {
      await page.mouse[act]().then(() => settle(page));
      await page.mouse.move(830, 420).then(() => settle(page));
    }
    await page.waitForFunction(() => localStorage.length > 0);
    const edited = await hash(page);
    await page.close();
    const next = await open(site);
    await press(next, "Shift+Tab", "Enter");
    assert.notEqual(edited, before);
    assert.equal(await hash(next), edited);
  }));

test("buttons and scrubbers work by touch", () =>
  visit(`${site}#v=1&open=around-the-wall`, async (page) => {
    await page.touchscreen.tap(272, 693);
    await says(page, "Expand (1, 3)");
    const touch = await page.context().newCDPSession(page);
    for (const [type, ...xs] of [["touchStart", 800], ["touchMove", 900], ["touchMove", 1260], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y: 693 })) });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await says(page, "cheapest path costs");
  }, { hasTouch: true }));

test("without WebGL it says so", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site);
  await page.getByText("needs WebGL").waitFor();
});
